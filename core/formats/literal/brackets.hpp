// Source code or program output in any language, as far as its numbers and brackets go.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/formats/input/input.hpp"

namespace segstep {

struct Term {
    // `other` is a name, or a number that is part of an expression.
    enum class Kind : std::uint8_t { number, group, other };

    Kind kind = Kind::other;
    LineNumber line = 0;
    std::string_view text;   // of a number, less any suffix; of a group, with its name and brackets
    std::string_view label;  // x, in x=1, x: 1 and "x": 1
    double value = 0;

    // Of a group:
    std::string_view name;   // the word before it
    std::string_view owner;  // the word before that: Point, in Point::new or Point.of
    char bracket = '\0';     // that opens it
    bool closed = true;
    bool has_commas = false;
    bool has_statements = false;  // it is a block of code
    bool is_operand = false;      // as in -Vec2(1, 2) or Vec2(1, 2) * 3
    bool is_abridged = false;     // by an ellipsis
    std::vector<Term> terms;

    [[nodiscard]] bool is_number() const { return kind == Kind::number; }
    [[nodiscard]] bool is_group() const { return kind == Kind::group; }
};

// The whole text as one block. Comments, casts, template arguments and subscripts are left out. Brackets beyond
// max_nesting stay open.
Term parse_brackets(std::string_view text);

}  // namespace segstep
