// Tilting a vertical or horizontal segment has changed whether the two meet.
#include "core/causes/rules/rule.hpp"
#include "core/judge/run.hpp"

namespace segstep {
namespace {

bool nudge_changed_the_truth(const Step& step) {
    return step.used != step.given && is_finite_pair(step.used) &&
           (relation_of(step.used) == Relation::apart) != (relation_of(step.given) == Relation::apart);
}

MethodFault nudge_fault(const Step& step) {
    std::string moves;
    for (const RunLine& line : run_of(step, ExactValues::without).lines) {
        if (line.figure.kind == Figure::Kind::nudge) moves += line.remark + ' ';
    }
    return {.arithmetic = moves + (step.hit ? "The moved segments meet." : "The moved segments no longer meet.")};
}

}  // namespace

extern const CauseRule nudge_rule{
    .name = "nudge",
    .advice = "Use cross products, which need no nudge.",
    .is_cause_in_method = nudge_changed_the_truth,
    .method_fault = nudge_fault,
};

}  // namespace segstep
