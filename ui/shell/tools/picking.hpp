// What is under the pointer. Segments are those of the traced scene, or of a log's current frame.
#pragma once

#include <optional>
#include <utility>

#include "ui/workspace/workspace.hpp"

namespace segstep::ui {

inline constexpr float pick_radius = 9;

// Of a log's frame with more segments, none can be picked.
inline constexpr std::size_t largest_frame_searched = 20'000;

struct PickedEnd {
    Point point;
    SegmentIndex segment = 0;
    bool is_start = true;
};

std::optional<PickedEnd> end_near(const Workspace& workspace, Px pointer);
std::optional<SegmentIndex> segment_near(const Workspace& workspace, Px pointer);

// Two segments that meet, older first. Neighbours count only where they run back over each other.
std::optional<std::pair<SegmentIndex, SegmentIndex>> crossing_near(const Workspace& workspace, Px pointer,
                                                                   float radius = pick_radius);

// The vertex of `scene` that a dragged one would land on. `index` may be null.
std::optional<Point> vertex_to_snap_to(const View& view, const Scene& scene, const SceneIndex* index, Px pointer,
                                       Point except);

bool is_under_pointer(const Shape& shape, const View& view, Px pointer, float radius = pick_radius);

Vertex vertex_of(const Scene& scene, const PickedEnd& end);

}  // namespace segstep::ui
