// What stands in every frame of a log, and which path a segment belongs to.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "core/index/scene_index.hpp"
#include "core/model/segment_key.hpp"
#include "segstep/trace.hpp"

namespace segstep {

struct Part {
    const LogPath* path = nullptr;  // none for a segment that only comparisons have
    SegmentIndex place = 0;         // in that path
};

// Of each of a frame's own segments, the first path that has it.
std::vector<Part> parts_of(const LogFrame& frame);

// It refers to the log, and is stale once that has more standing paths.
class Stage {
public:
    explicit Stage(const Log& log);

    [[nodiscard]] bool is_stale() const;

    // These two give numbers among the standing segments.
    [[nodiscard]] std::optional<SegmentIndex> find(const Segment& segment) const;
    [[nodiscard]] std::vector<SegmentIndex> near(const Box& box) const;

    [[nodiscard]] const Part& standing_part(SegmentIndex standing) const { return parts_[standing]; }
    [[nodiscard]] Part part_of(FrameIndex frame, SegmentIndex segment) const;

    [[nodiscard]] std::string name_of(FrameIndex frame, SegmentIndex segment) const;   // its path's; may be empty
    [[nodiscard]] std::string label_of(FrameIndex frame, SegmentIndex segment) const;  // "wall 3", or else "segment 7"

private:
    const Log& log_;
    std::size_t path_count_ = 0;
    std::vector<Part> parts_;
    std::unordered_map<SegmentKey, SegmentIndex, KeyHash> numbers_;
    std::vector<SegmentIndex> indexed_;  // the standing number of each segment of the index
    std::optional<SceneIndex> index_;
};

const Stage& stage_of(const Trace& log_trace);

}  // namespace segstep
