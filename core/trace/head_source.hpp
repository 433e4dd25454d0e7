// What the two modes share: each segment in turn is the head, and only its first step's number is stored.
#pragma once

#include <array>
#include <atomic>

#include "core/index/reach_index.hpp"
#include "core/trace/scene_source.hpp"

namespace segstep {

class HeadSource : public SceneSource {
public:
    HeadSource(std::shared_ptr<const Scene> shared, const Settings& settings)
        : SceneSource(std::move(shared), settings), index_(*scene(), settings) {}

    virtual void copy_heads(const HeadSource& same_kind);  // of a function's trace of the start of this scene

    [[nodiscard]] StepIndex size() const final { return first_steps_.back(); }
    [[nodiscard]] SegmentIndex head_count() const final { return static_cast<SegmentIndex>(first_steps_.size() - 1); }
    [[nodiscard]] SegmentIndex head_of(StepIndex step) const final;
    [[nodiscard]] StepRange steps_of(SegmentIndex head) const final {
        return {first_steps_[head], first_steps_[head + 1]};
    }

    [[nodiscard]] Candidate segments_at(StepIndex step) const final;
    [[nodiscard]] std::optional<StepIndex> step_of(SegmentIndex older, SegmentIndex newer) const final;
    void take_batches(StepRange& range, std::size_t limit, std::vector<Batch>& batches) const final;

    // Of all the heads. It is built when first asked for, since stepping needs none.
    [[nodiscard]] const ReachIndex& index(const Progress* progress) const { return index_to(head_count(), progress); }

protected:
    // A head's steps. The second batch is empty unless a ring's last segment has to pass over its first.
    [[nodiscard]] virtual std::array<Batch, 2> batches_of(SegmentIndex head) const = 0;

    void reserve_heads() {
        if (head_count() == 0) first_steps_.reserve(scene()->segment_count() + 1);
    }
    void add_head(StepIndex step_count) { first_steps_.push_back(size() + step_count); }
    void remove_last_head() { first_steps_.pop_back(); }
    [[nodiscard]] const ReachIndex& index_to(SegmentIndex count, const Progress* progress) const;

private:
    std::vector<StepIndex> first_steps_{0};  // of each head, and then the size
    mutable std::atomic_flag indexing_;
    mutable ReachIndex index_;
};

std::unique_ptr<HeadSource> pairs_source(std::shared_ptr<const Scene> scene, const Settings& settings);
std::unique_ptr<HeadSource> trail_source(std::shared_ptr<const Scene> scene, const Settings& settings);

}  // namespace segstep
