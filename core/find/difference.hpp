// Two traces, matched by their pairs' coordinates, in any order of ends and segments.
#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "core/model/segment_key.hpp"
#include "segstep/search.hpp"

namespace segstep {

// It refers to the trace.
class PairFinder {
public:
    PairFinder(const Trace& trace, Progress* progress);

    [[nodiscard]] std::optional<StepIndex> find(const Pair& pair) const;  // its first step

private:
    const Trace& trace_;
    std::vector<std::pair<std::size_t, StepIndex>> rows_;                  // of a log, by hash
    std::unordered_multimap<SegmentKey, SegmentIndex, KeyHash> segments_;  // of a scene
};

enum class Change : std::uint8_t { fixed, broken, still, gone };
std::span<const std::string_view> names(Change);

struct Difference {
    Change change = Change::still;
    std::optional<StepIndex> before, after;  // a wrong step, where the trace has one for this pair
};

// One for each pair that is wrong in either: those of `before` in its order, and then the rest.
std::vector<Difference> differences(const Trace& before, const Trace& after, Progress* progress);

}  // namespace segstep
