// What a trail and all pairs share: each segment in turn is the head, and only its first step's number is stored.
#pragma once

#include <atomic>

#include "core/index/reach_index.hpp"
#include "core/schedules/scene_schedule.hpp"

namespace segstep {

class HeadSchedule : public SceneSchedule {
public:
    HeadSchedule(const Scene& scene, const Settings& settings)
        : SceneSchedule(scene, settings), index_(scene, settings) {}

    [[nodiscard]] StepIndex size() const final { return first_steps_.back(); }
    [[nodiscard]] ScheduledPair at(StepIndex step) const final;
    [[nodiscard]] SegmentIndex head_count() const final { return static_cast<SegmentIndex>(first_steps_.size() - 1); }
    [[nodiscard]] SegmentIndex head_of(StepIndex step) const final;
    [[nodiscard]] StepRange steps_of(SegmentIndex head) const final {
        return {first_steps_[head], first_steps_[head + 1]};
    }
    [[nodiscard]] bool skips_distant_pairs(bool hits_are_within_reach) const final { return hits_are_within_reach; }
    bool for_each_candidate(StepRange steps, Lookup lookup, const VisitPairs& visit,
                            const Progress* progress) const final;
    void append_to(PairColumns& columns, StepRange steps, Precision precision) const final;

protected:
    // Heads that are searched together share a walk of the index, or the reading of the older segments.
    static constexpr SegmentIndex heads_at_once_with_index = 32, heads_at_once_without = 128;

    [[nodiscard]] std::optional<StepIndex> step_of(SegmentIndex older, SegmentIndex newer) const final;
    // Gives a head's steps. The second batch is empty unless a ring's last segment has to pass over its first.
    [[nodiscard]] virtual std::array<Batch, 2> batches_of(SegmentIndex head) const = 0;

    void reserve_heads() {
        if (head_count() == 0) first_steps_.reserve(scene().segment_count() + 1);
    }
    void add_head(StepIndex step_count) { first_steps_.push_back(size() + step_count); }
    void remove_last_head() { first_steps_.pop_back(); }
    void copy_heads(const HeadSchedule& other) { first_steps_ = other.first_steps_; }
    // The index is built when first asked for, since stepping needs none.
    [[nodiscard]] const ReachIndex& index_to(SegmentIndex count, const Progress* progress) const;

private:
    // Moves the first steps of `range` into `batches`, as about `limit` batches at most and none of them empty.
    void take_batches(StepRange& range, std::size_t limit, std::vector<Batch>& batches) const;

    std::vector<StepIndex> first_steps_{0};  // of each head, and then the size
    mutable std::atomic_flag indexing_;
    mutable ReachIndex index_;
};

}  // namespace segstep
