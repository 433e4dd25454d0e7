// The canvas's graph paper: round decimals, or the lattice of representable numbers once they are pixels apart.
#pragma once

#include "ui/picture/sheet.hpp"

namespace segstep::ui {

void draw_grid(Sheet& sheet, Precision precision);

// The point under the pointer: the nearest of the grid, or else one with no more digits than a pixel can tell.
Point point_under(const View& view, Px pointer, bool snap_to_grid);

}  // namespace segstep::ui
