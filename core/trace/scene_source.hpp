// Steps that compare two segments of a scene.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/index/batch.hpp"
#include "core/trace/source.hpp"

namespace segstep {

class SceneSource : public Trace::Source {
public:
    SceneSource(std::shared_ptr<const Scene> scene, const Settings& settings);

    StepIndex catch_up(Progress* progress) final;

    [[nodiscard]] const Scene* scene() const final { return scene_.get(); }
    [[nodiscard]] Pair pair_at(StepIndex index) const final;
    [[nodiscard]] Step step(StepIndex index) const final;

    [[nodiscard]] virtual Candidate segments_at(StepIndex step) const = 0;
    [[nodiscard]] virtual std::optional<StepIndex> step_of(SegmentIndex older, SegmentIndex newer) const = 0;

    // Moves the first steps of `range` into `batches`, as about `limit` batches at most and none of them empty.
    virtual void take_batches(StepRange& range, std::size_t limit, std::vector<Batch>& batches) const = 0;

protected:
    // Takes in the segments that the scene has gained, and returns the first step that is new or has changed.
    virtual StepIndex add_heads(Progress* progress) = 0;

private:
    std::shared_ptr<const Scene> scene_;
};

// The trace must be of a scene.
inline const SceneSource& scene_source_of(const Trace& trace) {
    return dynamic_cast<const SceneSource&>(trace.source());
}

}  // namespace segstep
