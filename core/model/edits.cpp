#include "core/model/edits.hpp"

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

Scene with_path_changed(const Scene& scene, PathIndex changed,
                        const std::function<void(std::vector<Sample>&)>& change) {
    Scene result;
    result.reserve(scene.points().size() + 1);
    for (PathIndex path = 0; path < scene.paths().size(); ++path) {
        std::vector<Sample> samples = samples_of(scene, path);
        if (path == changed) change(samples);
        add_path(result, scene.paths()[path].origin, samples);
    }
    if (result.paths().size() < scene.paths().size()) throw Error("that would shrink the path to a single point");
    return result;
}

bool is_seam(const Scene& scene, Vertex vertex) {
    return scene.is_ring(vertex.path) &&
           (vertex.index == 0 || vertex.index == scene.paths()[vertex.path].segment_count);
}

}  // namespace

Scene with_vertex_moved(const Scene& scene, Vertex vertex, Point to) {
    return with_path_changed(scene, vertex.path, [&](std::vector<Sample>& samples) {
        samples[vertex.index].point = to;
        if (is_seam(scene, vertex)) samples.front().point = samples.back().point = to;
    });
}

Scene with_vertex_deleted(const Scene& scene, Vertex vertex) {
    if (scene.is_ring(vertex.path) && scene.paths()[vertex.path].segment_count <= 3) {
        throw Error("a ring needs at least three vertices");
    }
    return with_path_changed(scene, vertex.path, [&](std::vector<Sample>& samples) {
        const bool seam = is_seam(scene, vertex);
        samples.erase(samples.begin() + (seam ? 0 : vertex.index));
        if (seam) samples.back().point = samples.front().point;
    });
}

Scene with_vertex_inserted(const Scene& scene, Vertex before, Point point) {
    return with_path_changed(scene, before.path, [&](std::vector<Sample>& samples) {
        const auto next = samples.begin() + before.index + 1;
        samples.insert(next, {point, (samples[before.index].time_ms + next->time_ms) / 2, 0});
    });
}

Scene only_path(const Scene& scene, PathIndex path) {
    Scene result;
    add_path(result, scene.paths()[path].origin, samples_of(scene, path));
    return result;
}

}  // namespace segstep
