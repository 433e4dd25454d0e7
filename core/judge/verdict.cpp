#include "core/judge/verdict.hpp"

#include "core/exact/extents.hpp"
#include "core/exact/side.hpp"
#include "core/methods/listing.hpp"
#include "core/methods/methods.hpp"

namespace segstep {
namespace {

bool has_point_for_segment(const Pair& pair) {
    return pair.line1.start == pair.line1.end || pair.line2.start == pair.line2.end;
}

bool is_collinear(const Pair& pair) {
    return side(pair.line1, pair.line2.start) == 0 && side(pair.line1, pair.line2.end) == 0;
}

bool takes_a_vertical_slope(const Pair& used, const Settings& method) {
    return std::ranges::any_of(listing_of(method).lines, [&](const Listing::Line& line) {
        const Segment& segment = segment_of(used, line.note.figure.line);
        return line.note.figure.kind == Figure::Kind::slope && segment.start.x == segment.end.x;
    });
}

bool nudge_changed_the_truth(const Evaluation& e) {
    return e.used != e.given && is_finite(e.used.line1.end) && is_finite(e.used.line2.end) &&
           (relation_of(e.used) == Relation::apart) != (relation_of(e.given) == Relation::apart);
}

// Why `method`, which computed `e`, reached the wrong verdict of `step`.
Cause cause_of(const Step& step, const Evaluation& e, const Settings& method) {
    if (!are_segments(method) && verdict_of(step.hit, relation_of(e.given), method.touch) == Verdict::right)
        return Cause::unbounded;
    if (step.hit && step.relation == Relation::touch) return Cause::endpoint;
    if (has_point_for_segment(e.given)) return Cause::zero_length;
    if (takes_a_vertical_slope(e.used, method)) return Cause::vertical;
    if (nudge_changed_the_truth(e)) return Cause::nudge;
    if (is_collinear(e.given)) return Cause::collinear;
    if (leaves_range(e.given, method)) return Cause::range;
    return Cause::rounding;
}

}  // namespace

Step judged(const Evaluation& evaluation, const Settings& settings) {
    Step step{evaluation};
    step.settings = settings;
    step.relation = relation_of(step.given, settings);
    step.verdict = verdict_of(step.hit, step.relation, settings.touch);
    return step;
}

Step compare_built_in(const Pair& pair, const Settings& settings) {
    for (const Point end : pair.ends()) {
        require_finite(end, settings.precision);
    }
    Step step = judged(evaluate(pair, settings), settings);
    if (step.verdict != Verdict::right) step.cause = cause_of(step, step, settings);
    return step;
}

void lend_cause(Step& logged, const Settings& method) {
    logged.settings.method = method.method;
    logged.settings.precision = method.precision;
    logged.cause = cause_of(logged, evaluate(logged.given, logged.settings), logged.settings);
}

}  // namespace segstep
