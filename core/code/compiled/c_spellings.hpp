// The ways in which a C or C++ function might be called, worked out from its types.
#pragma once

#include "core/code/compiled/debug_info.hpp"
#include "core/code/loaded_file.hpp"

namespace segstep {

struct CSpelling {
    Spelling spelling;
    std::string reports;  // statements that describe the result and the outputs to the harness
};

std::vector<CSpelling> spellings_of(const CFunction& function, bool is_c);

struct CArgument {
    std::string expression, shown;
};

// Completes a call whose geometry has been written, and starts at parameter `first`. It passes the outputs and options.
std::optional<CSpelling> call_with(const CFunction& function, bool is_c, std::size_t first,
                                   std::span<const CArgument> geometry, const Spelling& so_far);

// Gives the type of the first coordinate that the function takes.
std::optional<NumberType> numbers_taken_by(const CFunction& function);

}  // namespace segstep
