// How much a wrong answer matters, which follows from the pair that it was given for.
#pragma once

#include "core/judge/trial.hpp"

namespace segstep {

// The gravest comes first.
enum class Severity : std::uint8_t {
    serious,  // a clear pair of ordinary size
    edge,     // an exact contact, or a segment of no length
    slight    // a near contact, or an extreme size
};
std::span<const std::string_view> names(Severity);

// A pair is of ordinary size if its largest coordinate lies between these.
inline constexpr double least_ordinary_size = 0.01, greatest_ordinary_size = 10'000;

// A ray or a line can graze an end far from its own two points, so such a pair must be clear of both whole lines.
bool is_clear(const Trial& trial);

Severity severity_of(const Trial& wrong, Cause cause = Cause::none);
Severity severity_of(const Step& wrong);

}  // namespace segstep
