// Words that the rules share.
#pragma once

#include "core/causes/trial.hpp"

namespace segstep {

std::string_view wrong_verb(const Trial& trial);  // "misses", "reports a hit for" or "crashes on"
std::string_view remedy_for(Cause cause);         // what usually mends it

// What is known of a wrong answer when its cause is not.
std::string facts_of(const Trial& trial, Precision precision);

std::string_view advice_for(const Step& step);  // the remedy; or for a log, how to learn more

}  // namespace segstep
