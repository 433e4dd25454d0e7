// Other questions that a function of eight numbers may be answering. It is not a broken test of segments then.
#pragma once

#include "core/code/calls/reading.hpp"

namespace segstep {

// Gives the fit, if it is nearly perfect, with one of the segments or both taken as a ray or a line. Otherwise it is 0.
double fit_if_endless(const HitReading& reading, std::span<const Outcome> outcomes, std::span<const Probe> probes);

// Gives words such as "two boxes overlap". The outcomes are those of measuring_probes() in the usual layout.
std::optional<std::string_view> other_test_in(const HitReading& reading, std::span<const Outcome> outcomes,
                                              std::string_view call);

}  // namespace segstep
