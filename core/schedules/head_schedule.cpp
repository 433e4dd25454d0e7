#include "core/schedules/head_schedule.hpp"

#include <algorithm>

#include "core/index/batch.hpp"
#include "core/system/cancellation.hpp"
#include "core/system/task.hpp"

namespace segstep {
namespace {

void append_batch(PairColumns& columns, const Scene& scene, const Batch& batch, Precision precision) {
    const Segment head = rounded(scene.segment(batch.head), precision);
    const auto first_step = static_cast<double>(batch.first_step + 1);
    const std::size_t first = columns.size;
    const auto count = static_cast<int>(batch.older.size());  // a signed counter converts to double in vectors
    for (int i = 0; i < count; ++i) {
        columns.positions[0][first + i] = first_step + i;
        columns.positions[1][first + i] = static_cast<double>(batch.older.end) - i;
        columns.positions[2][first + i] = batch.head + 1;
    }
    std::size_t column = 4;
    for (const double value : {head.start.x, head.start.y, head.end.x, head.end.y})
        std::fill_n(&columns.ends[column++][first], count, value);
    for (int i = 0; i < count; ++i) {
        const auto older = scene.points().subspan(scene.start_of(batch.older.end - 1 - i), 2);
        columns.ends[0][first + i] = older[0].x;
        columns.ends[1][first + i] = older[0].y;
        columns.ends[2][first + i] = older[1].x;
        columns.ends[3][first + i] = older[1].y;
    }
    for (column = 0; column < 4 && precision != Precision::f64; ++column) {
        for (double& value : std::span(columns.ends[column]).subspan(first, count)) value = rounded(value, precision);
    }
    columns.size += count;
}

}  // namespace

ScheduledPair HeadSchedule::at(StepIndex step) const {
    const auto [first, second] = batches_of(head_of(step));
    return scheduled(step, (step < first.steps().end ? first : second).segment_at(step), first.head);
}

bool HeadSchedule::for_each_candidate(StepRange steps, Lookup lookup, const VisitPairs& visit,
                                      const Progress* progress) const {
    const ReachIndex* index = lookup == Lookup::index ? &index_to(head_count(), progress) : nullptr;
    std::vector<Batch> batches;
    std::vector<Candidate> candidates;
    std::vector<ScheduledPair> pairs;
    while (!steps.empty()) {
        take_batches(steps, index != nullptr ? heads_at_once_with_index : heads_at_once_without, batches);
        candidates.clear();
        index != nullptr ? index->collect(batches, candidates, progress)
                         : vector_scan(scene(), settings(), batches, candidates, progress);
        for (const auto& [step, older, newer] : candidates) {
            pairs.push_back(scheduled(step, older, newer));
            if (pairs.size() < block_size) continue;
            if (!visit(pairs)) return false;
            pairs.clear();
        }
    }
    return visit(pairs);
}

void HeadSchedule::append_to(PairColumns& columns, StepRange steps, Precision precision) const {
    std::vector<Batch> batches;
    take_batches(steps, block_size, batches);  // no batch is empty, so a block's steps make no more than this
    for (const Batch& batch : batches) append_batch(columns, scene(), batch, precision);
}

SegmentIndex HeadSchedule::head_of(StepIndex step) const {
    return static_cast<SegmentIndex>(std::ranges::upper_bound(first_steps_, step) - first_steps_.begin() - 1);
}

void HeadSchedule::take_batches(StepRange& range, std::size_t limit, std::vector<Batch>& batches) const {
    batches.clear();
    for (SegmentIndex head = head_of(range.begin); !range.empty() && batches.size() < limit; ++head) {
        for (const Batch& whole : batches_of(head)) {
            if (const Batch part = whole.within(range); !part.older.empty()) batches.push_back(part);
        }
        range.begin = steps_of(head).end;
    }
}

const ReachIndex& HeadSchedule::index_to(SegmentIndex count, const Progress* progress) const {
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

std::optional<StepIndex> HeadSchedule::step_of(SegmentIndex older, SegmentIndex newer) const {
    for (const Batch& batch : batches_of(newer)) {
        if (batch.older.contains(older)) return batch.step_of(older);
    }
    return std::nullopt;
}

}  // namespace segstep
