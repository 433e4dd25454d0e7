#include "core/exact/extents.hpp"

#include "core/exact/rational.hpp"
#include "core/exact/shape_distance.hpp"

namespace segstep {
namespace {

// Shares of a segment: 0 is its start and 1 its end. A missing bound is infinite.
struct Shares {
    std::optional<Rational> low, high;

    [[nodiscard]] bool holds(const Rational& share) const {
        return (!low || *low <= share) && (!high || share <= *high);
    }
    [[nodiscard]] bool ends_at(const Rational& share) const { return low == share || high == share; }
};

Shares shares_of(Extent extent) {
    Shares shares;
    if (extent != Extent::line) shares.low = 0;
    if (extent == Extent::segment) shares.high = 1;
    return shares;
}

// The share at which `p` lies. It must be on the line through `s`.
Rational share_along(const RationalSegment& s, const RationalPoint& p) {
    return s.start.x != s.end.x ? Rational((p.x - s.start.x) / (s.end.x - s.start.x))
                                : Rational((p.y - s.start.y) / (s.end.y - s.start.y));
}

Truth of_point(Point point, const Segment& line, Extent extent) {
    const RationalSegment s = rational(line);
    const bool on = line.start == line.end ? point == line.start
                                           : rational_side(s, rational(point)) == 0 &&
                                                 shares_of(extent).holds(share_along(s, rational(point)));
    return on ? Truth{Relation::touch, point} : Truth{};
}

// Line 1's shares are carried over to line 2, and cut down to what that has.
Truth on_one_line(const RationalSegment& a, const Shares& of_a, const RationalSegment& b, Shares common) {
    const Rational start = share_along(b, a.start), end = share_along(b, a.end);
    Shares carried{of_a.low ? std::optional(start) : std::nullopt, of_a.high ? std::optional(end) : std::nullopt};
    if (end < start) std::swap(carried.low, carried.high);
    if (carried.low && (!common.low || *common.low < *carried.low)) common.low = carried.low;
    if (carried.high && (!common.high || *carried.high < *common.high)) common.high = carried.high;
    const int width = common.low && common.high ? cmp(*common.high, *common.low) : 1;
    if (width < 0) return {};
    const Rational nearest = common.holds(0) ? Rational(0) : common.low && *common.low > 0 ? *common.low : *common.high;
    return {width == 0 ? Relation::touch : Relation::overlap, nearest_point(point_along(b, nearest))};
}

}  // namespace

Truth truth_of(const Pair& pair, Extent line1, Extent line2) {
    if (pair.line1.start == pair.line1.end) return of_point(pair.line1.start, pair.line2, line2);
    if (pair.line2.start == pair.line2.end) return of_point(pair.line2.start, pair.line1, line1);
    const RationalSegment a = rational(pair.line1), b = rational(pair.line2);
    const Shares of_a = shares_of(line1), of_b = shares_of(line2);
    const Rational o1 = rational_side(a, b.start), d = rational_side(a, b.end) - o1;
    if (d == 0) return o1 == 0 ? on_one_line(a, of_a, b, of_b) : Truth{};
    const Rational t = rational_side(b, a.start) / d, u = -o1 / d;
    if (!of_a.holds(t) || !of_b.holds(u)) return {};
    return {of_a.ends_at(t) || of_b.ends_at(u) ? Relation::touch : Relation::cross, nearest_point(point_along(a, t))};
}

std::optional<Point> true_point(const Step& step) {
    if (step.verdict == Verdict::invalid) return std::nullopt;
    return step.shapes ? shared_point_of(*step.shapes) : common_point(step.given, step.settings);
}

}  // namespace segstep
