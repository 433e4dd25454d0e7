// The fields of a row of `crossings`, listed once for its output and its --where.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/crossings/contacts.hpp"
#include "core/text/value.hpp"

namespace segstep {

struct ContactField {
    std::string name;
    std::function<Value(const Contact&)> read;
    bool is_text = false;
    std::span<const std::string_view> words{};  // every text that it can hold, or none if any text is possible
};

// In the order of output. All refer to the scene, and are for one thread.
std::vector<ContactField> contact_fields(const Scene& scene);
std::vector<ContactField> place_fields(const Scene& scene);  // in words, which a table has instead of the numbers
std::function<bool(const Contact&)> contact_condition(std::string_view text,
                                                      const Scene& scene);  // throws ExpressionError

}  // namespace segstep
