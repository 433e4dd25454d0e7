#include "core/predicates/pair_details.hpp"

namespace segstep {

PairDetails::PairDetails(const ShapePair& pair, const AskablePredicate& predicate, const Progress* progress)
    : step(predicate.compare(pair, progress)), orders{{step}} {
    predicate.add_twin(step, progress);
    if (step.diagnosis && step.diagnosis->twin_pair()) twin = predicate.compare(*step.diagnosis->twin_pair(), progress);
    try {
        runs = predicate.runs_of(step, progress);
    } catch (const Error& error) {
        no_lines = error.what();
    }
    orders = variation_of(step, predicate, progress);
}

}  // namespace segstep
