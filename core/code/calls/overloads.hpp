// Functions that share a name may test quite different shapes, so each is a function of its own.
#pragma once

#include "core/code/loaded_file.hpp"

namespace segstep {

struct Overload {
    FileFunction function;
    std::vector<std::string> types;  // of its parameters
};

// Those that share a name get their types after it. If the wanted name has such types, the others are left out.
std::vector<FileFunction> told_apart(std::vector<Overload> all, std::string_view wanted);

}  // namespace segstep
