#include "core/crossings/feature_at.hpp"

#include <cmath>

#include "core/crossings/ring_index.hpp"
#include "core/model/edits.hpp"

namespace segstep {
namespace {

// For one point, going through the edges is quicker than making an index of them.
Fan fan_of_ring(const Scene& scene, PathIndex ring, Point centre) {
    Fan fan{.centre = centre};
    const auto points = scene.points_of(ring);
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (const Segment edge{points[i - 1], points[i]}; box_of(edge).meets(fan.eastward())) fan.add(edge);
    }
    return fan;
}

bool polygon_holds(const Scene& scene, PathIndex shell, Point point) {
    if (const Fan fan = fan_of_ring(scene, shell, point); !fan.starts_inside || !fan.rays.empty()) return false;
    const PathIndex end = rings_of_part(scene, shell).second;
    for (PathIndex hole = shell + 1; hole < end; ++hole) {
        if (const Fan fan = fan_of_ring(scene, hole, point); fan.starts_inside || !fan.rays.empty()) return false;
    }
    return true;
}

// Measuring from the first vertex keeps the digits of a small ring that lies far from the origin.
double doubled_area(std::span<const Point> ring) {
    const Point from = ring.front();
    double sum = 0;
    for (std::size_t i = 2; i < ring.size(); ++i)
        sum += (ring[i - 1].x - from.x) * (ring[i].y - from.y) - (ring[i - 1].y - from.y) * (ring[i].x - from.x);
    return std::abs(sum);
}

}  // namespace

std::optional<PathIndex> polygon_at(const Scene& scene, Point point) {
    if (!scene.bounds().contains(point)) return std::nullopt;
    std::optional<PathIndex> smallest;
    double smallest_area = infinity;
    for (PathIndex path = 0; path < scene.paths().size(); ++path) {
        const auto& polygon = scene.paths()[path].origin.polygon;
        if (!polygon || polygon->ring != 1 || !polygon_holds(scene, path, point)) continue;
        const double area = doubled_area(scene.points_of(path));
        if (!smallest || area < smallest_area) smallest = path;
        smallest_area = std::min(smallest_area, area);
    }
    return smallest;
}

}  // namespace segstep
