// Two traces, matched by their pairs' coordinates, in any order of ends and segments.
#pragma once

#include <functional>
#include <vector>

#include "core/trace/trace.hpp"

namespace segstep {

enum class Change : std::uint8_t { fixed, broken, still, gone };
std::span<const std::string_view> names(Change);

struct Difference {
    Change change = Change::still;
    std::optional<StepIndex> before, after;  // a wrong step, where the trace has one for this pair
};

// One for each pair that is wrong in either: those of `before` in its order, and then the rest.
std::vector<Difference> differences(const Trace& before, const Trace& after, Progress* progress);

// What a change to a function has done to its verdicts.
struct Changes {
    std::uint64_t fixed = 0;
    std::uint64_t broken = 0;
    std::uint64_t still = 0;  // wrong before and after
};

// Both traces must be askable. Their steps may differ, since a hit changes a trail, so each predicate is asked about
// the pairs that the other got wrong.
Changes compare_functions(const Trace& before, const Trace& after, Progress* progress);

void for_each_wrong_step(const Trace& trace, Progress* progress,
                         const std::function<void(StepIndex, const ShapePair&)>& visit);

}  // namespace segstep
