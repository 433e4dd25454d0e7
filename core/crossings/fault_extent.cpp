// How much of a map has to be seen to understand a fault.
#include <algorithm>
#include <cmath>

#include "core/crossings/contacts.hpp"

namespace segstep {
namespace {

// A fault is often far smaller than its edges. This reaches the two nearest ends, unless the first would be lost.
Box box_around(const Pair& pair, Point centre) {
    double nearest = infinity, second = infinity;
    for (const Point end : pair.ends()) {
        const double away = std::max(std::abs(end.x - centre.x), std::abs(end.y - centre.y));
        if (away == 0 || away == nearest) continue;
        second = std::min(second, std::max(nearest, away));
        nearest = std::min(nearest, away);
    }
    const double reach = std::min(std::isfinite(second) ? second : nearest, 12 * nearest);
    return {{centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach}};
}

}  // namespace

Box box_of_fault(const Scene& scene, const Contact& fault) {
    const Point centre = point_of(scene, fault);
    if (!fault.is_of_whole_ring())
        return box_around({scene.segment(fault.crossing.seg1), scene.segment(fault.crossing.seg2)}, centre);
    if (fault.collapsed_ring) {
        double reach = infinity;  // to the nearest vertex
        for (const Point point : scene.points()) {
            if (point != centre)
                reach = std::min(reach, std::max(std::abs(point.x - centre.x), std::abs(point.y - centre.y)));
        }
        return {{centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach}};
    }
    Box box;
    for (const Point point : scene.points_of(*fault.misplaced_ring)) box.add(point);
    // The other ring is shown too, unless this one would be lost beside it.
    Box both = box;
    for (const SegmentIndex segment : {fault.crossing.seg1, fault.crossing.seg2}) {
        for (const Point point : scene.points_of(scene.path_of(segment))) both.add(point);
    }
    const auto size = [](const Box& each) { return std::max(each.max.x - each.min.x, each.max.y - each.min.y); };
    return size(both) < 20 * size(box) ? both : box;
}

}  // namespace segstep
