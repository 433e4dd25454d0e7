// What the two modes share: each segment in turn is the head, and only its first step's number is stored.
#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <vector>

#include "core/index/reach_index.hpp"
#include "core/trace/source.hpp"

namespace segstep {

class SceneSource : public Trace::Source {
public:
    SceneSource(std::shared_ptr<const Scene> scene, const Settings& settings);

    StepIndex catch_up(Progress* progress) final;
    virtual void copy_heads(const SceneSource& same_kind);  // of a function's trace of the start of this scene

    [[nodiscard]] const Scene* scene() const final { return scene_.get(); }
    [[nodiscard]] StepIndex size() const final { return first_steps_.back(); }
    [[nodiscard]] Pair pair_at(StepIndex index) const final;
    [[nodiscard]] Step step(StepIndex index) const final;
    [[nodiscard]] SegmentIndex head_count() const final { return static_cast<SegmentIndex>(first_steps_.size() - 1); }
    [[nodiscard]] SegmentIndex head_of(StepIndex step) const final;
    [[nodiscard]] StepRange steps_of(SegmentIndex head) const final {
        return {first_steps_[head], first_steps_[head + 1]};
    }

    // A head's steps. The second batch is empty unless a ring's last segment has to pass over its first.
    [[nodiscard]] virtual std::array<Batch, 2> batches_of(SegmentIndex head) const = 0;

    [[nodiscard]] Candidate segments_at(StepIndex step) const;

    // Moves the first steps of `range` into `batches`, as about `limit` batches at most and none of them empty.
    void take_batches(StepRange& range, std::size_t limit, std::vector<Batch>& batches) const;

    // Of all the heads. It is built when first asked for, since stepping needs none.
    [[nodiscard]] const ReachIndex& index(const Progress* progress) const { return index_to(head_count(), progress); }

protected:
    // Adds the heads that the scene has gained, and returns the first step that is new or has changed.
    virtual StepIndex add_heads(Progress* progress) = 0;

    void add_head(StepIndex step_count) { first_steps_.push_back(size() + step_count); }
    void remove_last_head() { first_steps_.pop_back(); }
    [[nodiscard]] const ReachIndex& index_to(SegmentIndex count, const Progress* progress) const;

private:
    std::shared_ptr<const Scene> scene_;
    std::vector<StepIndex> first_steps_{0};  // of each head, and then the size
    mutable std::mutex index_mutex_;
    mutable ReachIndex index_;
};

std::unique_ptr<SceneSource> pairs_source(std::shared_ptr<const Scene> scene, const Settings& settings);
std::unique_ptr<SceneSource> trail_source(std::shared_ptr<const Scene> scene, const Settings& settings);

// The trace must be of a scene.
inline const SceneSource& scene_source_of(const Trace& trace) {
    return dynamic_cast<const SceneSource&>(trace.source());
}

}  // namespace segstep
