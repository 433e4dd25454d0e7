// One axis of time and one of distance through all of a scene's paths, for replaying it.
#pragma once

#include <string>
#include <vector>

#include "segstep/scene.hpp"

namespace segstep {

// Times count from the first point. A path whose clock starts afresh follows straight on from the one before.
class ReplayClock {
public:
    explicit ReplayClock(const Scene& scene) : scene_(scene) { catch_up(); }
    void catch_up();  // with what the scene has gained

    [[nodiscard]] double duration() const { return ms_.empty() ? 0 : ms_.back(); }
    [[nodiscard]] double time_of(PointIndex point) const { return ms_[point]; }
    [[nodiscard]] double time_of(const Press& press) const;
    [[nodiscard]] double arrival_of(SegmentIndex head) const { return ms_[scene_.start_of(head) + 1]; }
    [[nodiscard]] SegmentIndex head_at(double ms) const;  // the latest that has arrived, or the first

    [[nodiscard]] double duration_of(PathIndex path) const {
        return ms_[last_point(path)] - ms_[scene_.first_point(path)];
    }
    [[nodiscard]] double length_of(PathIndex path) const {
        return distance_[last_point(path)] - distance_[scene_.first_point(path)];
    }
    [[nodiscard]] double distance_at(double ms) const;  // travelled so far, less the jumps between paths

private:
    [[nodiscard]] PointIndex last_point(PathIndex path) const {
        return scene_.first_point(path) + scene_.paths()[path].segment_count;
    }

    const Scene& scene_;
    std::vector<double> ms_, distance_;  // at each point
    SegmentIndex segments_ = 0;
};

std::string clock_text(double ms);  // 1:07.25

}  // namespace segstep
