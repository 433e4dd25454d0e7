// The code gives the wrong answer where an end lies exactly on the other segment, or in line with it.
#include <algorithm>

#include "core/causes/rules/rule.hpp"

namespace segstep {
namespace {

// "B lies exactly on CD"
std::string touch_claim(std::size_t end) {
    return fmt::format("{} lies exactly on {}", "ABCD"[end], letters_of(end < 2 ? Which::line2 : Which::line1));
}

std::string touch_claim(const Pair& pair) {
    std::size_t end = 0;
    while (end + 1 < pair.ends().size() && !touches_with(pair, end)) ++end;
    return touch_claim(end);
}

Explained explain_touch(const WrongAnswer& wrong) {
    constexpr std::array words{"in which A lies on CD", "in which B lies on CD", "in which C lies on AB",
                               "in which D lies on AB"};
    const auto touches_with_line = [](const Pair& pair, bool first) {
        return touches_with(pair, first ? 0 : 2) || touches_with(pair, first ? 1 : 3);
    };
    std::size_t touching = 0;
    for (std::size_t end = 0; end < words.size(); ++end) {
        if (!touches_with(wrong.trial.pair, end)) continue;
        ++touching;
        const auto touches_alone = [&](const Pair& pair) {
            return arrangement_of(pair) == Arrangement::touch && touches_with(pair, end) &&
                   !touches_with_line(pair, end >= 2);
        };
        if (Explained found = wrong.evidence.fails_on({touch_claim(end), words[end], touches_alone}, wrong.trial))
            return found;
    }
    const auto shares_an_end = [&](const Pair& pair) {
        return arrangement_of(pair) == Arrangement::touch && touches_with_line(pair, true) &&
               touches_with_line(pair, false);
    };
    return touching > 1
               ? wrong.evidence.fails_on({"AB and CD share an end", "which share an end", shares_an_end}, wrong.trial)
               : std::nullopt;
}

// A bound that is strict in x or in y alone fails a touch at a wall at every size and place. On slanted segments
// rounding can do that too, so those prove nothing.
Explained explain_touch_at_wall(const Trial& trial, Experiments& experiments) {
    const Pair& pair = trial.pair;
    if (!has_segment_near_axis(pair)) return std::nullopt;
    std::vector<Pair> copies;
    for (const double factor : {1, 2, 3, 5}) {
        for (const double move : {0, 1, 7}) copies.push_back(shifted(scaled(pair, factor), {move, 2 * move}));
    }
    const Tally touches =
        tally_of(experiments.runner.run(copies), [](const Trial& copy) { return copy.relation == Relation::touch; });
    if (touches.wrong < copies.size()) return std::nullopt;
    return Explanation{
        fmt::format("{}, and the code gets this touch wrong at other sizes and places too.", touch_claim(pair)),
        fmt::format("It {} this touch at all {} sizes and places that were tried.", wrong_verb(trial), touches.all)};
}

// The pair must be so small and simple that neither a constant nor an overflow can be what the move mends.
Explained explain_end_in_line(const Trial& trial, Experiments& experiments) {
    constexpr double largest_simple = 32, room_to_move = 2;
    const Measures m(trial.pair);
    const auto end = static_cast<std::size_t>(std::ranges::find(m.sides, 0.0) - m.sides.begin());
    if (end == m.sides.size() || m.shorter < 1 || m.magnitude > largest_simple || !is_clear(trial) ||
        is_nearly_collinear(trial.pair, trial.precision))
        return std::nullopt;
    // Whole numbers cannot move by less than 1, so the pair is made larger first, and must then still be wrong.
    const Pair pair = scaled(trial.pair, experiments.runner.numbers().whole ? room_to_move : 1);
    if (experiments.mended_by({&pair, 1})) return std::nullopt;
    const double move = experiments.runner.numbers().whole ? 1 : 0.25;
    const auto [x, y] = pair.ends()[end];
    std::vector<Pair> copies;
    for (const Point to : {Point{x + move, y}, Point{x - move, y}, Point{x, y + move}, Point{x, y - move}}) {
        if (const Pair copy = with_point(pair, end, to); Measures(copy).sides[end] != 0) copies.push_back(copy);
    }
    const auto twin = experiments.mended_by(copies);
    if (!twin) return std::nullopt;
    return Explanation{
        .evidence = fmt::format(
            "{} is in line with {}, but not on it. Moved off that line to either side, it gets the right answer.",
            "ABCD"[end], letters_of(end < 2 ? Which::line2 : Which::line1)),
        .twin = twin,
        .advice = "An end that is in line with the other segment touches it only if it is also within its range.",
        .may_follow_from = {Cause::truncation, Cause::tolerance}};
}

Explained with_advice_on_touches(const WrongAnswer& wrong) {
    const Tally touches = tally_of(wrong.evidence.special_trials,
                                   [](const Trial& trial) { return arrangement_of(trial.pair) == Arrangement::touch; });
    return Explanation{.advice =
                           touches.wrong < touches.all
                               ? "It counts some touches and not others. If that does not matter, set touch to either."
                           : wrong.trial.answer.hit ? "It counts every touch. If that is meant, set touch to hit."
                                                    : "It counts no touch. If that is meant, set touch to miss."};
}

Explained explain_endpoint(const WrongAnswer& wrong) {
    const Arrangement arrangement = arrangement_of(wrong.trial.pair);
    Experiments* const experiments = wrong.experiments;
    if (arrangement == Arrangement::general && experiments != nullptr)
        return explain_end_in_line(wrong.trial, *experiments);
    if (arrangement != Arrangement::touch) return std::nullopt;
    Explained found = explain_touch(wrong);
    if (!found && experiments != nullptr) found = explain_touch_at_wall(wrong.trial, *experiments);
    if (!found && experiments != nullptr) found = experiments->wrong_at_every_size(touch_claim(wrong.trial.pair));
    const Explained& advised =
        wrong.evidence.remembered(wrong.trial.answer.hit ? "counted touches" : "missed touches", Relation::touch,
                                  [&] { return with_advice_on_touches(wrong); });
    if (found && advised) found->advice = advised->advice;
    return found;
}

}  // namespace

extern const CauseRule endpoint_rule{
    .name = "endpoint",
    .is_cause_in_method = [](const Step& step) { return step.hit && step.relation == Relation::touch; },
    .method_fault = [](const Step&) { return MethodFault{"A touch is set to count as no hit here."}; },
    .explain = explain_endpoint,
};

}  // namespace segstep
