// Why a value of a built-in method is infinite, or is not a number.
#pragma once

#include <string>
#include <string_view>

#include "segstep/step.hpp"

namespace segstep {

// Gives whole sentences, such as "m1 divides by zero and is infinite, because AB is vertical." If the value only
// inherits that from earlier ones, it names them. The step's method must have set this variable to such a value.
std::string why_not_finite(const Step& step, std::string_view variable);

}  // namespace segstep
