// The fonts, which the build takes from their packages and compiles in.
#pragma once

#include <span>

namespace segstep::ui {

std::span<const unsigned char> text_font();
std::span<const unsigned char> bold_font();
std::span<const unsigned char> mono_font();

}  // namespace segstep::ui
