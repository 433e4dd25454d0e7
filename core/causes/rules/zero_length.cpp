// The code gives the wrong answer where a segment is a single point.
#include "core/causes/rules/rule.hpp"
#include "core/judge/failed_tests.hpp"

namespace segstep {
namespace {

std::string single_point_claim(const Pair& pair) {
    const Which point = pair.line1.start == pair.line1.end ? Which::line1 : Which::line2;
    return fmt::format("{} is a single point", letters_of(point));
}

MethodFault zero_length_fault(const Step& step) {
    return {single_point_claim(step.given) + '.', how_it_went_wrong(step)};
}

// The point can lie in many places, and a slip may show in few of them. So any share of wrong answers will do.
Explained explain_zero_length(const WrongAnswer& wrong) {
    return explain_by_arrangement(wrong, Arrangement::zero_length,
                                  {.claim = single_point_claim(wrong.trial.pair),
                                   .words = fmt::format("in which a segment is a single point and the two {}",
                                                        relation_verb(wrong.trial.relation)),
                                   .wrong_once_in = wrong.evidence.special_trials.size()});
}

}  // namespace

extern const CauseRule zero_length_rule{
    .name = "zero-length",
    .advice = "Treat a single point as a case of its own: test whether it lies on the other segment.",
    .is_cause_in_method = [](const Step& step) { return arrangement_of(step.given) == Arrangement::zero_length; },
    .method_fault = zero_length_fault,
    .explain = explain_zero_length,
};

}  // namespace segstep
