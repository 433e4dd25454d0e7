// The code is wrong far from the origin, and right when the same pair is moved there.
#include <algorithm>

#include "core/causes/evidence/moved_copies.hpp"
#include "core/causes/rules/rule.hpp"
#include "core/judge/failed_tests.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

bool is_offset_in_method(const Step& step) {
    return is_clear(step.given, step.settings.precision) && is_far_from_origin(step.given) &&
           method_is_right_on(copies_at_origin(step.given), step);
}

// A log cannot be asked, but it may hold rows of the same size near the origin.
std::optional<Pattern> find_offset_in_rows(const Evidence& evidence, TrialRunner* runner) {
    constexpr double longest_odds = 1e-4;  // only one way to divide the rows is tried
    if (runner != nullptr) return std::nullopt;
    double nearest = infinity, shortest = infinity, longest = 0;
    for (const Trial& row : evidence.clear_trials) {
        if (!row.wrong()) continue;
        if (!is_far_from_origin(row.pair)) return std::nullopt;
        const Measures m(row.pair);
        nearest = std::min(nearest, m.magnitude);
        shortest = std::min(shortest, m.longer);
        longest = std::max(longest, m.longer);
    }
    // Rows that differ in their size or their slant as well would prove nothing about their place.
    const bool only_at_walls = tally_of(evidence.clear_trials, is_off_the_axes).wrong == 0;
    const auto tally_at = [&](bool far) {
        return tally_of(evidence.clear_trials, [&](const Trial& row) {
            const Measures m(row.pair);
            return (m.magnitude >= nearest) == far && m.longer >= shortest && m.longer <= longest &&
                   !(only_at_walls && is_off_the_axes(row)) && (row.wrong() || row.should_hit());
        });
    };
    const Tally near = tally_at(false), far = tally_at(true);
    if (!beyond_chance(near.all, far, 1, longest_odds)) return std::nullopt;
    return Pattern{{"This pair is far from the origin, and the code is wrong only that far out.",
                    fmt::format("It is wrong only where a coordinate is {:.3g} or more, on {}. It is right on all {} "
                                "similar crossings nearer the origin.",
                                nearest, counted(far.wrong, evidence.noun), grouped(near.all))},
                   [nearest](const Trial& row) { return is_clear(row) && Measures(row.pair).magnitude >= nearest; }};
}

Explained explain_offset(const WrongAnswer& wrong) {
    const Trial& trial = wrong.trial;
    if (wrong.experiments == nullptr || !is_clear(trial) || !is_far_from_origin(trial.pair)) return std::nullopt;
    const auto twin = wrong.experiments->mended_by(copies_at_origin(trial.pair));
    if (!twin) return std::nullopt;
    const Measures m(trial.pair);
    std::vector<Cause> alike{Cause::range, Cause::truncation};
    if (m.shorter == 0) alike.push_back(Cause::zero_length);
    return Explanation{
        .evidence = fmt::format("This pair is far from the origin. Moved to the origin, it gets the right {}.",
                                trial.wrong() ? "answer" : "point"),
        .statistics =
            fmt::format("It has a segment {:.3g} long, and coordinates up to {}.", m.shorter, short_text(m.magnitude)),
        .twin = twin,
        .may_follow_from = alike};
}

}  // namespace

extern const CauseRule offset_rule{
    .name = "offset",
    .advice = "Subtract one of the ends from all four before anything else.",
    .is_cause_in_method = is_offset_in_method,
    .method_fault =
        [](const Step& step) {
            return MethodFault{
                .arithmetic = "This pair is far from the origin. Moved to the origin, it gets the right answer.",
                .details = how_it_went_wrong(step)};
        },
    .find_pattern = find_offset_in_rows,
    .explain = explain_offset,
};

}  // namespace segstep
