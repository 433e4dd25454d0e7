// A log's standing geometry, which is present in every frame, and which path a segment belongs to.
#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

#include "core/logs/owners.hpp"
#include "core/model/shape_key.hpp"
#include "segstep/trace.hpp"

namespace segstep {

class ShapeIndex;

// It refers to the log, and is stale once that has more standing paths.
class LogObjects {
public:
    explicit LogObjects(const Log& log);

    [[nodiscard]] bool is_stale() const;

    // These give numbers among the standing segments and shapes. The first is for one of any frame.
    [[nodiscard]] std::optional<SegmentIndex> find(FrameIndex frame, SegmentIndex index) const;
    [[nodiscard]] std::vector<SegmentIndex> near(const Box& box) const;
    [[nodiscard]] std::vector<SegmentIndex> near(const Shape& shape) const;

    [[nodiscard]] const Owners& standing_owners() const { return standing_; }

    // The paths in which two segments met. Where several own one of them, these are two that are tested against each
    // other, if any are.
    [[nodiscard]] std::array<PathPart, 2> parts_of(FrameIndex frame, SegmentIndex seg1, SegmentIndex seg2) const;
    [[nodiscard]] std::array<std::string, 2> names_of(FrameIndex frame, SegmentIndex seg1, SegmentIndex seg2) const;
    // "wall 3", or else "segment 7" or "circle 7".
    [[nodiscard]] std::array<std::string, 2> labels_of(FrameIndex frame, SegmentIndex seg1, SegmentIndex seg2) const;

private:
    [[nodiscard]] std::shared_ptr<const Owners> owners_in(FrameIndex index) const;

    const Log& log_;
    Owners standing_;
    mutable std::mutex mutex_;  // for the next two
    mutable std::unordered_map<FrameIndex, std::shared_ptr<const Owners>> large_frames_;
    mutable std::pair<FrameIndex, std::shared_ptr<const Owners>> latest_small_frame_;
    std::unordered_map<SegmentKey, SegmentIndex, KeyHash> numbers_;
    std::unordered_map<Shape, SegmentIndex, ShapeHash, SameShapes> shape_numbers_;
    std::shared_ptr<const ShapeIndex> index_;
};

// Gives the segments of all that has this name, in every frame. A capsule or a ray gives the move that it stands for,
// and any other shape the way that its middle has come since it was last logged.
std::vector<Segment> trail_of(const Log& log, TextIndex name);

}  // namespace segstep
