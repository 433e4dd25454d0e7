// The code gives the wrong answer where a segment is vertical or horizontal, or nearly so: always, or only when a
// rounding error falls the wrong way.
#include <algorithm>

#include "core/causes/evidence/moved_copies.hpp"
#include "core/causes/rules/rule.hpp"
#include "core/judge/failed_tests.hpp"
#include "core/judge/run.hpp"
#include "core/methods/listing.hpp"
#include "core/model/shape_text.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

bool takes_a_vertical_slope(const Step& step) {
    const auto divides_by_zero = [&](const Listing::Line& line) {
        const Segment& segment = segment_of(step.used, line.note.figure.line);
        return line.note.figure.kind == Figure::Kind::slope && segment.start.x == segment.end.x;
    };
    return arrangement_of(step.given) != Arrangement::zero_length &&
           std::ranges::any_of(listing_of(step.settings).lines, divides_by_zero);
}

bool is_vertical_in_method(const Step& step) {
    if (takes_a_vertical_slope(step)) return true;
    if (!has_segment_near_axis(step.given) || !is_clear(step.given, step.settings.precision)) return false;
    const auto applies = [&](Cause other) { return rule_for(other).is_cause_in_method(step); };
    return std::ranges::none_of(std::array{Cause::zero_length, Cause::nudge, Cause::collinear, Cause::range},
                                applies) &&
           method_is_right_on(turned_copies(step.given), step);
}

MethodFault vertical_fault(const Step& step) {
    if (!takes_a_vertical_slope(step)) return {.arithmetic = how_it_went_wrong(step)};
    const Which line = step.used.line1.start.x == step.used.line1.end.x ? Which::line1 : Which::line2;
    const Run run = run_of(step, ExactValues::without);
    const Variable& slope =
        std::ranges::find(run.lines, Figure{Figure::Kind::slope, line}, &RunLine::figure)->values.front();
    return {.arithmetic = fmt::format(
                "{} is vertical{}, so {} divides by zero.", letters_of(line),
                listing_of(step.settings).can_nudge ? " and the nudge is too small to tilt it" : "", slope.name),
            .details = fmt::format("Then {} is {} and xi is {}, so no test passes.", slope.name,
                                   value_in_words(std::get<double>(slope.value)), value_in_words(step.point->x))};
}

// The code is wrong even where nothing is rounded.
Explained fails_on_simple_walls(const WrongAnswer& wrong) {
    for (const Which line : {Which::line1, Which::line2}) {
        for (const Axis axis : {Axis::x, Axis::y}) {
            if (!is_along(axis, segment_of(wrong.trial.pair, line))) continue;
            const std::string claim =
                fmt::format("{} is {}", letters_of(line), axis == Axis::x ? "horizontal" : "vertical");
            const PairKind kind{claim,
                                fmt::format("in which {} and the two {}", claim,
                                            wrong.trial.relation == Relation::apart ? "are apart" : "cross"),
                                [=](const Pair& pair) {
                                    return is_along(axis, segment_of(pair, line)) &&
                                           arrangement_of(pair) == Arrangement::general;
                                },
                                false};
            if (Explained found = wrong.evidence.fails_on(kind, wrong.trial)) return found;
        }
    }
    return std::nullopt;
}

// Counts the trials that should have the same answer.
Tally tally_like(const Trial& trial, std::span<const Trial> trials, bool at_walls) {
    return tally_of(trials, [&](const Trial& other) {
        return other.should_hit() == trial.should_hit() && is_off_the_axes(other) != at_walls;
    });
}

// Far from the origin the turned pair may fail for that other reason. So it is also turned at the origin, if it is
// still wrong there.
bool is_mended_by_turning(const Trial& trial, Experiments& experiments) {
    if (experiments.mended_by(turned_copies(trial.pair))) return true;
    const auto moved = experiments.still_wrong_at_origin();
    return moved && experiments.mended_by(turned_copies(moved->pair));
}

Explained fails_on_some_walls(const WrongAnswer& wrong, Experiments& experiments) {
    const Trial& trial = wrong.trial;
    const auto rate_at = [&](bool exact) {
        const Tally tally = tally_of(wrong.evidence.wall_trials, [&](const Trial& other) {
            return other.should_hit() == trial.should_hit() && !is_off_the_axes(other) && is_slanted(other) != exact;
        });
        return Rate{tally,
                    fmt::format("plain {} a {}vertical or horizontal wall",
                                trial.should_hit() ? "crossings with" : "shots that miss", exact ? "" : "nearly ")};
    };
    Rate rate = rate_at(true);
    if (rate.tally.wrong == 0) rate = rate_at(false);
    if (rate.tally.wrong == 0 || !is_mended_by_turning(trial, experiments)) return std::nullopt;
    // The twin is left to be found, since a turned pair has too many digits to read.
    return Explanation{
        .evidence = claim_about_kind(wall_claim(trial.pair), rate.tally),
        .statistics = fmt::format("It {} {}, and is right on slanted ones.", wrong_verb(trial), rate.text()),
        .rate = rate};
}

Explained fails_on_some_rows(const Evidence& evidence, const Trial& trial) {
    constexpr double longest_odds = 1e-3;  // only one way to divide the rows is tried, and it is the commonest fault
    const Tally walls = tally_like(trial, evidence.wall_trials, true),
                slanted = tally_like(trial, evidence.clear_trials, false);
    if (!evidence.is_right_on_plain_rows || slanted.wrong > 0 || !beyond_chance(slanted.all, walls, 1, longest_odds))
        return std::nullopt;
    return Explanation{
        claim_about_kind(wall_claim(trial.pair), walls),
        fmt::format("It {} {} such {}s with a vertical or horizontal segment, and is right on all {} slanted ones.",
                    wrong_verb(trial), walls.text(), evidence.noun, grouped(slanted.all))};
}

// A logged miss may show its own cause: the point is the true one but for rounding, and that puts it beside the wall.
Explained point_falls_beside_wall(const Trial& trial) {
    const auto truth = trial.answer.point && trial.verdict == Verdict::missed ? common_point(trial.pair) : std::nullopt;
    if (!truth ||
        !(length_of({*trial.answer.point, *truth}) < least_clear_distance(Measures(trial.pair), trial.precision)))
        return std::nullopt;
    for (const Which which : {Which::line1, Which::line2}) {
        const Segment& wall = segment_of(trial.pair, which);
        if (!has_segment_near_axis({wall, wall}) || box_of(wall).contains(*trial.answer.point)) continue;
        return Explanation{
            wall_claim(trial.pair, which) +
            ", so its range leaves no room for error. Rounding puts the logged point just outside that range."};
    }
    return std::nullopt;
}

Explained explain_vertical(const WrongAnswer& wrong) {
    const Trial& trial = wrong.trial;
    const Arrangement arrangement = arrangement_of(trial.pair);
    if (arrangement != Arrangement::general && arrangement != Arrangement::touch) return std::nullopt;
    if (Explained found = fails_on_simple_walls(wrong)) return found;
    if (is_off_the_axes(trial) || !is_clear(trial) || trial.verdict == Verdict::crashed) return std::nullopt;
    if (wrong.experiments != nullptr) return fails_on_some_walls(wrong, *wrong.experiments);
    const Explained& in_rows = wrong.evidence.remembered("walls: " + wall_claim(trial.pair), trial.relation,
                                                         [&] { return fails_on_some_rows(wrong.evidence, trial); });
    return in_rows || !wrong.evidence.is_right_on_plain_rows ? in_rows : point_falls_beside_wall(trial);
}

ShapeTraits traits_of_upright_edges(ShapeKinds kinds) {
    ShapeTraits traits;
    const auto can_slant = [](ShapeKind kind) { return kind != ShapeKind::box && count_points(kind) > 1; };
    for (const Axis axis : {Axis::y, Axis::x}) {
        if (std::ranges::none_of(kinds, can_slant)) break;
        const std::size_t which = can_slant(kinds[0]) ? 0 : 1;
        const bool is_one_line = !can_slant(kinds[1 - which]) && kinds[which] < ShapeKind::box;
        traits.push_back({.when = fmt::format("{} is {}", is_one_line ? called(kinds, which) : "an edge",
                                              axis == Axis::y ? "vertical" : "horizontal"),
                          .has =
                              [=](const ShapeTrial& trial) {
                                  const auto has_it = [&](const Shape& shape) {
                                      return can_slant(shape.kind()) &&
                                             std::ranges::any_of(edges_of(shape), [&](const Segment& edge) {
                                                 return is_along(axis, edge);
                                             });
                                  };
                                  return has_it(trial.pair.first) || has_it(trial.pair.second);
                              },
                          .advice = "Look for a division by a difference of x or of y, which is 0 there."});
    }
    return traits;
}

}  // namespace

extern const CauseRule vertical_rule{
    .name = "vertical",
    .advice = "Look for a slope, or for a test against the wall's range in x or y, which has no width.",
    .is_cause_in_method = is_vertical_in_method,
    .method_fault = vertical_fault,
    .explain = explain_vertical,
    .shape_traits = traits_of_upright_edges,
};

}  // namespace segstep
