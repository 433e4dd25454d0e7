// What a hunt has found.
#pragma once

#include "core/hunt/hunt.hpp"
#include "core/report/report.hpp"

namespace segstep {

std::string ends_text(const Pair& pair, Precision precision);  // (0, 0)-(1, 1) and (0, 1)-(1, 0)
std::string place_text(const RunLine& line);                   // collide.py:12

// As table, csv, json or doctest.
void write_failures(std::span<const Failure> failures, const Predicate& predicate, Format format, const Sink& sink);

}  // namespace segstep
