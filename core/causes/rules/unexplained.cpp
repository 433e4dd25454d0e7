// No other cause has its evidence. The sentence then gives only what was measured.
#include "core/causes/rules/rule.hpp"
#include "core/judge/failed_tests.hpp"

namespace segstep {
namespace {

Explained give_the_facts(const WrongAnswer& wrong) {
    Explanation facts = wrong.evidence.facts_of(wrong.trial);
    facts.evidence += ' ' + wrong.evidence.why_unexplained();
    // Where two constants decide one near contact, no change of one thing mends it, and so neither is found.
    if (arrangement_of(wrong.trial.pair) == Arrangement::general && !is_clear(wrong.trial))
        facts.may_follow_from = {Cause::tolerance, Cause::truncation};
    if (arrangement_of(wrong.trial.pair) == Arrangement::zero_length) facts.may_follow_from = {Cause::zero_length};
    // Whole numbers cannot always be made smaller and keep their relation, which the test for an overflow needs.
    Experiments* const experiments = wrong.experiments;
    if (experiments != nullptr && experiments->runner.numbers().whole && experiments->large_plain_pairs().wrong > 0)
        facts.may_follow_from.push_back(Cause::range);
    return facts;
}

}  // namespace

extern const CauseRule unexplained_rule{
    .name = "unexplained",
    .advice = "Step through its lines for this pair, and for a similar pair that it gets right.",
    .method_fault = [](const Step& step) { return MethodFault{.arithmetic = how_it_went_wrong(step)}; },
    .explain = give_the_facts,
};

}  // namespace segstep
