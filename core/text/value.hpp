// One cell of a result.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace segstep {

// An array or an object, already written as JSON.
struct JsonText {
    std::string text;
    std::string plain{};  // what csv and tables show in its place, unless this is empty

    [[nodiscard]] const std::string& shown() const { return plain.empty() ? text : plain; }
    bool operator==(const JsonText&) const = default;
};

// std::monostate is an empty cell.
using Value = std::variant<std::monostate, bool, std::uint64_t, double, std::string, JsonText>;

// These make cells of values that may be absent. An index becomes the number by which people count it.
inline Value number_of(std::uint64_t index) {
    return index + 1;
}
inline Value number_of(const std::optional<std::uint64_t>& index) {
    return index ? number_of(*index) : Value();
}
inline Value text_of(std::string_view text) {
    return text.empty() ? Value() : Value(std::string(text));
}

}  // namespace segstep
