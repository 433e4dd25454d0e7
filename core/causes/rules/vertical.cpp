// The code gives the wrong answer where a segment is vertical or horizontal.
#include <algorithm>

#include "core/causes/rules/rule.hpp"
#include "core/judge/run.hpp"
#include "core/methods/listing.hpp"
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

MethodFault vertical_fault(const Step& step) {
    const Which line = step.used.line1.start.x == step.used.line1.end.x ? Which::line1 : Which::line2;
    const Run run = run_of(step, ExactValues::without);
    const Variable& slope =
        std::ranges::find(run.lines, Figure{Figure::Kind::slope, line}, &RunLine::figure)->values.front();
    return {.arithmetic = fmt::format(
                "Line {} is vertical{}, so {} divides by zero and is {}. xi comes out {}, and no test passes.",
                number_of(line), listing_of(step.settings).can_nudge ? " and the nudge is too small to tilt it" : "",
                slope.name, slope.shown, short_text(step.point->x))};
}

Explained explain_vertical(const WrongAnswer& wrong) {
    const Arrangement arrangement = arrangement_of(wrong.trial.pair);
    if (arrangement != Arrangement::general && arrangement != Arrangement::touch) return std::nullopt;
    for (const Which line : {Which::line1, Which::line2}) {
        for (const Axis axis : {Axis::x, Axis::y}) {
            if (!is_along(axis, segment_of(wrong.trial.pair, line))) continue;
            const PairKind kind{fmt::format("in which line {} is {} and the two {}", number_of(line),
                                            axis == Axis::x ? "horizontal" : "vertical",
                                            wrong.trial.relation == Relation::apart ? "are apart" : "cross"),
                                [=](const Pair& pair) {
                                    return is_along(axis, segment_of(pair, line)) &&
                                           arrangement_of(pair) == Arrangement::general;
                                },
                                false};
            if (Explained found = explain_by_kind(wrong, kind)) return found;
        }
    }
    return std::nullopt;
}

}  // namespace

extern const CauseRule vertical_rule{
    .name = "vertical",
    .advice = "Use cross products, which need no slope and treat x and y alike.",
    .is_cause_in_method = takes_a_vertical_slope,
    .method_fault = vertical_fault,
    .explain = explain_vertical,
};

}  // namespace segstep
