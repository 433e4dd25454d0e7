// A shared document as bytes, the same on every processor.
#pragma once

#include "ui/features/sharing/page/page_file.hpp"

namespace segstep::ui {

// Raise it, here and in page.html, with any change to what is packed. It keeps a program from filling an older page.
inline constexpr int packing_version = 6;

std::string packed(const Shared& shared);
Shared unpacked(const std::string& bytes);  // throws Error if they are cut short

}  // namespace segstep::ui
