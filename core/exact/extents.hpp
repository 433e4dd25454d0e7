// How two segments, rays or whole lines lie. Two equal points are a point, whatever their extent.
#pragma once

#include <optional>

#include "segstep/step.hpp"

namespace segstep {

inline bool are_segments(const Settings& settings) {
    return settings.line1 == Extent::segment && settings.line2 == Extent::segment;
}

struct Truth {
    Relation relation = Relation::apart;
    std::optional<Point> point;  // of an overlap, its point nearest line 2's start
};
Truth truth_of(const Pair& pair, Extent line1, Extent line2);

inline Relation relation_of(const Pair& pair, const Settings& settings) {
    return are_segments(settings) ? relation_of(pair) : truth_of(pair, settings.line1, settings.line2).relation;
}

inline std::optional<Point> common_point(const Pair& pair, const Settings& settings) {
    return are_segments(settings) ? common_point(pair) : truth_of(pair, settings.line1, settings.line2).point;
}

}  // namespace segstep
