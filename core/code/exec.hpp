// Any program as a method: it reads lines of eight numbers, and answers each with a line "0", "1" or "1 X Y".
#pragma once

#include "core/code/code.hpp"
#include "core/code/request.hpp"

namespace segstep {

std::shared_ptr<const Function> load_program(const CodeRequest& request, const Progress* progress);

}  // namespace segstep
