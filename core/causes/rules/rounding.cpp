// The pair is so close to the other answer that rounding errors decide it.
#include <algorithm>

#include "core/causes/evidence/thresholds.hpp"
#include "core/causes/rules/rule.hpp"
#include "core/judge/failed_tests.hpp"
#include "core/text/numbers.hpp"
#include "core/text/sentences.hpp"

namespace segstep {
namespace {

Explanation with_small_margin(const WrongAnswer& wrong) {
    Explanation facts = wrong.evidence.facts_of(wrong.trial);
    facts.evidence += " With so little room, rounding errors can decide the answer.";
    return facts;
}

Explained rounding_by_experiment(const WrongAnswer& wrong, Experiments& experiments) {
    if (experiments.band() && experiments.band()->is_float_rounding)
        return Explanation{"The lines meet so near an end that a float cannot tell the two places apart.",
                           "Its wrong answers reach just as far past the end as a float still rounds to 1."};
    const bool whole = experiments.runner.numbers().whole;
    if (whole && experiments.large_plain_pairs().wrong > 0) return std::nullopt;
    const Pair& pair = wrong.trial.pair;
    // Code that takes whole numbers may divide them in floats, or with no fraction at all.
    const double reach = std::max(reach_of_rounding(pair, experiments.roundoff()), point_allowance(0, whole));
    const bool is_near = (wrong.trial.is_of_segments ? Measures(pair).clearance : distance_from_lines(pair)) <= reach;
    if (!is_near && !is_within_rounding(pair, reach)) return std::nullopt;
    Explanation found = is_near ? with_small_margin(wrong)
                                : Explanation{
                                      "A segment is so flat or steep that its range in x or y leaves almost no room "
                                      "for a rounding error in the point."};
    if (wrong.evidence.rounds_like_floats)
        found.statistics = paragraph_of({found.statistics, "The code loses digits as floats do."});
    found.may_follow_from = {Cause::truncation};
    return found;
}

// Rounding is erratic, so some rows just as close must be right. A constant would get them all wrong.
Explained rounding_in_rows(const Evidence& evidence, const Trial& trial) {
    constexpr std::size_t least_close = 3, least_clear = 10;  // fewer could be chance
    const Tally close = tally_of(evidence.close_trials), clear = tally_of(evidence.clear_trials, is_off_the_axes);
    double widest_wrong = 0;
    for (const Trial& other : evidence.close_trials)
        widest_wrong = std::max(widest_wrong, other.wrong() ? Measures(other.pair).clearance : 0);
    const Tally right_and_as_close = tally_of(evidence.close_trials, [&](const Trial& other) {
        return !other.wrong() && other.should_hit() == trial.should_hit() &&
               Measures(other.pair).clearance <= widest_wrong;
    });
    const bool only_one_way = std::ranges::none_of(
        evidence.close_trials, [&](const Trial& other) { return other.wrong() && other.verdict != trial.verdict; });
    if (close.wrong < least_close || right_and_as_close.all < least_close || clear.wrong > 0 ||
        clear.all < least_clear || (only_one_way && find_threshold(evidence.close_trials, evidence.noun)))
        return std::nullopt;
    return Explanation{
        .statistics = fmt::format(
            "It is wrong on {} {}s within the reach of rounding, and right on all {} slanted ones beyond it.",
            close.text(), evidence.noun, grouped(clear.all))};
}

Explained explain_rounding(const WrongAnswer& wrong) {
    if (is_clear(wrong.trial)) return std::nullopt;
    if (wrong.experiments != nullptr) return rounding_by_experiment(wrong, *wrong.experiments);
    if (wrong.evidence.close_trials.empty() || !is_close(wrong.trial)) return std::nullopt;
    const auto& found = wrong.evidence.remembered("rounding", wrong.trial.relation,
                                                  [&] { return rounding_in_rows(wrong.evidence, wrong.trial); });
    if (!found) return std::nullopt;
    Explanation facts = with_small_margin(wrong);
    facts.statistics = paragraph_of({found->statistics, facts.statistics});
    return facts;
}

}  // namespace

extern const CauseRule rounding_rule{
    .name = "rounding",
    .advice = "If it matters, decide by the signs of cross products that are computed exactly.",
    // Our methods have no other way left to be wrong.
    .is_cause_in_method = [](const Step& step) { return !is_clear(trial_of(step.given, {}, step.settings)); },
    .method_fault = [](const Step& step) { return MethodFault{.arithmetic = how_it_went_wrong(step)}; },
    .explain = explain_rounding,
};

}  // namespace segstep
