// GPX tracks and routes.
#pragma once

#include "core/formats/input/reading.hpp"

namespace segstep {

void read_gpx(Reading& reading);

}  // namespace segstep
