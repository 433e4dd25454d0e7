// What one line of a method for shapes finds, in words and as plain geometry. The canvas draws it, and computes none.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "segstep/shape.hpp"

namespace segstep {

struct Diagram {
    // A part has the colour of the first shape, of the second, of neither, or of the way that the line's test went.
    enum class Tint : std::uint8_t { first, second, plain, outcome };

    struct Part {
        Shape shape;
        Tint tint = Tint::plain;
        std::string label;
        bool is_faint = false;  // it only helps to read the rest
    };

    // The stretch of the axis between the feet of two points.
    struct Shadow {
        Point low, high;
        Tint tint = Tint::plain;
        std::string label;
    };

    std::string title;  // "The nearest x in the box"
    std::string words;  // what that is for this pair, with its numbers
    std::vector<Part> parts;
    std::optional<Point> axis;  // its direction. Where it lies makes no difference to shadows, so the canvas chooses.
    std::vector<Shadow> shadows;
    std::string stage;  // the heading that its line stands under
};

inline Diagram::Tint tint_of_shape(std::size_t which) {
    return which == 0 ? Diagram::Tint::first : Diagram::Tint::second;
}

}  // namespace segstep
