// Draws one shape of any kind, at any zoom.
#pragma once

#include "segstep/shape.hpp"
#include "ui/picture/sheet.hpp"

namespace segstep::ui {

struct ShapeStyle {
    Colour colour;
    float width = 1.5F;  // of the outline, which is left out if this is 0
    float fill = 0;      // the opacity of the inside, from 0 to 1
};

// Returns whether any of it is in view. A shape too small to see becomes a dot, and one whose numbers are not finite is
// left out. Other flaws do no harm.
bool draw_shape(Sheet& sheet, const Shape& shape, const ShapeStyle& style);

}  // namespace segstep::ui
