// Any program as a method: it reads lines of eight numbers, and answers each with a line "0", "1" or "1 X Y".
#pragma once

#include "core/code/code.hpp"

namespace segstep {

std::shared_ptr<const Function> load_program(const std::string& shell_command, const Progress* progress);

}  // namespace segstep
