// Sentences on how a built-in method's four tests came out as they did.
#pragma once

#include <string>

#include "segstep/step.hpp"

namespace segstep {

std::string how_it_went_wrong(const Step& step);  // of a wrong verdict
std::string why_no_hit(const Step& step);         // "Test 1 says no: xi is 3 left of 5, the x of A."

// If the first test that failed did so by a few ulps, this gives their count and all the digits. Otherwise it is empty.
std::string near_failure_details(const Step& step);

}  // namespace segstep
