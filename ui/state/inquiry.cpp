#include "ui/state/inquiry.hpp"

namespace segstep::ui {

Inquiry::Inquiry(const Pair& pair, const Settings& settings, const Progress* progress)
    : step(compare(pair, settings, progress)), orders{{step}} {
    add_twin(step, progress);
    if (step.diagnosis && step.diagnosis->twin) twin = compare(*step.diagnosis->twin, settings, progress);
    try {
        runs = runs_of(step, progress);
    } catch (const Error& error) {
        no_lines = error.what();
    }
    orders = variation_of(step, progress);
}

}  // namespace segstep::ui
