// The code gives the wrong answer where an end lies exactly on the other segment.
#include "core/causes/rules/rule.hpp"

namespace segstep {
namespace {

Explained explain_endpoint(const WrongAnswer& wrong) {
    constexpr std::array words{"in which line 1 starts on line 2", "in which line 1 ends on line 2",
                               "in which line 2 starts on line 1", "in which line 2 ends on line 1"};
    if (arrangement_of(wrong.trial.pair) != Arrangement::touch) return std::nullopt;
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
        if (Explained found = explain_by_kind(wrong, {words[end], touches_alone})) return found;
    }
    const auto shares_an_end = [&](const Pair& pair) {
        return arrangement_of(pair) == Arrangement::touch && touches_with_line(pair, true) &&
               touches_with_line(pair, false);
    };
    return touching > 1 ? explain_by_kind(wrong, {"which share an end", shares_an_end}) : std::nullopt;
}

}  // namespace

extern const CauseRule endpoint_rule{
    .name = "endpoint",
    .advice = "Include the ends with <= and >=; or, if that is meant, set what a touch should give.",
    .is_cause_in_method = [](const Step& step) { return step.hit && step.relation == Relation::touch; },
    .method_fault = [](const Step&) { return MethodFault{"A touch is expected to be a miss here."}; },
    .explain = explain_endpoint,
};

}  // namespace segstep
