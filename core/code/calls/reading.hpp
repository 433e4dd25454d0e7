// Finds how a function says "hit", from what it gave for some probes.
#pragma once

#include <optional>

#include "core/code/calls/outcome.hpp"
#include "core/code/calls/probes.hpp"

namespace segstep {

struct PartTest {
    enum class Kind : std::uint8_t { is_true, is_present, is_filled, is_finite, is_share, equals, differs };

    Kind kind;
    ResultPart part;  // its path, and for the last two kinds the value to compare with

    [[nodiscard]] bool passes(const Outcome& outcome) const;
};

struct HitReading {
    std::vector<std::vector<PartTest>> conditions;  // it is a hit if, in each of them, some test passes
    bool is_fitted = false;  // only the truth said which values mean a hit, so it means nothing unless it fits

    [[nodiscard]] bool says_hit(const Outcome& outcome) const;
};

// Gives nothing if the results are no verdicts. There may be fewer outcomes than probes.
std::optional<HitReading> find_reading(std::span<const Outcome> outcomes, std::span<const Probe> probes);

// The share of plain probes on which it gives the expected answer, with hits and misses weighing half each.
double agreement_of(const HitReading& reading, std::span<const Outcome> outcomes, std::span<const Probe> probes,
                    bool (*expected)(const Probe&) = nullptr);

}  // namespace segstep
