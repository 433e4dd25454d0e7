// Points, segments, circles and capsules meet if their cores are no further apart than the sum of their radii. A core
// is what is left without the radius: a point or a segment.
#include <fmt/format.h>

#include "core/model/shape_text.hpp"
#include "core/shape_methods/row.hpp"
#include "core/shape_methods/squared_distance.hpp"
#include "core/text/numbers.hpp"

namespace segstep::shape_tests {
namespace {

Diagram::Part core_part(const ShapePair& pair, std::size_t which, std::string label = {}) {
    return {segment_shape(pair[which].points().front(), pair[which].points().back()), tint_of_shape(which),
            std::move(label)};
}

Diagram direction_diagram(const ShapePair& pair, std::size_t which, Point along_it) {
    return {"The way along the segment",
            fmt::format("From its start to its end, {} runs {} in x and {} in y.", called(pair.kinds(), which),
                        value_in_words(along_it.x), value_in_words(along_it.y)),
            {core_part(pair, which, "ex, ey = " + short_text(along_it))}};
}

Diagram share_diagram(const ShapePair& pair, std::size_t which, double t, bool is_clamped) {
    const Point start = pair[which].points()[0], end = pair[which].points()[1];
    const Point foot{start.x + t * (end.x - start.x), start.y + t * (end.y - start.y)};
    const std::string words =
        start == end ? "The segment has no length, so its start is taken, and nothing is divided by zero."
        : is_clamped ? fmt::format("Beyond an end, the nearest point is that end. Kept between 0 and 1, t is {}.",
                                   value_in_words(t))
                     : fmt::format(
                           "Dropped at a right angle onto the segment's line, the point lands at t = {}, where "
                           "the start is 0 and the end is 1.",
                           short_text(t));
    return {is_clamped ? "Stay on the segment" : "How far along it is nearest",
            words,
            {{point_shape(foot), Diagram::Tint::plain, "t = " + short_text(t)},
             {segment_shape(start, foot), Diagram::Tint::plain, "", true},
             core_part(pair, which),
             {point_shape(start), tint_of_shape(which), "0"},
             {point_shape(end), tint_of_shape(which), "1"},
             {segment_shape(pair[1 - which].points()[0], foot), Diagram::Tint::plain, "", true}}};
}

Diagram nearest_diagram(const ShapePair& pair, std::size_t which, Point nearest) {
    return {"The nearest point",
            fmt::format("That share of the way along is {}. From here on, it is a test of two points.",
                        short_text(nearest)),
            {{point_shape(nearest), Diagram::Tint::plain, "nx, ny = " + short_text(nearest)}, core_part(pair, which)}};
}

Diagram cores_cross_diagram(const ShapePair& pair, bool cross) {
    return {"Do the two segments cross?",
            cross ? "Each has an end on either side of the other, so they cross, and no distance is needed."
                  : "They do not, so they are nearest at one of the four ends.",
            {core_part(pair, 0, "AB"), core_part(pair, 1, "CD")}};
}

Diagram end_distance_diagram(const ShapePair& pair, std::size_t end, Point nearest, double own, double least) {
    const std::size_t which = end / 2;
    const Point from = pair[which].points()[end % 2];
    return {fmt::format("From {} to {}", "ABCD"[end], which == 0 ? "CD" : "AB"),
            fmt::format("Its nearest point is {}, at a squared distance of {}. The least so far is {}.",
                        short_text(nearest), value_in_words(own), value_in_words(least)),
            {{segment_shape(from, nearest), Diagram::Tint::plain, "squared: " + short_text(own)},
             {point_shape(from), tint_of_shape(which), std::string(1, "ABCD"[end])},
             {point_shape(nearest)},
             core_part(pair, 0),
             core_part(pair, 1)}};
}

template <class T>
struct CoreGap {
    NumberPair<T> from, to;
    T d2;
};

// `which` is the shape that has the segment.
template <class Calculator, class T = typename Calculator::Number>
CoreGap<T> gap_to_segment(Calculator& calc, const ShapePair& pair, std::size_t which, Point point) {
    const auto p = input_point(calc, "px", "py", point);
    const auto start = input_point(calc, "x1", "y1", pair[which].points()[0]);
    const auto end = input_point(calc, "x2", "y2", pair[which].points()[1]);
    const T zero(0), one(1);

    calc.stage("The nearest point of the segment");
    const NumberPair<T> e{end.x - start.x, end.y - start.y};
    calc.let_several("ex = x2-x1, ey = y2-y1", {{"ex", e.x}, {"ey", e.y}});
    calc.explain(direction_diagram, pair, which, e);
    const T length2 = e.x * e.x + e.y * e.y;
    T t = length2 > zero ? calc.let("t", "((px-x1)*ex + (py-y1)*ey) / (ex*ex + ey*ey)",
                                    ((p.x - start.x) * e.x + (p.y - start.y) * e.y) / length2)
                         : calc.let("t", "0", zero);
    calc.explain(share_diagram, pair, which, t, false);
    t = calc.let("t", "clamp(t, 0, 1)", clamped(t, zero, one));
    calc.explain(share_diagram, pair, which, t, true);
    const NumberPair<T> nearest{start.x + t * e.x, start.y + t * e.y};
    calc.let_several("nx = x1 + t*ex, ny = y1 + t*ey", {{"nx", nearest.x}, {"ny", nearest.y}});
    calc.explain(nearest_diagram, pair, which, nearest);
    return {p, nearest, squared_distance(calc, p, nearest, "nx-px", "ny-py")};
}

template <class T>
bool has_ends_on_both_sides(const Shape& line, const Shape& other) {
    const auto a = numbers_at<T>(line.points()[0]), b = numbers_at<T>(line.points()[1]);
    const auto side = [&](const NumberPair<T>& p) { return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x); };
    const T first = side(numbers_at<T>(other.points()[0])), second = side(numbers_at<T>(other.points()[1])), zero(0);
    return (first < zero && second > zero) || (first > zero && second < zero);
}

// The segments do not cross. Each end takes one line, which does all that gap_to_segment() shows.
template <class Calculator, class T = typename Calculator::Number>
CoreGap<T> gap_between_segments(Calculator& calc, const ShapePair& pair) {
    constexpr std::array formulas{"dist2(A, CD)", "min(d2, dist2(B, CD))", "min(d2, dist2(C, AB))",
                                  "min(d2, dist2(D, AB))"};
    calc.stage("The least distance, squared");
    SilentCalculator<T> silent;
    std::optional<CoreGap<T>> least;
    for (std::size_t end = 0; end < formulas.size(); ++end) {
        const CoreGap<T> gap = gap_to_segment(silent, pair, 1 - end / 2, pair[end / 2].points()[end % 2]);
        if (!least || gap.d2 < least->d2) least = gap;
        calc.let("d2", formulas[end], least->d2);
        calc.explain(end_distance_diagram, pair, end, gap.to, gap.d2, least->d2);
    }
    return *least;
}

template <class Calculator, class T = typename Calculator::Number>
CoreGap<T> gap_between_cores(Calculator& calc, const ShapePair& pair) {
    const std::span<const Point> first = pair.first.points(), second = pair.second.points();
    if (first.size() == 2 && second.size() == 2) return gap_between_segments(calc, pair);
    if (first.size() == 2) return gap_to_segment(calc, pair, 0, second[0]);
    if (second.size() == 2) return gap_to_segment(calc, pair, 1, first[0]);
    const auto from = input_point(calc, "x1", "y1", first[0]), to = input_point(calc, "x2", "y2", second[0]);
    return {from, to, squared_distance(calc, from, to, "x2-x1", "y2-y1")};
}

struct Distance {
    static constexpr Method id = Method::distance;
    static constexpr std::string_view summary = "the nearest points, and the sum of the radii";
    static constexpr std::string_view pairs = "any two of point, segment, circle and capsule, except two segments";
    static constexpr ShapeKinds example{ShapeKind::circle, ShapeKind::circle};

    static bool takes(const ShapePair& pair) {
        const auto fits = [](ShapeKind kind) { return kind <= ShapeKind::segment || has_radius(kind); };
        return fits(pair.first.kind()) && fits(pair.second.kind()) && pair.kinds() != two_segments;
    }

    template <class Calculator>
    static bool compute(Calculator& calc, const ShapePair& pair) {
        using T = typename Calculator::Number;
        if (pair.first.points().size() == 2 && pair.second.points().size() == 2) {
            calc.stage("The two segments");
            const bool cross = calc.test("cross(AB, CD)", has_ends_on_both_sides<T>(pair.first, pair.second) &&
                                                              has_ends_on_both_sides<T>(pair.second, pair.first));
            calc.explain(cores_cross_diagram, pair, cross);
            if (cross) return true;
        }
        const CoreGap<T> gap = gap_between_cores(calc, pair);
        calc.stage("The test");
        const T reach = calc.input("ra", pair.first.radius()) + calc.input("rb", pair.second.radius());
        const T r2 = calc.let("r2", "(ra+rb)*(ra+rb)", reach * reach);
        calc.explain(reach_diagram, gap.from, reach, r2, true);
        const bool hit = calc.test("d2 <= r2", gap.d2 <= r2);
        calc.explain(within_reach_diagram, gap.from, gap.to, reach, gap.d2, r2);
        return hit;
    }

    static constexpr std::string_view source =
        R"(    // From the point at p to the core of s, which is a point or a segment.
    const auto dist2 = [](const Real* p, const std::vector<Real>& s) {
        const Real ex = s.size() < 4 ? 0 : s[2] - s[0], ey = s.size() < 4 ? 0 : s[3] - s[1];
        const Real length2 = ex * ex + ey * ey;
        Real t = length2 > 0 ? ((p[0] - s[0]) * ex + (p[1] - s[1]) * ey) / length2 : 0;
        t = t < 0 ? 0 : t > 1 ? 1 : t;
        const Real dx = s[0] + t * ex - p[0], dy = s[1] + t * ey - p[1];
        return dx * dx + dy * dy;
    };
    const auto straddles = [](const std::vector<Real>& s, const std::vector<Real>& o) {
        const Real first = (s[2] - s[0]) * (o[1] - s[1]) - (s[3] - s[1]) * (o[0] - s[0]);
        const Real second = (s[2] - s[0]) * (o[3] - s[1]) - (s[3] - s[1]) * (o[2] - s[0]);
        return (first < 0 && second > 0) || (first > 0 && second < 0);
    };
    const Real reach = (a.size() % 2 == 1 ? a.back() : 0) + (b.size() % 2 == 1 ? b.back() : 0);
    if (a.size() < 4) return dist2(&a[0], b) <= reach * reach;
    if (b.size() < 4) return dist2(&b[0], a) <= reach * reach;
    if (straddles(a, b) && straddles(b, a)) return true;
    return std::min({dist2(&a[0], b), dist2(&a[2], b), dist2(&b[0], a), dist2(&b[2], a)}) <= reach * reach;
)";
};

}  // namespace

ShapeMethod distance_method() {
    return row_for<Distance>();
}

}  // namespace segstep::shape_tests
