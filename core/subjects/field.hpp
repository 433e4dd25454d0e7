// A field is one named value of a step. Tables, csv, json, expressions and panels all read the same fields.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "core/text/value.hpp"
#include "segstep/step.hpp"

namespace segstep {

enum class FieldGroup : std::uint8_t { position, coordinate, value, point, test, hit, audit, logged, measure };

struct Field {
    std::string name;
    FieldGroup group;
    std::function<Value(const Step&)> read;
    bool is_text = false;
    std::span<const std::string_view> words{};  // every text that it can hold, or none if any text is possible
    bool may_be_text = false;                   // a log's own value can be a number in one row and text in the next
};

}  // namespace segstep
