// A shape as a table's cell or a JSON value holds it, before its numbers are read.
#pragma once

#include <string_view>
#include <vector>

namespace segstep {

struct ShapeCell {
    std::string_view column;  // where it stands, for messages. It is empty if there is no shape.
    std::string_view kind;
    std::vector<std::string_view> numbers;

    // Takes `circle 0 0 5`, `circle(0, 0, 5)` or `{"circle":[0,0,5]}`. A comma within a number is left to be a decimal
    // mark, unless commas alone separate the numbers.
    void split(std::string_view name, std::string_view text);
};

// Says whether the text starts with the name of a kind of shape, and then a number.
bool starts_as_shape(std::string_view text);

}  // namespace segstep
