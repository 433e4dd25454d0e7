#include "core/trace/scene_source.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include "core/methods/methods.hpp"

namespace segstep {

namespace {

Settings for_segments(Settings settings) {
    settings.line1 = settings.line2 = Extent::segment;
    return settings;
}

}  // namespace

SceneSource::SceneSource(std::shared_ptr<const Scene> scene, const Settings& settings)
    : Source(for_segments(settings)), scene_(std::move(scene)), index_(*scene_, settings) {}

void SceneSource::copy_heads(const SceneSource& same_kind) {
    first_steps_ = same_kind.first_steps_;
    answers()->copy(*same_kind.answers());
}

StepIndex SceneSource::catch_up(Progress* progress) {
    if (head_count() == scene_->segment_count()) return size();
    const Precision precision = settings().precision;
    if (!is_finite(rounded(scene_->bounds().min, precision)) || !is_finite(rounded(scene_->bounds().max, precision))) {
        for (const Point point : scene_->points()) require_finite(point, precision);
    }
    if (head_count() == 0) first_steps_.reserve(scene_->segment_count() + 1);
    return add_heads(progress);
}

Candidate SceneSource::segments_at(StepIndex step) const {
    const auto [first, second] = batches_of(head_of(step));
    return {step, (step < first.steps().end ? first : second).segment_at(step), first.head};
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

SegmentIndex SceneSource::head_of(StepIndex step) const {
    return static_cast<SegmentIndex>(std::ranges::upper_bound(first_steps_, step) - first_steps_.begin() - 1);
}

void SceneSource::take_batches(StepRange& range, std::size_t limit, std::vector<Batch>& batches) const {
    batches.clear();
    for (SegmentIndex head = head_of(range.begin); !range.empty() && batches.size() < limit; ++head) {
        for (const Batch& whole : batches_of(head)) {
            if (const Batch part = whole.within(range); !part.older.empty()) batches.push_back(part);
        }
        range.begin = steps_of(head).end;
    }
}

const ReachIndex& SceneSource::index_to(SegmentIndex count, const Progress* progress) const {
    // Waiting for another thread to build it must be as easy to cancel as building it.
    std::unique_lock lock(index_mutex_, std::defer_lock);
    while (!lock.try_lock()) {
        stop_if_cancelled(progress);
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
    index_.extend(count, progress);
    return index_;
}

}  // namespace segstep
