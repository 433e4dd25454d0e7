#include "core/model/edits.hpp"

#include <algorithm>
#include <functional>

#include "segstep/error.hpp"

namespace segstep {
namespace {

struct Sample {
    Point point;
    double time_ms;
    std::uint32_t position;
};

std::vector<Sample> samples_of(const Scene& scene, PathIndex path) {
    std::vector<Sample> samples;
    PointIndex index = scene.first_point(path);
    for (const Point point : scene.points_of(path)) {
        samples.push_back({point, scene.time_of(index), scene.position_of(index)});
        ++index;
    }
    return samples;
}

void add_path(Scene& scene, const PathOrigin& origin, const std::vector<Sample>& samples) {
    scene.start_path(origin);
    for (const Sample& sample : samples) scene.add_point(sample.point, sample.time_ms, sample.position);
}

void copy_presses(const Scene& from, PathIndex path, Scene& to) {
    for (const Press& press : std::ranges::equal_range(from.presses(), path, {}, &Press::path))
        to.add_press(press.point, press.time_ms);
}

// `change` may alter a path's samples, and says whether it did. A path left with none is deleted.
Scene with_paths_changed(const Scene& scene, const std::function<bool(PathIndex, std::vector<Sample>&)>& change,
                         const std::function<bool(const PathOrigin&)>& deletes_collapsed = {}) {
    Scene result;
    result.reserve(scene.points().size() + 1);
    for (const Place& place : scene.deleted_paths()) result.note_deleted_path(place);
    for (const CollapsedRing& ring : scene.collapsed_rings())
        deletes_collapsed&& deletes_collapsed(ring.origin) ? result.note_deleted_path(ring.origin.place)
                                                           : result.add_collapsed_ring(ring);
    for (PathIndex path = 0; path < scene.paths().size(); ++path) {
        std::vector<Sample> samples = samples_of(scene, path);
        PathOrigin origin = scene.paths()[path].origin;
        if (change(path, samples) && origin.polygon) origin.polygon->unclosed = false;
        if (samples.empty()) {
            result.note_deleted_path(origin.place);
            continue;
        }
        const std::size_t before = result.paths().size();
        add_path(result, origin, samples);
        copy_presses(scene, path, result);
        if (result.paths().size() == before) throw Error("that would shrink the path to a single point");
    }
    return result;
}

// Changes the vertex's own path, and those of other features where `is_same` finds it again.
Scene with_shared_vertex_changed(const Scene& scene, Vertex vertex, const std::function<bool(Vertex)>& is_same,
                                 const std::function<void(Vertex, std::vector<Sample>&)>& change) {
    const auto feature_of = [&](PathIndex path) { return scene.paths()[path].origin.place.feature; };
    return with_paths_changed(scene, [&](PathIndex path, std::vector<Sample>& samples) {
        if (path == vertex.path) change(vertex, samples);
        if (feature_of(path) == feature_of(vertex.path)) return path == vertex.path;
        bool changed = false;
        for (std::uint32_t index = scene.paths()[path].segment_count + (scene.is_ring(path) ? 0 : 1); index-- > 0;) {
            if (!is_same({path, index})) continue;
            change({path, index}, samples);
            changed = true;
        }
        return changed;
    });
}

bool are_of_one_part(const PathOrigin& a, const PathOrigin& b) {
    return are_of_one_area(a, b) && a.polygon->part == b.polygon->part;
}

// Deletes a ring or line, and with a shell all its holes.
Scene without(const Scene& scene, const PathOrigin& gone) {
    const bool is_shell = gone.polygon && gone.polygon->ring == 1;
    const auto goes = [&](const PathOrigin& each) {
        return &each == &gone || (is_shell && are_of_one_part(each, gone));
    };
    if (std::ranges::all_of(scene.paths(), goes, &Path::origin)) throw Error("nothing would be left");
    const auto clear_if_gone = [&](PathIndex path, std::vector<Sample>& samples) {
        if (goes(scene.paths()[path].origin)) samples.clear();
        return false;
    };
    return with_paths_changed(scene, clear_if_gone, goes);
}

// Whether the vertex is the first or last of a ring. Those two are one point.
bool is_ring_end(const Scene& scene, Vertex vertex) {
    return scene.is_ring(vertex.path) &&
           (vertex.index == 0 || vertex.index == scene.paths()[vertex.path].segment_count);
}

// At the end of a line, the vertex stands in for its missing neighbour.
Segment between_neighbours(const Scene& scene, Vertex vertex) {
    const auto points = scene.points_of(vertex.path);
    if (is_ring_end(scene, vertex)) return {points[points.size() - 2], points[1]};
    return {points[std::max(vertex.index, 1U) - 1], points[std::min<std::size_t>(vertex.index + 1, points.size() - 1)]};
}

bool have_same_ends(const Segment& a, const Segment& b) {
    return a == b || a == Segment{b.end, b.start};
}

// The indices at which a path has the points of a section, in either direction. Empty if it does not have them.
std::vector<std::uint32_t> find_section(const Scene& scene, PathIndex path, RingSection section) {
    const auto points = scene.points_of(path);
    const std::uint32_t edges = scene.paths()[path].segment_count;
    const bool is_ring = scene.is_ring(path);
    const std::uint32_t vertices = is_ring ? edges : edges + 1;
    if (section.edges >= vertices) return {};
    const auto has_it_at = [&](std::uint32_t start, bool backwards) {
        for (std::uint32_t i = 0; i <= section.edges; ++i) {
            const Vertex wanted = vertex_after(scene, section.first, backwards ? section.edges - i : i);
            if (points[(start + i) % vertices] != point_at(scene, wanted)) return false;
        }
        return true;
    };
    const std::uint32_t starts = is_ring ? vertices : vertices - section.edges;
    for (std::uint32_t start = path == section.first.path ? section.first.index : 0; start < starts; ++start) {
        if (!has_it_at(start, false) && !has_it_at(start, true)) continue;
        std::vector<std::uint32_t> indices(section.edges + 1);
        for (std::uint32_t i = 0; i <= section.edges; ++i) indices[i] = (start + i) % vertices;
        return indices;
    }
    return {};
}

// Changes the section's own ring, and the paths of other features that have it too. `change` is given a ring without
// its last point, and the ring is closed again afterwards.
Scene with_shared_section_changed(
    const Scene& scene, RingSection section,
    const std::function<void(std::span<const std::uint32_t>, std::vector<Sample>&)>& change) {
    const auto feature_of = [&](PathIndex path) { return scene.paths()[path].origin.place.feature; };
    return with_paths_changed(scene, [&](PathIndex path, std::vector<Sample>& samples) {
        if (path != section.first.path && feature_of(path) == feature_of(section.first.path)) return false;
        const std::vector<std::uint32_t> indices = find_section(scene, path, section);
        if (indices.empty()) return false;
        const Sample last = samples.back();
        if (scene.is_ring(path)) samples.pop_back();
        change(indices, samples);
        if (!scene.is_ring(path)) return true;
        if (samples.size() < 3) throw Error("a ring needs at least three vertices");
        samples.push_back({samples.front().point, last.time_ms, last.position});
        return true;
    });
}

}  // namespace

Scene with_vertex_moved(const Scene& scene, Vertex vertex, Point to, Shared shared) {
    const auto is_same = [&, from = point_at(scene, vertex)](Vertex other) {
        return shared == Shared::together && point_at(scene, other) == from;
    };
    return with_shared_vertex_changed(scene, vertex, is_same, [&](Vertex each, std::vector<Sample>& samples) {
        samples[each.index].point = to;
        if (is_ring_end(scene, each)) samples.front().point = samples.back().point = to;
    });
}

Scene with_vertex_deleted(const Scene& scene, Vertex vertex) {
    const auto is_same = [&](Vertex other) {
        return point_at(scene, other) == point_at(scene, vertex) &&
               have_same_ends(between_neighbours(scene, other), between_neighbours(scene, vertex));
    };
    return with_shared_vertex_changed(scene, vertex, is_same, [&](Vertex each, std::vector<Sample>& samples) {
        if (scene.is_ring(each.path) && samples.size() <= 4) throw Error("a ring needs at least three vertices");
        const bool at_ring_end = is_ring_end(scene, each);
        samples.erase(samples.begin() + (at_ring_end ? 0 : each.index));
        if (at_ring_end) samples.back().point = samples.front().point;
    });
}

Scene with_vertex_inserted(const Scene& scene, Vertex before, Point point) {
    const auto edge_after = [&](Vertex vertex) {
        return scene.segment(scene.paths()[vertex.path].first_segment + vertex.index);
    };
    const auto is_same = [&](Vertex other) {
        return other.index < scene.paths()[other.path].segment_count &&
               have_same_ends(edge_after(other), edge_after(before));
    };
    return with_shared_vertex_changed(scene, before, is_same, [&](Vertex each, std::vector<Sample>& samples) {
        const auto next = samples.begin() + each.index + 1;
        samples.insert(next, {point, (samples[each.index].time_ms + next->time_ms) / 2, 0});
    });
}

Scene with_inner_vertices_deleted(const Scene& scene, RingSection section) {
    return with_shared_section_changed(scene, section, [](auto indices, std::vector<Sample>& samples) {
        std::vector<bool> goes(samples.size());
        for (const std::uint32_t index : indices.subspan(1, indices.size() - 2)) goes[index] = true;
        // The earlier end stays. It may be a ring's first vertex, whose Z the ring's last point has to repeat.
        if (samples[indices.front()].point == samples[indices.back()].point)
            goes[std::max(indices.front(), indices.back())] = true;
        std::vector<Sample> kept;
        for (std::size_t index = 0; index < samples.size(); ++index) {
            if (!goes[index]) kept.push_back(samples[index]);
        }
        samples = std::move(kept);
    });
}

Scene with_inner_vertices_reversed(const Scene& scene, RingSection section) {
    return with_shared_section_changed(scene, section, [](auto indices, std::vector<Sample>& samples) {
        for (std::size_t low = 1, high = indices.size() - 2; low < high; ++low, --high) {
            std::swap(samples[indices[low]].point, samples[indices[high]].point);
            std::swap(samples[indices[low]].position, samples[indices[high]].position);
        }
    });
}

Scene with_path_deleted(const Scene& scene, PathIndex path) {
    return without(scene, scene.paths()[path].origin);
}

Scene with_collapsed_ring_deleted(const Scene& scene, std::size_t ring) {
    return without(scene, scene.collapsed_rings()[ring].origin);
}

Scene with_ring_closed(const Scene& scene, PathIndex path) {
    return with_paths_changed(scene, [&](PathIndex each, std::vector<Sample>& /*samples*/) { return each == path; });
}

bool are_of_one_area(const PathOrigin& a, const PathOrigin& b) {
    return a.polygon && b.polygon && a.place.feature == b.place.feature && a.polygon->geometry == b.polygon->geometry;
}

std::pair<PathIndex, PathIndex> rings_of_part(const Scene& scene, PathIndex ring) {
    const auto continues_part = [&](PathIndex path) {
        const PathOrigin& own = scene.paths()[path].origin;
        const PathOrigin& previous = scene.paths()[path - 1].origin;
        return are_of_one_part(own, previous) && own.polygon->ring > previous.polygon->ring;
    };
    PathIndex first = ring, end = ring + 1;
    while (first > 0 && continues_part(first)) --first;
    while (end < scene.paths().size() && continues_part(end)) ++end;
    return {first, end};
}

Scene with_rings_as_outlines(const Scene& scene) {
    Scene result;
    for (PathIndex path = 0; path < scene.paths().size(); ++path) {
        PathOrigin origin = scene.paths()[path].origin;
        if (scene.is_ring(path) && scene.paths()[path].segment_count > 2)
            origin.polygon = {.geometry = path, .outline = true};
        add_path(result, origin, samples_of(scene, path));
    }
    return result;
}

Scene with_layers(const Scene& scene, std::span<const std::uint32_t> starts) {
    Scene result;
    for (const CollapsedRing& ring : scene.collapsed_rings()) result.add_collapsed_ring(ring);
    for (PathIndex path = 0; path < scene.paths().size(); ++path) {
        PathOrigin origin = scene.paths()[path].origin;
        if (origin.polygon)
            origin.polygon->layer =
                static_cast<std::uint32_t>(std::ranges::lower_bound(starts, origin.place.feature) - starts.begin());
        add_path(result, origin, samples_of(scene, path));
    }
    return result;
}

Scene only_path(const Scene& scene, PathIndex path) {
    Scene result;
    add_path(result, scene.paths()[path].origin, samples_of(scene, path));
    copy_presses(scene, path, result);
    return result;
}

}  // namespace segstep
