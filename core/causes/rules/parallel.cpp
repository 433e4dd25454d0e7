// The code gives the wrong answer for parallel segments that are not on one line.
#include "core/causes/rules/rule.hpp"
#include "core/exact/distance.hpp"

namespace segstep {
namespace {

bool is_parallel_but_for_rounding(const Trial& trial) {
    const Measures m(trial.pair);
    return arrangement_of(trial.pair) == Arrangement::general && trial.relation == Relation::apart &&
           m.sine * m.shorter <= ulps_of_rounding * ulp_at(m.magnitude, trial.precision) && is_clear(trial) &&
           !is_nearly_collinear(trial.pair, trial.precision);
}

// A pair that is all but parallel has this cause only if those that are exactly so fail too.
Explained explain_parallel(const WrongAnswer& wrong) {
    const bool is_exact = arrangement_of(wrong.trial.pair) == Arrangement::parallel;
    const PairKind kind{is_exact ? "AB and CD are parallel" : "AB and CD are parallel, to within rounding",
                        "which are parallel",
                        [](const Pair& pair) { return arrangement_of(pair) == Arrangement::parallel; }};
    if (!is_exact && !is_parallel_but_for_rounding(wrong.trial)) return std::nullopt;
    return wrong.evidence.fails_on(kind, wrong.trial);
}

}  // namespace

extern const CauseRule parallel_rule{
    .name = "parallel",
    .advice = "Parallel segments meet only if they are on one line.",
    .explain = explain_parallel,
};

}  // namespace segstep
