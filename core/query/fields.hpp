// A step's fields, listed once. Tables, csv, json, expressions and panels all read this list.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/text/value.hpp"
#include "segstep/trace.hpp"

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

// In the order of output.
std::vector<Field> step_fields(Method method);
std::vector<Field> step_fields(const Settings& settings);  // a function has no values and tests

// The same for a trace. With a log's verdicts, its `frame`, `at` and `values` stand in for the method's values and
// tests. A value whose name is taken, such as `hit`, becomes `values_hit`. The fields refer to the trace, which must
// outlive them.
std::vector<Field> step_fields(const Trace& trace);

Value frame_number(const LogFrame& frame);

}  // namespace segstep
