// The code gives the wrong answer for parallel segments that are not on one line.
#include "core/causes/rules/rule.hpp"

namespace segstep {

extern const CauseRule parallel_rule{
    .name = "parallel",
    .advice = "Parallel segments meet only if they are on one line.",
    .explain =
        [](const WrongAnswer& wrong) {
            return explain_by_arrangement(wrong, Arrangement::parallel, {"which are parallel"});
        },
};

}  // namespace segstep
