// The readers' notes and errors name flags of the command line. The window has a control in their place.
#pragma once

#include <string>
#include <string_view>

namespace segstep::ui {

// Leaves out each remark in brackets, and each clause, that names a flag.
std::string without_flags(std::string_view message);

}  // namespace segstep::ui
