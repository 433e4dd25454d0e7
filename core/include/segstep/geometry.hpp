// Points, segments and boxes, as plain values.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>

namespace segstep {

using PathIndex = std::uint32_t;
using PointIndex = std::uint32_t;
using SegmentIndex = std::uint32_t;
using StepIndex = std::uint64_t;

inline constexpr double infinity = std::numeric_limits<double>::infinity();

struct Point {
    double x = 0;
    double y = 0;
    bool operator==(const Point&) const = default;
};

inline bool is_finite(Point p) {
    return std::isfinite(p.x) && std::isfinite(p.y);
}

struct Segment {
    Point start;
    Point end;
    bool operator==(const Segment&) const = default;
};

// Line 1 is (x1,y1)-(x2,y2), the older segment. Line 2 is (u1,v1)-(u2,v2), the head.
struct Pair {
    Segment line1;
    Segment line2;

    [[nodiscard]] std::array<Point, 4> ends() const { return {line1.start, line1.end, line2.start, line2.end}; }
    bool operator==(const Pair&) const = default;
};

// A closed rectangle, empty until something is added.
struct Box {
    Point min{infinity, infinity};
    Point max{-infinity, -infinity};

    void add(Point p) { add(Box{p, p}); }
    void add(const Box& other) {
        min = {std::min(min.x, other.min.x), std::min(min.y, other.min.y)};
        max = {std::max(max.x, other.max.x), std::max(max.y, other.max.y)};
    }
    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] bool contains(Point p) const { return meets({p, p}); }
    [[nodiscard]] bool meets(const Box& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }
    bool operator==(const Box&) const = default;
};

inline Box box_of(const Segment& s) {
    return {{std::min(s.start.x, s.end.x), std::min(s.start.y, s.end.y)},
            {std::max(s.start.x, s.end.x), std::max(s.start.y, s.end.y)}};
}

}  // namespace segstep
