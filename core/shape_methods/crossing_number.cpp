// A point is in a polygon if a ray from it crosses the outline an odd number of times. The ray runs toward greater x.
// A vertex that is level with it counts as lying on the side of smaller y, so that its two edges are not both counted.
#include <fmt/format.h>

#include "core/judge/digits.hpp"
#include "core/shape_methods/row.hpp"
#include "core/text/numbers.hpp"

namespace segstep::shape_tests {
namespace {

struct RayCast {
    Point point;
    std::size_t polygon = 0;  // which of the two shapes it is
    Segment edge;
    std::size_t count = 0;

    [[nodiscard]] Diagram::Part ray() const {
        const Point ahead{point.x + std::max(std::abs(point.x) / 1024, 1.0), point.y};
        return {Shape::from_points(ShapeKind::ray, std::array{point, ahead}), tint_of_shape(1 - polygon),
                fmt::format("count = {}", count)};
    }
};

Diagram ray_diagram(const RayCast& cast) {
    return {"Cast a ray",
            "A ray runs from the point toward greater x. Each time that it crosses the outline, it goes in or out.",
            {cast.ray()}};
}

Diagram spanning_diagram(const RayCast& cast, bool spans) {
    const std::array heights{cast.edge.start.y, cast.edge.end.y, cast.point.y};
    const auto text = [&](std::size_t i) { return distinct_text(heights[i], heights, Precision::f64); };
    const bool is_level = heights[0] == heights[2] || heights[1] == heights[2];
    return {"Does this edge pass the ray's height?",
            fmt::format("Its ends have y = {} and {}, and the ray has {}. {}So it {}.", text(0), text(1), text(2),
                        is_level ? "An end that is level with the ray counts as having less. " : "",
                        spans ? "does" : "does not"),
            {{Shape(cast.edge), Diagram::Tint::outcome, spans ? "passes it" : "does not pass it"}, cast.ray()}};
}

Diagram passing_diagram(const RayCast& cast, double xc) {
    return {"Where does it pass?",
            fmt::format("At the ray's height, the x of this edge is {}.", value_in_words(xc)),
            {{point_shape({xc, cast.point.y}), Diagram::Tint::plain, "xc = " + short_text(xc)},
             {Shape(cast.edge)},
             cast.ray()}};
}

Diagram ahead_diagram(const RayCast& cast, double xc, bool is_ahead) {
    return {"Is that on the ray?",
            is_ahead ? "It has a greater x than the point, so the ray crosses this edge."
                     : fmt::format("It has no greater x than the point, so the count stays at {}.", cast.count),
            {{point_shape({xc, cast.point.y}), Diagram::Tint::outcome, is_ahead ? "on the ray" : "not on the ray"},
             {Shape(cast.edge), Diagram::Tint::outcome},
             cast.ray()}};
}

Diagram count_diagram(const RayCast& cast, Point crossing) {
    return {"Count it",
            fmt::format("So far the ray crosses {}.", counted(cast.count, "edge")),
            {cast.ray(), {point_shape(crossing)}, {Shape(cast.edge)}}};
}

Diagram parity_diagram(const RayCast& cast, const std::vector<Point>& crossings) {
    Diagram diagram{"Is the count odd?",
                    fmt::format("The ray crosses {}. It ends outside, so it began {}.", counted(cast.count, "edge"),
                                cast.count % 2 == 1 ? "inside" : "outside"),
                    {cast.ray()}};
    for (const Point crossing : crossings) diagram.parts.push_back({point_shape(crossing), Diagram::Tint::outcome});
    return diagram;
}

struct CrossingNumber {
    static constexpr Method id = Method::crossing_number;
    static constexpr std::string_view summary = "how many edges a ray from the point crosses";
    static constexpr std::string_view pairs = "a point and a triangle or a polygon";
    static constexpr ShapeKinds example{ShapeKind::point, ShapeKind::polygon};

    static bool takes(const ShapePair& pair) {
        const ShapeKinds kinds = pair.kinds();
        return std::min(kinds[0], kinds[1]) == ShapeKind::point && std::max(kinds[0], kinds[1]) >= ShapeKind::triangle;
    }

    template <class Calculator>
    static bool compute(Calculator& calc, const ShapePair& pair) {
        using T = typename Calculator::Number;
        const std::size_t polygon = pair.first.kind() == ShapeKind::point ? 1 : 0;
        const std::span<const Point> vertices = pair[polygon].points();
        RayCast cast{pair[1 - polygon].points()[0], polygon};
        const auto p = input_point(calc, "px", "py", cast.point);
        std::vector<Point> crossings;  // only for the last diagram

        calc.stage("The ray");
        calc.let("count", "0", T(0));
        calc.explain(ray_diagram, cast);
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            calc.stage("Edge {}", i + 1);
            cast.edge = {vertices[i], vertices[i + 1 < vertices.size() ? i + 1 : 0]};
            const auto a = input_point(calc, "x1", "y1", cast.edge.start),
                       b = input_point(calc, "x2", "y2", cast.edge.end);
            const bool spans = calc.test("(y1 > py) != (y2 > py)", (a.y > p.y) != (b.y > p.y));
            calc.explain(spanning_diagram, cast, spans);
            if (!spans) continue;
            const T xc = calc.let("xc", "x1 + (x2-x1)*(py-y1)/(y2-y1)", a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y));
            calc.explain(passing_diagram, cast, xc);
            const bool is_ahead = calc.test("px < xc", p.x < xc);
            calc.explain(ahead_diagram, cast, xc, is_ahead);
            if (!is_ahead) continue;
            calc.let("count", "count + 1", static_cast<T>(static_cast<double>(++cast.count)));
            calc.explain(
                [&](double x) {
                    crossings.push_back({x, cast.point.y});
                    return count_diagram(cast, crossings.back());
                },
                xc);
        }
        calc.stage("The test");
        const bool hit = calc.test("count % 2 == 1", cast.count % 2 == 1);
        calc.explain(parity_diagram, cast, crossings);
        return hit;
    }

    static constexpr std::string_view source =
        R"(    const std::vector<Real>&p = a.size() == 2 ? a : b, &v = a.size() == 2 ? b : a;
    int count = 0;
    for (std::size_t i = 0; i < v.size(); i += 2) {
        const Real x1 = v[i], y1 = v[i + 1], x2 = v[(i + 2) % v.size()], y2 = v[(i + 3) % v.size()];
        if ((y1 > p[1]) != (y2 > p[1]) && p[0] < x1 + (x2 - x1) * (p[1] - y1) / (y2 - y1)) ++count;
    }
    return count % 2 == 1;
)";
};

}  // namespace

ShapeMethod crossing_number_method() {
    return row_for<CrossingNumber>();
}

}  // namespace segstep::shape_tests
