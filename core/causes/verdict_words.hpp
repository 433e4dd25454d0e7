// Puts a verdict into words. sentence() is the two parts together.
#pragma once

#include <string>

#include "segstep/step.hpp"

namespace segstep {

struct VerdictWords {
    std::string_view opening;  // "Missed."
    std::string reason;        // why, and what is true
};
VerdictWords words_for(const Step& step);

// Says what usually mends a wrong verdict of the user's code; or for a log with no cause, how to learn more. It is
// empty if no advice is known to fit.
std::string_view advice_for(const Step& step);

}  // namespace segstep
