// Two boxes meet if their ranges meet in x, and in y too. It only compares, so nothing is ever rounded.
#include <fmt/format.h>

#include "core/judge/digits.hpp"
#include "core/shape_methods/row.hpp"
#include "core/text/numbers.hpp"

namespace segstep::shape_tests {
namespace {

// For the test that the box `which` starts no later than the other ends.
Diagram ranges_diagram(const ShapePair& pair, Axis axis, std::size_t which) {
    constexpr std::array ordinals{"first", "second"};
    const Point start = pair[which].points()[0], end = pair[1 - which].points()[1];
    const std::array both{along(axis, start), along(axis, end)};
    const auto edge_at = [&](std::size_t box, Point corner) {
        const auto corners = pair[box].points();
        return axis == Axis::x ? segment_shape({corner.x, corners[0].y}, {corner.x, corners[1].y})
                               : segment_shape({corners[0].x, corner.y}, {corners[1].x, corner.y});
    };
    const auto shadow = [&](std::size_t box) {
        const auto corners = pair[box].points();
        return Diagram::Shadow{
            corners[0], corners[1], tint_of_shape(box),
            fmt::format("{} to {}", short_text(along(axis, corners[0])), short_text(along(axis, corners[1])))};
    };
    const std::string from = distinct_text(both[0], both, Precision::f64),
                      to = distinct_text(both[1], both, Precision::f64);
    return {fmt::format("Does the {} box start before the {} ends?", ordinals[which], ordinals[1 - which]),
            fmt::format("In {}, the {} box starts at {} and the {} ends at {}. {}", letter_of(axis), ordinals[which],
                        from, ordinals[1 - which], to,
                        both[0] <= both[1] ? "So there is no gap on this side." : "So a gap lies between them."),
            {{edge_at(which, start), Diagram::Tint::outcome,
              fmt::format("{}.min_{} = {}", "ab"[which], letter_of(axis), from)},
             {edge_at(1 - which, end), Diagram::Tint::outcome,
              fmt::format("{}.max_{} = {}", "ba"[which], letter_of(axis), to)}},
            axis == Axis::x ? Point{1, 0} : Point{0, 1},
            {shadow(0), shadow(1)}};
}

struct Ranges {
    static constexpr Method id = Method::ranges;
    static constexpr std::string_view summary = "the two ranges in x, and then in y";
    static constexpr std::string_view pairs = "two boxes";
    static constexpr ShapeKinds example{ShapeKind::box, ShapeKind::box};

    static bool takes(const ShapePair& pair) { return pair.kinds() == example; }

    template <class Calculator>
    static bool compute(Calculator& calc, const ShapePair& pair) {
        const auto a_min = input_point(calc, "a.min_x", "a.min_y", pair.first.points()[0]);
        const auto a_max = input_point(calc, "a.max_x", "a.max_y", pair.first.points()[1]);
        const auto b_min = input_point(calc, "b.min_x", "b.min_y", pair.second.points()[0]);
        const auto b_max = input_point(calc, "b.max_x", "b.max_y", pair.second.points()[1]);
        const auto passes = [&](std::string_view condition, bool passed, Axis axis, std::size_t which) {
            calc.stage(axis == Axis::x ? "The ranges in x" : "The ranges in y");
            calc.test(condition, passed);
            calc.explain(ranges_diagram, pair, axis, which);
            return passed;
        };
        return passes("a.min_x <= b.max_x", a_min.x <= b_max.x, Axis::x, 0) &&
               passes("b.min_x <= a.max_x", b_min.x <= a_max.x, Axis::x, 1) &&
               passes("a.min_y <= b.max_y", a_min.y <= b_max.y, Axis::y, 0) &&
               passes("b.min_y <= a.max_y", b_min.y <= a_max.y, Axis::y, 1);
    }

    static constexpr std::string_view source =
        "    return a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];\n";
};

}  // namespace

ShapeMethod ranges_method() {
    return row_for<Ranges>();
}

}  // namespace segstep::shape_tests
