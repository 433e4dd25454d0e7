// A circle and a box: the point of the box that is nearest the centre is the centre, clamped to the box.
#include <fmt/format.h>

#include "core/shape_methods/row.hpp"
#include "core/shape_methods/squared_distance.hpp"
#include "core/text/numbers.hpp"

namespace segstep::shape_tests {
namespace {

Diagram clamping_diagram(const ShapePair& pair, std::size_t box, Axis axis, Point from, Point to) {
    const std::span<const Point> corners = pair[box].points();
    const char letter = letter_of(axis);
    const double before = along(axis, from), after = along(axis, to);
    return {fmt::format("The nearest {} in the box", letter),
            fmt::format("The box spans {} to {} in {}. The centre's {} is {}, {}.", short_text(along(axis, corners[0])),
                        short_text(along(axis, corners[1])), letter, letter, short_text(before),
                        before == after ? "which is within that, so it stays"
                                        : "so it moves to the nearer end, " + short_text(after)),
            {{point_shape(to), Diagram::Tint::plain, fmt::format("n{} = {}", letter, short_text(after))},
             {segment_shape(pair[1 - box].points()[0], axis == Axis::x ? to : from), Diagram::Tint::plain, "", true},
             {segment_shape(from, to)}},
            axis == Axis::x ? Point{1, 0} : Point{0, 1},
            {{corners[0], corners[1], tint_of_shape(box)}, {from, from, tint_of_shape(1 - box)}}};
}

struct Clamp {
    static constexpr Method id = Method::clamp;
    static constexpr std::string_view summary = "the centre clamped to the box, and its distance";
    static constexpr std::string_view pairs = "a circle and a box";
    static constexpr ShapeKinds example{ShapeKind::circle, ShapeKind::box};

    static bool takes(const ShapePair& pair) {
        return pair.kinds() == example || pair.kinds() == ShapeKinds{example[1], example[0]};
    }

    template <class Calculator>
    static bool compute(Calculator& calc, const ShapePair& pair) {
        using T = typename Calculator::Number;
        const std::size_t box = pair.first.kind() == ShapeKind::box ? 0 : 1;
        const auto centre = input_point(calc, "cx", "cy", pair[1 - box].points()[0]);
        const T r = calc.input("r", pair[1 - box].radius());
        const auto least = input_point(calc, "min_x", "min_y", pair[box].points()[0]);
        const auto greatest = input_point(calc, "max_x", "max_y", pair[box].points()[1]);

        calc.stage("The nearest point of the box");
        const T nx = calc.let("nx", "clamp(cx, min_x, max_x)", clamped(centre.x, least.x, greatest.x));
        const NumberPair<T> halfway{nx, centre.y};
        calc.explain(clamping_diagram, pair, box, Axis::x, centre, halfway);
        const T ny = calc.let("ny", "clamp(cy, min_y, max_y)", clamped(centre.y, least.y, greatest.y));
        const NumberPair<T> nearest{nx, ny};
        calc.explain(clamping_diagram, pair, box, Axis::y, halfway, nearest);

        const T d2 = squared_distance(calc, centre, nearest, "nx-cx", "ny-cy");
        calc.stage("The test");
        const T r2 = calc.let("r2", "r*r", r * r);
        calc.explain(reach_diagram, centre, r, r2, false);
        const bool hit = calc.test("d2 <= r2", d2 <= r2);
        calc.explain(within_reach_diagram, centre, nearest, r, d2, r2);
        return hit;
    }

    static constexpr std::string_view source =
        R"(    const std::vector<Real>&circle = a.size() == 3 ? a : b, &box = a.size() == 3 ? b : a;
    const Real nx = std::min(std::max(circle[0], box[0]), box[2]);
    const Real ny = std::min(std::max(circle[1], box[1]), box[3]);
    const Real dx = nx - circle[0], dy = ny - circle[1];
    return dx * dx + dy * dy <= circle[2] * circle[2];
)";
};

}  // namespace

ShapeMethod clamp_method() {
    return row_for<Clamp>();
}

}  // namespace segstep::shape_tests
