#include "core/causes/wording.hpp"

#include <fmt/format.h>

#include "core/causes/measures.hpp"
#include "core/exact/distance.hpp"
#include "core/judge/digits.hpp"

namespace segstep {

std::string facts_of(const Trial& trial, Precision precision) {
    const Measures m(trial.pair);
    const auto [end, distance] = clearance_of(trial.pair);
    std::string facts = distance == 0 ? fmt::format("End {} lies on the other segment", "ABCD"[end])
                                      : fmt::format("End {} is {} from the other segment", "ABCD"[end],
                                                    gap_text(distance, trial.pair.ends()[end], precision));
    if (m.cross != 0) facts += fmt::format(", and the lines meet at t = {:.6g} and u = {:.6g}", m.t + 0, m.u + 0);
    return facts + '.';
}

std::string_view wrong_verb(const Trial& trial) {
    return trial.verdict == Verdict::crashed ? "crashes on" : trial.answer.hit ? "reports a hit for" : "misses";
}

std::string_view advice_for(const Step& step) {
    if (step.logged && step.cause == Cause::unexplained)
        return "To learn more, log more rows, or give segstep the function itself: it can then ask its own questions.";
    return remedy_for(step.cause);
}

std::string_view remedy_for(Cause cause) {
    switch (cause) {
        case Cause::none: return {};
        case Cause::endpoint:
            return "Include the ends with <= and >=; or, if that is meant, set what a touch should give.";
        case Cause::zero_length: return "Test a point against the other segment by itself.";
        case Cause::vertical: return "Use cross products, which need no slope and treat x and y alike.";
        case Cause::nudge: return "Use cross products, which need no nudge.";
        case Cause::collinear: return "Where all four cross products are 0, compare the segments' ranges instead.";
        case Cause::parallel: return "Parallel segments meet only if they are on one line.";
        case Cause::range:
            return "Use a wider type, and compare the signs of cross products instead of multiplying them.";
        case Cause::rounding: return "If it matters, decide by the signs of cross products that are computed exactly.";
        case Cause::crash: return "Deal with this case before that line, or use cross products, which never divide.";
        case Cause::unbounded:
            return "Bound the crossing at both ends; or, if that is meant, say which line is a ray or a line.";
        case Cause::order: return "Take the least and the greatest of each range, and allow for either sign.";
        case Cause::tolerance: return "Do without the constant, or make it suit the data.";
        case Cause::point: return "Use each segment's own share with its own start and direction.";
        case Cause::logic:
            return "Look for a mistyped name or sign, and check that the call passes what the function expects.";
        case Cause::unstable: return "Look for a variable that is never set, or that keeps its value between calls.";
        case Cause::unexplained: return "Step through its lines for this pair, and for its twin.";
    }
    return {};
}

}  // namespace segstep
