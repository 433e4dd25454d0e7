// The code gives the wrong answer where all four ends lie on one line.
#include "core/causes/rules/rule.hpp"
#include "core/judge/failed_tests.hpp"

namespace segstep {

extern const CauseRule collinear_rule{
    .name = "collinear",
    .advice = "Where all four cross products are 0, compare the segments' ranges instead.",
    .is_cause_in_method = [](const Step& step) { return arrangement_of(step.given) == Arrangement::collinear; },
    .method_fault =
        [](const Step& step) { return MethodFault{"All four ends lie on one line.", how_it_went_wrong(step)}; },
    .explain =
        [](const WrongAnswer& wrong) {
            return explain_by_arrangement(
                wrong, Arrangement::collinear,
                {fmt::format("which lie on one line and {}", relation_verb(wrong.trial.relation))});
        },
};

}  // namespace segstep
