// One cell of a result.
#pragma once

#include <cstdint>
#include <string>
#include <variant>

namespace segstep {

// An array or an object, already written as JSON.
struct JsonText {
    std::string text;
    bool operator==(const JsonText&) const = default;
};

// std::monostate is an empty cell.
using Value = std::variant<std::monostate, bool, std::uint64_t, double, std::string, JsonText>;

}  // namespace segstep
