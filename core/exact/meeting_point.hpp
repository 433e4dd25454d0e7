// A point that may have no coordinates in doubles: where two segments cross. Its bounds settle most questions.
#pragma once

#include <compare>

#include "segstep/geometry.hpp"

namespace segstep {

class MeetingPoint {
public:
    explicit MeetingPoint(Point point) : bounds_{point, point} {}
    explicit MeetingPoint(const Pair& crossing);  // the relation must be `cross`

    [[nodiscard]] Point nearby() const;
    [[nodiscard]] int side_of(const Segment& line) const;  // as side() has it

    // By x, and then by y.
    std::strong_ordering operator<=>(const MeetingPoint& other) const {
        if (bounds_.max.x < other.bounds_.min.x) return std::strong_ordering::less;
        return other.bounds_.max.x < bounds_.min.x ? std::strong_ordering::greater : compare_close(other);
    }
    bool operator==(const MeetingPoint& other) const { return std::is_eq(*this <=> other); }

private:
    [[nodiscard]] std::strong_ordering compare_close(const MeetingPoint& other) const;
    [[nodiscard]] auto exactly() const;

    Box bounds_;
    Pair crossing_;  // unless the bounds are one point
};

// The sign of the turn from line 1's direction to line 2's.
int turn_between(const Pair& pair);

}  // namespace segstep
