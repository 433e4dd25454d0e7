#include "core/trace/head_source.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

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
    // Waiting for another thread to build it must be as easy to cancel as building it.
    std::unique_lock lock(index_mutex_, std::defer_lock);
    while (!lock.try_lock()) {
        stop_if_cancelled(progress);
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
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
