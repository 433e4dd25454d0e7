#include "core/exact/meeting_point.hpp"

#include <algorithm>
#include <cmath>

#include "core/exact/rational.hpp"
#include "core/exact/side.hpp"

namespace segstep {
namespace {

struct Interval {
    double low;
    double high;
};

// Bounds on the absolute value of side()'s cross product.
Interval distance_bounds(const Segment& line, Point p) {
    const double left = (line.end.x - line.start.x) * (p.y - line.start.y),
                 right = (line.end.y - line.start.y) * (p.x - line.start.x);
    const double error = 2 * side_relative_error * (std::abs(left) + std::abs(right)) + side_absolute_error;
    return {std::max(std::abs(left - right) - error, 0.0), std::abs(left - right) + error};
}

}  // namespace

// The point divides line 1 as its ends' distances from line 2 do. Where anything overflows, the boxes alone bound it.
MeetingPoint::MeetingPoint(const Pair& crossing) : crossing_(crossing) {
    const auto& [start, end] = crossing.line1;
    const Interval from = distance_bounds(crossing.line2, start), to = distance_bounds(crossing.line2, end);
    const Interval share{from.low / (from.low + to.high), from.high / (from.high + to.low)};
    const Box first = box_of(crossing.line1), second = box_of(crossing.line2);
    for (const auto axis : {&Point::x, &Point::y}) {
        double &low = bounds_.min.*axis, &high = bounds_.max.*axis;
        low = std::max(first.min.*axis, second.min.*axis);
        high = std::min(first.max.*axis, second.max.*axis);
        const double run = end.*axis - start.*axis;
        const double error = 0x1p-49 * (std::abs(start.*axis) + std::abs(run)) + side_absolute_error;
        if (!std::isfinite(from.high + to.high) || !std::isfinite(error)) continue;
        const double a = start.*axis + share.low * run, b = start.*axis + share.high * run;
        low = std::max(low, std::min(a, b) - error);
        high = std::min(high, std::max(a, b) + error);
    }
}

auto MeetingPoint::exactly() const {
    return bounds_.min == bounds_.max ? rational(bounds_.min) : rational_crossing(crossing_);
}

Point MeetingPoint::nearby() const {
    return bounds_.min == bounds_.max ? bounds_.min : nearest_point(exactly());
}

int MeetingPoint::side_of(const Segment& line) const {
    if (bounds_.min == bounds_.max) return side(line, bounds_.min);
    const bool rises = (line.start.x < line.end.x) == (line.start.y < line.end.y);
    const int one = side(line, {bounds_.min.x, rises ? bounds_.max.y : bounds_.min.y});
    const int other = side(line, {bounds_.max.x, rises ? bounds_.min.y : bounds_.max.y});
    return one == other ? one : sgn(rational_side(rational(line), exactly()));
}

std::strong_ordering MeetingPoint::compare_close(const MeetingPoint& other) const {
    if (bounds_.min.x == bounds_.max.x && other.bounds_.min.x == other.bounds_.max.x) {
        if (bounds_.max.y < other.bounds_.min.y) return std::strong_ordering::less;
        if (other.bounds_.max.y < bounds_.min.y) return std::strong_ordering::greater;
        if (bounds_.min == bounds_.max && bounds_ == other.bounds_) return std::strong_ordering::equal;
    }
    const RationalPoint a = exactly(), b = other.exactly();
    return (a.x != b.x ? cmp(a.x, b.x) : cmp(a.y, b.y)) <=> 0;
}

int turn_between(const Pair& pair) {
    const auto& [a, b] = pair;
    const double left = (a.end.x - a.start.x) * (b.end.y - b.start.y),
                 right = (a.end.y - a.start.y) * (b.end.x - b.start.x);
    const double error = side_relative_error * (std::abs(left) + std::abs(right)) + side_absolute_error;
    if (std::abs(left - right) > error) return left > right ? 1 : -1;
    const double exact = cross_of_directions(pair);
    return exact > 0 ? 1 : exact < 0 ? -1 : 0;
}

}  // namespace segstep
