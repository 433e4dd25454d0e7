// Pictures as files, with no display needed.
#pragma once

#include <string>

#include "ui/picture/shapes.hpp"

namespace segstep::ui {

std::string as_svg(const Picture& picture, const std::string& title);

Bitmap paint(const Picture& picture);
std::string as_png(const Bitmap& bitmap);

}  // namespace segstep::ui
