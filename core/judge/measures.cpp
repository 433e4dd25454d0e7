#include "core/judge/measures.hpp"

#include <algorithm>
#include <cmath>

#include "core/exact/distance.hpp"
#include "core/exact/portable.hpp"
#include "core/exact/side.hpp"

namespace segstep {
namespace {

double run_of(const Segment& s, Axis axis) {
    return along(axis, s.end) - along(axis, s.start);
}

// From a point whose cross product with the segment is `side`, which keeps its digits when the point is very near.
double distance_to(const Segment& s, Point p, double side) {
    const double length = length_of(s);
    const double share = ((p.x - s.start.x) * run_of(s, Axis::x) + (p.y - s.start.y) * run_of(s, Axis::y)) / length;
    if (share > 0 && share < length) return std::abs(side) / length;
    return std::min(length_of({p, s.start}), length_of({p, s.end}));
}

}  // namespace

double length_of(const Segment& segment) {
    return portable::hypot(run_of(segment, Axis::x), run_of(segment, Axis::y));
}

Point point_along(const Segment& segment, double share) {
    return {std::lerp(segment.start.x, segment.end.x, share), std::lerp(segment.start.y, segment.end.y, share)};
}

bool has_whole_numbers(const Pair& pair, double largest) {
    return std::ranges::all_of(numbers_of(pair),
                               [=](double value) { return value == std::round(value) && std::abs(value) <= largest; });
}

Arrangement arrangement_of(const Pair& pair) {
    const auto& [a, b] = pair;
    if (a.start == a.end || b.start == b.end) return Arrangement::zero_length;
    if (side(a, b.start) == 0 && side(a, b.end) == 0) return Arrangement::collinear;
    if (cross_of_directions(pair) == 0) return Arrangement::parallel;
    return relation_of(pair) == Relation::touch ? Arrangement::touch : Arrangement::general;
}

bool is_along(Axis axis, const Segment& segment) {
    return run_of(segment, axis) != 0 && run_of(segment, axis == Axis::x ? Axis::y : Axis::x) == 0;
}

bool touches_with(const Pair& pair, std::size_t end) {
    const Segment& other = end < 2 ? pair.line2 : pair.line1;
    return box_of(other).contains(pair.ends()[end]) && side(other, pair.ends()[end]) == 0;
}

std::size_t count_special_features(const Pair& pair) {
    const Arrangement arrangement = arrangement_of(pair);
    if (arrangement != Arrangement::general && arrangement != Arrangement::touch) return 1;
    std::size_t along_axes = 0, touching = 0;
    for (const Segment& line : {pair.line1, pair.line2})
        along_axes += is_along(Axis::x, line) || is_along(Axis::y, line) ? 1 : 0;
    for (std::size_t end = 0; end < pair.ends().size() && arrangement == Arrangement::touch; ++end)
        touching += touches_with(pair, end) ? 1 : 0;
    const std::size_t shared_end = touching > 1 ? 1 : 0;
    return along_axes + touching + shared_end;
}

Measures::Measures(const Pair& pair) : cross(cross_of_directions(pair)), clearance(infinity) {
    longer = std::max(length_of(pair.line1), length_of(pair.line2));
    shorter = std::min(length_of(pair.line1), length_of(pair.line2));
    const auto ends = pair.ends();
    for (std::size_t i = 0; i < ends.size(); ++i) {
        const Segment& other = i < 2 ? pair.line2 : pair.line1;
        magnitude = std::max({magnitude, std::abs(ends[i].x), std::abs(ends[i].y)});
        sides[i] = side_value(other, ends[i]);
        clearance = std::min(clearance, distance_to(other, ends[i], sides[i]));
    }
    if (cross == 0) return;
    sine = std::abs(cross) / longer / shorter;
    const std::array margins{sides[0] / cross, -sides[1] / cross, -sides[2] / cross, sides[3] / cross};
    t = margins[0];
    u = margins[2];
    closest_end = static_cast<std::size_t>(std::ranges::min_element(margins) - margins.begin());
    margin = margins[closest_end];
}

// Each limit keeps a pair clear of one thing that code commonly gets wrong. They are wide enough for most pairs of
// small whole numbers to pass.
bool is_plain(const Pair& pair) {
    constexpr double steepest_slope = 12;     // about 5 degrees from either axis
    constexpr double least_sine = 0.15;       // about 9 degrees from parallel
    constexpr double most_length_ratio = 8;   // so that both segments have one size
    constexpr double most_lengths_away = 16;  // from the origin, which costs 4 bits
    constexpr double least_margin = 0.04;     // from the crossing to an end, as a share of the segment
    for (const Segment& line : {pair.line1, pair.line2}) {
        const double dx = std::abs(run_of(line, Axis::x)), dy = std::abs(run_of(line, Axis::y));
        if (!(dx * steepest_slope > dy && dy * steepest_slope > dx)) return false;
    }
    const Measures m(pair);
    const auto is_clear = [](double share) {
        return std::abs(share) > least_margin && std::abs(share - 1) > least_margin;
    };
    return m.sine > least_sine && m.shorter * most_length_ratio > m.longer &&
           m.magnitude < most_lengths_away * m.shorter && is_clear(m.t) && is_clear(m.u);
}

double least_clear_distance(const Measures& measures, Precision precision) {
    constexpr double least_visible_share = 1e-3;
    return std::max(measures.shorter * least_visible_share, ulps_of_rounding * ulp_at(measures.magnitude, precision));
}

bool is_clear(const Pair& pair, Precision precision) {
    const Measures m(pair);
    return m.clearance > least_clear_distance(m, precision);
}

bool has_segment_near_axis(const Pair& pair) {
    constexpr double least_slant = 1.0 / 32;  // its range on one axis is then 5 bits narrower than on the other
    return std::ranges::any_of(std::array{pair.line1, pair.line2}, [](const Segment& line) {
        const double dx = std::abs(run_of(line, Axis::x)), dy = std::abs(run_of(line, Axis::y));
        return std::min(dx, dy) < least_slant * std::max(dx, dy);
    });
}

// The longer segment gives the line, and an error in its ends grows with the distance from them.
bool is_nearly_collinear(const Pair& pair, Precision precision) {
    const Measures m(pair);
    if (m.shorter == 0) return false;
    const std::size_t first = length_of(pair.line1) < length_of(pair.line2) ? 0 : 2;
    const double distance = std::max(std::abs(m.sides[first]), std::abs(m.sides[first + 1])) / m.longer;
    return distance <= ulps_of_rounding * ulp_at(m.magnitude, precision) * (1 + m.clearance / m.longer) &&
           distance <= m.shorter / ulps_of_rounding;
}

double distance_from_lines(const Pair& pair) {
    const Measures m(pair);
    double least = m.clearance;
    for (std::size_t end = 0; end < m.sides.size(); ++end) {
        const double length = length_of(end < 2 ? pair.line2 : pair.line1);
        if (length > 0) least = std::min(least, std::abs(m.sides[end]) / length);
    }
    return least;
}

// Coordinates are off by a share of their magnitude. Formulas that multiply them before they subtract lose that ratio
// once more, a narrow angle spreads the error along the lines, and a steep slope spreads it along y.
double reach_of_rounding(const Pair& pair, double unit_roundoff) {
    const Measures m(pair);
    double steepness = 1;
    for (const Segment& line : {pair.line1, pair.line2}) {
        if (!is_along(Axis::y, line))
            steepness = std::max(steepness, std::abs(run_of(line, Axis::y) / run_of(line, Axis::x)));
    }
    const double distance = m.shorter > 0 ? std::max(m.magnitude / m.shorter, 1.0) : 1;
    constexpr double roundings = 16;  // no usual formula has more operations than this on the way to its crossing
    return roundings * unit_roundoff * m.magnitude * std::max(distance, steepness) / (m.sine > 0 ? m.sine : 1);
}

// Near an end; or, for tests that hold the crossing against each segment's box, near a side of a flat box.
bool is_within_rounding(const Pair& pair, double reach) {
    const Measures m(pair);
    if (m.clearance <= reach) return true;
    if (m.cross == 0 || m.margin < 0) return false;
    const auto slack = [](const Segment& line, double share) {
        return std::min(share, 1 - share) * std::min(std::abs(run_of(line, Axis::x)), std::abs(run_of(line, Axis::y)));
    };
    return std::min(slack(pair.line1, m.t), slack(pair.line2, m.u)) <= reach;
}

bool nears_end_of_range(const Pair& pair, double roundoff) {
    const Measures m(pair);
    const double limit = roundoff > unit_roundoff(Precision::f64) ? 0x1p126 : 0x1p1022;
    const double finest = m.clearance > 0 ? std::min(m.clearance, m.shorter) : m.shorter;
    const auto squared = [](double x) { return x * x; };
    return squared(squared(2 * m.magnitude)) > limit || (finest > 0 && squared(finest * m.shorter) < 1 / limit);
}

// A thousandth of the pair cannot be seen. Code that cuts both coordinates to whole numbers is off by up to sqrt(2)
// more.
double point_allowance(double size_of_pair, bool whole_numbers) {
    return size_of_pair / 1000 + (whole_numbers ? 1.5 : 0);
}

double unit_roundoff(Precision precision) {
    return precision == Precision::f32 ? 0x1p-24 : 0x1p-53;
}

}  // namespace segstep
