// No other cause has its evidence. The sentence then gives only what was measured.
#include "core/causes/rules/rule.hpp"
#include "core/judge/failed_tests.hpp"

namespace segstep {

extern const CauseRule unexplained_rule{
    .name = "unexplained",
    .advice = "Step through its lines for this pair, and for its twin.",
    .method_fault = [](const Step& step) { return MethodFault{.arithmetic = how_it_went_wrong(step)}; },
    .explain =
        [](const WrongAnswer& wrong) {
            return Explained(
                Explanation{wrong.evidence.facts_of(wrong.trial) + ' ' + wrong.evidence.why_unexplained()});
        },
};

}  // namespace segstep
