// The size of a picture or of the window, as it is typed.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/picture/shapes.hpp"

namespace segstep::ui {

std::optional<Px> parse_size(std::string_view text);
std::string what_a_size_is_like();

}  // namespace segstep::ui
