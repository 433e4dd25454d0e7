// Puts a verdict into words. sentence() is the three parts together.
#pragma once

#include <string>

#include "segstep/step.hpp"

namespace segstep {

struct VerdictWords {
    std::string_view opening;  // "Missed.", "False hit.", "Crashed.", "Invalid.", "Hit." or "No hit."
    std::string reason;        // who said what of this pair and what is true, and then why
    std::string details;       // statistics over other pairs, long digits and counts of ulps. It may be empty.
};
VerdictWords words_for(const Step& step);

// Says what usually mends a wrong verdict of the user's code; or for a log with no cause, how to learn more. It is
// empty if no advice is known to fit.
std::string_view advice_for(const Step& step);

}  // namespace segstep
