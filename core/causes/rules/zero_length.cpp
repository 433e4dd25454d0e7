// The code gives the wrong answer where a segment is a single point.
#include "core/causes/rules/rule.hpp"
#include "core/judge/failed_tests.hpp"

namespace segstep {
namespace {

MethodFault zero_length_fault(const Step& step) {
    const int line = step.given.line1.start == step.given.line1.end ? 1 : 2;
    return {fmt::format("Line {} is a single point.", line), how_it_went_wrong(step)};
}

// The point can lie in many places, and a slip may show in few of them. So any share of wrong answers will do.
Explained explain_zero_length(const WrongAnswer& wrong) {
    return explain_by_arrangement(wrong, Arrangement::zero_length,
                                  {.words = fmt::format("in which a segment is a single point and the two {}",
                                                        relation_verb(wrong.trial.relation)),
                                   .wrong_once_in = wrong.evidence.special_trials.size()});
}

}  // namespace

extern const CauseRule zero_length_rule{
    .name = "zero-length",
    .advice = "Test a point against the other segment by itself.",
    .is_cause_in_method = [](const Step& step) { return arrangement_of(step.given) == Arrangement::zero_length; },
    .method_fault = zero_length_fault,
    .explain = explain_zero_length,
};

}  // namespace segstep
