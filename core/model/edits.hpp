// Changes to a scene's vertices. Each gives a new scene, whose points keep their times and their places in the file.
#pragma once

#include <cstdint>
#include <utility>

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

// Consecutive edges of a ring, fewer than it has. They may run on past the vertex at which the ring starts and ends.
struct RingSection {
    Vertex first;
    std::uint32_t edges = 0;
    bool operator==(const RingSection&) const = default;
};

// The vertex that lies so many edges further round a ring. It is never the ring's last point, which repeats the first.
inline Vertex vertex_after(const Scene& scene, Vertex vertex, std::uint32_t edges) {
    return {vertex.path, (vertex.index + edges) % scene.paths()[vertex.path].segment_count};
}

// Whether an edit is also made in the other features of a map that have the same vertex, so that no gap opens.
enum class Shared : std::uint8_t { together, alone };

// A ring's first and last point move, and are deleted, together. A vertex moved onto its neighbour merges with it.
Scene with_vertex_moved(const Scene& scene, Vertex vertex, Point to, Shared shared = Shared::together);

// Throws Error if that would leave a line with one point, or a ring with two. Another feature loses the vertex only if
// it shares both its edges.
Scene with_vertex_deleted(const Scene& scene, Vertex vertex);

// The new vertex follows `before`, and its time lies halfway to the next. Features that share the edge get it too.
Scene with_vertex_inserted(const Scene& scene, Vertex before, Point point);

// These two change the vertices between the ends of a section. Another feature changes too if it has the whole section.
// When the vertices are deleted and the ends are one point, the ends merge. Throws Error if a ring would be left with
// two vertices. When their order is reversed, each keeps its place in the file, but the times stay in order.
Scene with_inner_vertices_deleted(const Scene& scene, RingSection section);
Scene with_inner_vertices_reversed(const Scene& scene, RingSection section);

// A shell takes its holes with it. Throws Error if nothing would be left.
Scene with_path_deleted(const Scene& scene, PathIndex path);
Scene with_collapsed_ring_deleted(const Scene& scene, std::size_t ring);

// For a ring that its file left unclosed. Any other edit closes it too.
Scene with_ring_closed(const Scene& scene, PathIndex path);

// Whether two rings belong to one area, which is a polygon or a multipolygon.
bool are_of_one_area(const PathOrigin& a, const PathOrigin& b);

// The shell and the holes of the polygon that a ring belongs to: from the first up to, but without, the second.
std::pair<PathIndex, PathIndex> rings_of_part(const Scene& scene, PathIndex ring);

// A drawing does not say which of its closed lines are polygons. Each becomes a ring that only must not cross itself.
Scene with_rings_as_outlines(const Scene& scene);

// `starts` says, in order, how many features stand before each layer.
Scene with_layers(const Scene& scene, std::span<const std::uint32_t> starts);

// One path as a scene of its own.
Scene only_path(const Scene& scene, PathIndex path);

}  // namespace segstep
