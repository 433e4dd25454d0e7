// What all schedules over a scene share.
#pragma once

#include "core/schedules/schedule.hpp"

namespace segstep {

class SceneSchedule : public Schedule {
public:
    SceneSchedule(const Scene& scene, const Settings& settings) : scene_(scene), settings_(settings) {}

    StepIndex catch_up(Predicate& predicate, Progress* progress) final;
    [[nodiscard]] std::string description() const override;
    [[nodiscard]] Why why(SegmentIndex older, SegmentIndex newer, std::optional<FrameIndex> frame) const final;
    [[nodiscard]] PairFinder pair_finder(Progress* progress) const final;
    [[nodiscard]] bool heads_are_segments() const final { return true; }

protected:
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] ScheduledPair scheduled(StepIndex step, SegmentIndex older, SegmentIndex newer) const {
        return {step, older, newer, {scene_.segment(older), scene_.segment(newer)}};
    }
    StepIndex add_steps_to_predicate(StepIndex first, Predicate& predicate,
                                     Progress* progress) const;  // returns `first`

    // Does the work of catch_up(), once the scene is known to have grown and to fit the precision.
    virtual StepIndex add_heads(Predicate& predicate, Progress* progress) = 0;
    [[nodiscard]] virtual std::optional<StepIndex> step_of(SegmentIndex older, SegmentIndex newer) const = 0;
    // By default the only pairs left out are neighbours.
    [[nodiscard]] virtual Why why_not(SegmentIndex older, SegmentIndex newer) const;

private:
    const Scene& scene_;
    Settings settings_;
};

}  // namespace segstep
