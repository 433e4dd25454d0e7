// What lies around one point of a map: the directions in which borders leave it, and which sectors are inside.
#pragma once

#include <algorithm>
#include <vector>

#include "core/exact/side.hpp"

namespace segstep {

inline bool lies_on(const Segment& segment, Point p) {
    return p == segment.start || p == segment.end || (box_of(segment).contains(p) && side(segment, p) == 0);
}

// Orders the directions from a centre by their angle, which is above 0 and at most a full turn.
struct ByAngle {
    Point centre;
    [[nodiscard]] bool in_second_half(Point p) const { return p.y < centre.y || (p.y == centre.y && p.x > centre.x); }
    bool operator()(Point a, Point b) const {
        if (a == b) return false;
        if (in_second_half(a) != in_second_half(b)) return in_second_half(b);
        return side({centre, a}, b) > 0;
    }
};

// Inside is by the even-odd rule.
struct Fan {
    Point centre;
    bool starts_inside = false;  // just above due east
    std::vector<Point> rays;     // by angle

    [[nodiscard]] bool is_inside_before(Point ray) const {
        return is_inside_at(std::ranges::lower_bound(rays, ray, ByAngle{centre}));
    }
    [[nodiscard]] bool is_inside_after(Point ray) const {
        return is_inside_at(std::ranges::upper_bound(rays, ray, ByAngle{centre}));
    }
    [[nodiscard]] bool is_inside_at(std::vector<Point>::const_iterator next) const {
        return starts_inside != ((next - rays.begin()) % 2 == 1);
    }
};

}  // namespace segstep
