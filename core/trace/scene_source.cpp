#include "core/trace/scene_source.hpp"

#include "core/methods/methods.hpp"

namespace segstep {

namespace {

Settings for_segments(Settings settings) {
    settings.line1 = settings.line2 = Extent::segment;
    return settings;
}

}  // namespace

SceneSource::SceneSource(std::shared_ptr<const Scene> scene, const Settings& settings)
    : Source(for_segments(settings)), scene_(std::move(scene)) {}

StepIndex SceneSource::catch_up(Progress* progress) {
    if (head_count() == scene_->segment_count()) return size();
    const Precision precision = settings().precision;
    if (!is_finite(rounded(scene_->bounds().min, precision)) || !is_finite(rounded(scene_->bounds().max, precision))) {
        for (const Point point : scene_->points()) require_finite(point, precision);
    }

    return add_heads(progress);
}

Pair SceneSource::pair_at(StepIndex index) const {
    const Candidate at = segments_at(index);
    return {scene_->segment(at.seg1), scene_->segment(at.seg2)};
}

Step SceneSource::step(StepIndex index) const {
    const Candidate at = segments_at(index);
    Step step = compare_at(index, {scene_->segment(at.seg1), scene_->segment(at.seg2)});
    step.index = index;
    step.seg1 = at.seg1;
    step.seg2 = at.seg2;
    return step;
}

}  // namespace segstep
