// A game compares many kinds of shape, and each of its functions takes only two.
#pragma once

#include <memory>

#include "segstep/log.hpp"

namespace segstep {

// Gives the log with only the rows that the settings' function can be asked about, each in the order of its arguments.
// The others are set aside, and still count as tested. Throws Error if that leaves none.
std::shared_ptr<const Log> rows_taken(std::shared_ptr<const Log> log, const Settings& settings);

}  // namespace segstep
