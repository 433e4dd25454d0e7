#include "core/trace/loop.hpp"

#include "core/methods/formula.hpp"
#include "core/methods/methods.hpp"

namespace segstep {
namespace {

// From the end of the segment that was hit to the head's start.
std::span<const Point> trail_of(const Scene& scene, const Loop& loop) {
    return scene.points().subspan(scene.start_of(loop.seg1) + 1, loop.seg2 - loop.seg1);
}

// Measured from the loop's own point, so that a small loop far from the origin keeps its digits.
double area_of(const Scene& scene, Precision precision, const Loop& loop) {
    double twice = 0;
    Point from;
    for (const Point stored : trail_of(scene, loop)) {
        const Point vertex = rounded(stored, precision);
        const Point to{vertex.x - loop.point.x, vertex.y - loop.point.y};
        twice += cross(from.x, from.y, to.x, to.y);
        from = to;
    }
    return std::abs(twice) / 2;
}

}  // namespace

Loop loop_between(const Scene& scene, const Settings& settings, SegmentIndex older, SegmentIndex head) {
    const Evaluation hit = evaluate({scene.segment(older), scene.segment(head)}, settings);
    Loop loop{.seg1 = older, .seg2 = head};
    loop.point = hit.point && is_finite(*hit.point) ? *hit.point : hit.given.line2.start;
    loop.area = area_of(scene, settings.precision, loop);
    return loop;
}

std::vector<Point> polygon_of(const Scene& scene, Precision precision, const Loop& loop) {
    std::vector<Point> polygon{loop.point};
    for (const Point vertex : trail_of(scene, loop)) polygon.push_back(rounded(vertex, precision));
    polygon.push_back(loop.point);
    return polygon;
}

}  // namespace segstep
