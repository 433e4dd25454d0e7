#include "core/schedules/loop.hpp"

#include <algorithm>
#include <limits>
#include "core/methods/calculator.hpp"
#include "core/methods/methods.hpp"
#include "core/text/numbers.hpp"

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

Point corner_of(const Evaluation& hit) {
    return hit.point && is_finite(*hit.point) ? *hit.point : hit.given.line2.start;
}

}  // namespace

Loop loop_between(const Scene& scene, const Settings& settings, SegmentIndex older, SegmentIndex head) {
    return loop_at(scene, settings.precision, older, head,
                   evaluate({scene.segment(older), scene.segment(head)}, settings));
}

Loop loop_at(const Scene& scene, Precision precision, SegmentIndex older, SegmentIndex head, const Evaluation& hit) {
    Loop loop{.seg1 = older, .seg2 = head};
    loop.point = corner_of(hit);
    loop.area = area_of(scene, precision, loop);
    return loop;
}

LoopSizer::LoopSizer(const Scene& scene, const Settings& settings, SegmentIndex head)
    : scene_(scene),
      settings_(settings),
      head_(head),
      oldest_(scene.start_of(head)),
      origin_(rounded(scene.points()[oldest_], settings.precision)) {}

bool LoopSizer::is_surely_too_small(SegmentIndex older) {
    if (!(settings_.min_area > 0)) return false;
    const auto from_origin = [&](Point point) {
        const Point offset{point.x - origin_.x, point.y - origin_.y};
        reach_ = std::max({reach_, std::abs(offset.x), std::abs(offset.y)});
        return offset;
    };
    while (oldest_ > scene_.start_of(older) + 1) {
        const Point vertex = from_origin(rounded(scene_.points()[--oldest_], settings_.precision));
        twice_ += cross(vertex.x, vertex.y, oldest_vertex_.x, oldest_vertex_.y);
        oldest_vertex_ = vertex;
    }
    const Point corner = from_origin(corner_of(evaluate({scene_.segment(older), scene_.segment(head_)}, settings_)));
    // Both sums have n terms below 8 * reach^2, and each of their few roundings a term errs by a share of the total.
    const double n = head_ - older + 8;
    const double error =
        16 * n * n * reach_ * reach_ * std::numeric_limits<double>::epsilon() + std::numeric_limits<double>::min();
    return std::abs(twice_ + cross(corner.x, corner.y, oldest_vertex_.x, oldest_vertex_.y)) / 2 + error <
           settings_.min_area;
}

void add_closing_lines(Run& run, const Loop& loop) {
    if (run.lines.empty()) return;
    constexpr std::string_view stage = "The loop";
    run.lines.push_back({.text = "cut the excess",
                         .stage = stage,
                         .meaning = "Cut off what is no part of the loop",
                         .figure = {Figure::Kind::cut}});
    run.lines.push_back({.text = "close the loop",
                         .values = {{"area", loop.area, short_text(loop.area)}},
                         .stage = stage,
                         .meaning = "Close the loop, and find its area",
                         .figure = {Figure::Kind::polygon}});
}

std::vector<Point> polygon_of(const Scene& scene, Precision precision, const Loop& loop) {
    std::vector<Point> polygon{loop.point};
    for (const Point vertex : trail_of(scene, loop)) polygon.push_back(rounded(vertex, precision));
    polygon.push_back(loop.point);
    return polygon;
}

}  // namespace segstep
