#include "core/hunt/examples.hpp"

#include <algorithm>

#include "core/hunt/hunt_steps.hpp"
#include "core/hunt/shrink.hpp"

namespace segstep {
namespace {

// Says what marks a pair out, in words that can follow "pairs that meet".
std::string_view trait_of(const Trial& trial) {
    constexpr std::array<std::string_view, 5> of_arrangement{
        ", with a segment of no length", ", on one line", ", side by side", ", with an end on the other segment", ""};
    const Arrangement arrangement = arrangement_of(trial.pair);
    return arrangement == Arrangement::general && has_segment_near_axis(trial.pair)
               ? ", with a segment that is vertical or horizontal or nearly so"
               : of_arrangement[static_cast<std::size_t>(arrangement)];
}

}  // namespace

// A pair shows a cause best if nothing else is special about it. The rarer an arrangement is in a game, the more it
// counts.
std::size_t distractions(const Trial& trial) {
    constexpr std::array<std::size_t, 5> of_arrangement{6, 4, 3, 1, 0};  // in the order of Arrangement
    constexpr double nearly_rounding = 16, nearly_parallel = 0.01;       // times its reach; the sine of the angle
    const Measures m(trial.pair);
    const bool is_close =
        m.clearance > 0 &&
        m.clearance <= nearly_rounding * reach_of_rounding(trial.pair, unit_roundoff(trial.precision));
    const auto is_tilted_wall = [](const Segment& line) {
        return has_segment_near_axis({line, line}) && !is_along(Axis::x, line) && !is_along(Axis::y, line);
    };
    return of_arrangement[static_cast<std::size_t>(arrangement_of(trial.pair))] + count_special_features(trial.pair) +
           (is_close ? 2 : 0) + (m.sine < nearly_parallel ? 1 : 0) +
           (is_tilted_wall(trial.pair.line1) || is_tilted_wall(trial.pair.line2) ? 2 : 0);
}

Rate rate_among_like(const Trial& failing, std::span<const Trial> family, std::string_view family_words,
                     const std::function<bool(const Trial&)>& fails) {
    const std::string_view trait = trait_of(failing);
    const bool is_apart = failing.relation == Relation::apart;
    Rate rate{{}, fmt::format("{} that {}{}", family_words, is_apart ? "are apart" : "meet", trait)};
    for (const Trial& trial : family) {
        if ((trial.relation == Relation::apart) != is_apart || (!trait.empty() && trait_of(trial) != trait)) continue;
        ++rate.tally.all;
        rate.tally.wrong += fails(trial) ? 1 : 0;
    }
    return rate;
}

bool CauseExamples::would_keep(const CauseExample& example) const {
    const auto rank = [](const CauseExample& each) {
        const Trial& trial = each.trial;
        return std::tuple(each.severity(), !each.explanation.may_follow_from.empty(),
                          !has_small_whole_numbers(trial.pair), distractions(trial),
                          reading_effort(trial.pair, trial.precision));
    };
    const auto known = by_cause_.find(example.explanation.cause);
    return known == by_cause_.end() || rank(example) < rank(known->second);
}

void CauseExamples::offer(CauseExample example) {
    const Cause cause = example.explanation.cause;
    if (would_keep(example)) by_cause_[cause] = std::move(example);
}

std::vector<CauseExample> CauseExamples::as_listed() const {
    return one_for_each_slip(by_cause_, &CauseExample::severity);
}

}  // namespace segstep
