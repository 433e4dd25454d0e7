// Says what one line of a run finds, for someone who steps through it.
#pragma once

#include <cstddef>
#include <string>

#include "core/judge/run.hpp"

namespace segstep {

struct LineWords {
    std::string title;  // what the line finds: "Test 1: is xi between A and B? Yes"
    std::string words;  // what that is for this pair, with its numbers
};

// The run must be that of the step. The words never say whether the verdict is right, so they leave out the line's
// mark.
LineWords words_for_line(const Run& run, std::size_t index, const Step& step);

}  // namespace segstep
