// The rings of a map's polygons, indexed so that asking what holds a point costs only the rings around that point.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "core/exact/side.hpp"
#include "core/index/box_tree.hpp"

namespace segstep {

// Consecutive paths: from `begin` up to, but without, `end`.
struct RingRange {
    PathIndex begin = 0;
    PathIndex end = 0;
    [[nodiscard]] bool contains(PathIndex ring) const { return begin <= ring && ring < end; }
};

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

// What lies around one point of a map: the directions in which borders leave it, and which sectors between them are
// inside, by the even-odd rule.
struct Fan {
    Point centre;
    bool starts_inside = false;  // just above due east
    std::vector<Point> rays;     // by angle

    // A fan is made by counting the edges that cross the ray to the east. Only those that meet this box need be added.
    // The rays must be sorted afterwards.
    [[nodiscard]] Box eastward() const { return {centre, {infinity, centre.y}}; }
    void add(const Segment& edge) {
        if (lies_on(edge, centre)) {
            if (edge.start != centre) rays.push_back(edge.start);
            if (edge.end != centre) rays.push_back(edge.end);
        } else if (const bool rises = edge.end.y > centre.y; rises != (edge.start.y > centre.y)) {
            starts_inside ^= (side(edge, centre) > 0) == rises;
        }
    }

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

// Whether two rings belong to different features of one layer, whose insides must not overlap.
bool must_keep_apart(const PathOrigin& a, const PathOrigin& b);

// The scene must outlive this.
class RingIndex {
public:
    RingIndex(const Scene& scene, const Progress* progress);

    [[nodiscard]] RingRange area_of(PathIndex ring) const { return rings_[ring].area; }
    [[nodiscard]] RingRange part_of(PathIndex ring) const { return rings_[ring].part; }  // a shell and its holes

    [[nodiscard]] std::vector<PathIndex> rings_meeting(const Box& box) const;  // by their boxes, in order
    void for_each_border(RingRange rings, const Box& box, const std::function<void(const Segment&)>& visit) const;
    [[nodiscard]] Fan fan_at(Point centre, RingRange rings) const;

    // Whether `inner` lies inside what `outer` bound. It may touch them, but must not cross them or run along them.
    [[nodiscard]] bool holds(RingRange outer, PathIndex inner) const;

private:
    struct Ring {
        Box box;
        RingRange area, part;
        SegmentRange chains;  // in borders_, unless the ring is so small that it is not indexed
    };
    template <class Visit>
    void for_each_ring(RingRange rings, const Box& box, Visit visit) const;
    template <class Visit>
    void for_each_edge(PathIndex ring, const Box& box, Visit visit) const;

    const Scene& scene_;
    std::vector<Ring> rings_;  // by path
    BoxTree boxes_;            // a leaf for each ring, which its first segment stands for
    BoxTree borders_;
};

}  // namespace segstep
