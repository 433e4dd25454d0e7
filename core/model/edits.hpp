// Changes to a scene's vertices. Each gives a new scene, whose points keep their times and their places in the file.
#pragma once

#include <cstdint>

#include "segstep/scene.hpp"

namespace segstep {

struct Vertex {
    PathIndex path = 0;
    std::uint32_t index = 0;  // within the path
    bool operator==(const Vertex&) const = default;
};

inline Point point_at(const Scene& scene, Vertex vertex) {
    return scene.points_of(vertex.path)[vertex.index];
}

inline Vertex start_vertex(const Scene& scene, SegmentIndex segment) {
    const PathIndex path = scene.path_of(segment);
    return {path, segment - scene.paths()[path].first_segment};
}

// A ring's first and last point move, and are deleted, together. A vertex moved onto its neighbour merges with it.
Scene with_vertex_moved(const Scene& scene, Vertex vertex, Point to);

// Throws Error if that would leave a line with one point, or a ring with two.
Scene with_vertex_deleted(const Scene& scene, Vertex vertex);

// The new vertex follows `before`, and its time lies halfway to the next.
Scene with_vertex_inserted(const Scene& scene, Vertex before, Point point);

// One path as a scene of its own.
Scene only_path(const Scene& scene, PathIndex path);

}  // namespace segstep
