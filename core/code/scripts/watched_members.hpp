// Builds arguments from the members that a function was seen to read of them.
#pragma once

#include "core/code/scripts/dialect.hpp"

namespace segstep {

// A way to write one argument. Each # in it stands for a number, and has a label, such as ".start.x".
struct ArgumentForm {
    std::string text;
    Texts labels;
};

// The report has a line for each part that was read, such as "1 .start .x". Gives nothing unless the parts of this
// argument make so many numbers. A member of which nothing more was read may be a point, and is then written as @.
std::optional<ArgumentForm> form_from_reads(std::string_view report, std::size_t argument, std::size_t numbers,
                                            const Dialect& dialect);

}  // namespace segstep
