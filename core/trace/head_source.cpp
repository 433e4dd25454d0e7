#include "core/trace/head_source.hpp"

#include <algorithm>

#include "core/system/task.hpp"

namespace segstep {

void HeadSource::copy_heads(const HeadSource& same_kind) {
    first_steps_ = same_kind.first_steps_;
    answers()->copy(*same_kind.answers());
}

Candidate HeadSource::segments_at(StepIndex step) const {
    const auto [first, second] = batches_of(head_of(step));
    return {step, (step < first.steps().end ? first : second).segment_at(step), first.head};
}

SegmentIndex HeadSource::head_of(StepIndex step) const {
    return static_cast<SegmentIndex>(std::ranges::upper_bound(first_steps_, step) - first_steps_.begin() - 1);
}

void HeadSource::take_batches(StepRange& range, std::size_t limit, std::vector<Batch>& batches) const {
    batches.clear();
    for (SegmentIndex head = head_of(range.begin); !range.empty() && batches.size() < limit; ++head) {
        for (const Batch& whole : batches_of(head)) {
            if (const Batch part = whole.within(range); !part.older.empty()) batches.push_back(part);
        }
        range.begin = steps_of(head).end;
    }
}

const ReachIndex& HeadSource::index_to(SegmentIndex count, const Progress* progress) const {
    // No mutex, since waiting for another task to build it must be as easy to cancel as building it.
    while (indexing_.test_and_set()) {
        stop_if_cancelled(progress);
        let_tasks_work();
    }
    const auto release = [](std::atomic_flag* flag) { flag->clear(); };
    const std::unique_ptr<std::atomic_flag, decltype(release)> held(&indexing_);
    index_.extend(count, progress);
    return index_;
}

std::optional<StepIndex> HeadSource::step_of(SegmentIndex older, SegmentIndex newer) const {
    for (const Batch& batch : batches_of(newer)) {
        if (batch.older.contains(older)) return batch.step_of(older);
    }
    return std::nullopt;
}

}  // namespace segstep
