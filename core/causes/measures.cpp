#include "core/causes/measures.hpp"

#include <algorithm>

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

Pair pair_from(const std::array<Point, 4>& ends) {
    return {{ends[0], ends[1]}, {ends[2], ends[3]}};
}

Pair scaled(const Pair& pair, double factor) {
    auto ends = pair.ends();
    for (Point& end : ends) end = {end.x * factor, end.y * factor};
    return pair_from(ends);
}

Pair shifted(const Pair& pair, Point by) {
    auto ends = pair.ends();
    for (Point& end : ends) end = {end.x + by.x, end.y + by.y};
    return pair_from(ends);
}

double length_of(const Segment& segment) {
    return portable::hypot(run_of(segment, Axis::x), run_of(segment, Axis::y));
}

Shape shape_of(const Pair& pair) {
    const auto& [a, b] = pair;
    if (a.start == a.end || b.start == b.end) return Shape::zero_length;
    if (side(a, b.start) == 0 && side(a, b.end) == 0) return Shape::collinear;
    if (cross_of_directions(pair) == 0) return Shape::parallel;
    return relation_of(pair) == Relation::touch ? Shape::touch : Shape::general;
}

bool is_along(Axis axis, const Segment& segment) {
    return run_of(segment, axis) != 0 && run_of(segment, axis == Axis::x ? Axis::y : Axis::x) == 0;
}

bool touches_with(const Pair& pair, std::size_t end) {
    const Segment& other = end < 2 ? pair.line2 : pair.line1;
    return box_of(other).contains(pair.ends()[end]) && side(other, pair.ends()[end]) == 0;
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

bool is_plain(const Pair& pair) {
    for (const Segment& line : {pair.line1, pair.line2}) {
        const double dx = std::abs(run_of(line, Axis::x)), dy = std::abs(run_of(line, Axis::y));
        if (!(dx * 12 > dy && dy * 12 > dx)) return false;
    }
    const Measures m(pair);
    const auto is_clear = [](double share) { return std::abs(share) > 0.04 && std::abs(share - 1) > 0.04; };
    return m.sine > 0.15 && m.shorter * 8 > m.longer && m.magnitude < 16 * m.shorter && is_clear(m.t) && is_clear(m.u);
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
    return 16 * unit_roundoff * m.magnitude * std::max(distance, steepness) / (m.sine > 0 ? m.sine : 1);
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

double unit_roundoff(Precision precision) {
    return precision == Precision::f32 ? 0x1p-24 : 0x1p-53;
}

}  // namespace segstep
