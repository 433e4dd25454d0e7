#include "core/causes/shapes/logged_shape_trials.hpp"

#include "core/causes/cause_table.hpp"

namespace segstep {

ShapeTrial LoggedShapeTrials::trial_in_row(const ShapePair& pair, bool hit, Precision precision) const {
    ShapeTrial trial(pair, {hit}, settings_);
    trial.precision = precision;
    return trial;
}

void LoggedShapeTrials::add(const ShapePair& pair, bool hit, Precision precision) {
    ShapeTrial trial = trial_in_row(pair, hit, precision);
    Sample& sample = samples_[pair.kinds()];
    std::size_t& kept = sample.kept[hit ? 1 : 0][trial.wrong() ? 1 : 0];
    if (kept == most_of_a_sort) return;
    ++kept;
    sample.trials.push_back(std::move(trial));
    sample.evidence.reset();
}

bool LoggedShapeTrials::wants_right_misses(ShapeKinds kinds) const {
    const auto sample = samples_.find(kinds);
    return sample == samples_.end() || sample->second.kept[0][0] < most_of_a_sort;
}

Diagnosis LoggedShapeTrials::diagnosis_of(const ShapePair& pair, bool hit, Precision precision) const {
    const std::scoped_lock lock(mutex_);
    const Sample& sample = samples_.at(pair.kinds());
    if (!sample.evidence) sample.evidence.emplace(pair.kinds(), sample.trials, nullptr);
    return diagnosis_from(sample.evidence->explanation_of(trial_in_row(pair, hit, precision), nullptr));
}

}  // namespace segstep
