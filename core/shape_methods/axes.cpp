// The separating axis test. Two convex polygons are apart if, and only if, their shadows on the normal of some edge
// leave a gap. The normals are not scaled to length 1, since that changes no comparison.
#include <fmt/format.h>

#include "core/model/shape_geometry.hpp"
#include "core/model/shape_text.hpp"
#include "core/shape_methods/row.hpp"
#include "core/text/numbers.hpp"

namespace segstep::shape_tests {
namespace {

// Its time grows with the square of this, and a run of more lines than it then has would teach nothing.
constexpr std::size_t most_vertices_for_axes = 128;

template <class T>
struct Projection {
    T min, max;
    Point lowest, highest;  // the vertices that give those
};

template <class T>
Projection<T> project(std::span<const Point> vertices, const NumberPair<T>& normal) {
    const auto dot = [&](Point p) { return static_cast<T>(p.x) * normal.x + static_cast<T>(p.y) * normal.y; };
    const T first = dot(vertices[0]);
    Projection<T> shadow{first, first, vertices[0], vertices[0]};
    for (const Point vertex : vertices.subspan(1)) {
        const T value = dot(vertex);
        if (value < shadow.min) std::tie(shadow.min, shadow.lowest) = std::tie(value, vertex);
        if (value > shadow.max) std::tie(shadow.max, shadow.highest) = std::tie(value, vertex);
    }
    return shadow;
}

Diagram normal_diagram(const Segment& edge, Point normal) {
    return {"An axis at a right angle to this edge",
            fmt::format("The edge runs from {} to {}. Turned by a quarter, that direction is {}.",
                        short_text(edge.start), short_text(edge.end), short_text(normal)),
            {{Shape(edge), Diagram::Tint::plain, "nx, ny = " + short_text(normal)}},
            normal};
}

template <class T>
Diagram shadows_diagram(const ShapePair& pair, const Segment& edge, Point normal, const Projection<T>& a,
                        const Projection<T>& b) {
    const auto range = [](const Projection<T>& shadow) {
        return fmt::format("{} to {}", short_text(shadow.min), short_text(shadow.max));
    };
    return {"The two shadows on it",
            fmt::format("Over the vertices of {}, x*nx + y*ny runs from {}. For {}, it runs from {}.",
                        called(pair.kinds(), 0), range(a), called(pair.kinds(), 1), range(b)),
            {{Shape(edge)}},
            normal,
            {{a.lowest, a.highest, Diagram::Tint::first, range(a)},
             {b.lowest, b.highest, Diagram::Tint::second, range(b)}}};
}

template <class T>
Diagram overlap_diagram(const Segment& edge, Point normal, const Projection<T>& a, const Projection<T>& b, bool meet) {
    // From the greater start to the lesser end is what they share, or else the gap.
    const Point from = a.min > b.min ? a.lowest : b.lowest, to = a.max < b.max ? a.highest : b.highest;
    return {"Do the shadows meet?",
            meet ? "They do, so this axis does not separate the shapes. Another still may."
                 : "They do not. One such axis is enough, so the test ends here.",
            {{Shape(edge)}},
            normal,
            {{a.lowest, a.highest, Diagram::Tint::first},
             {b.lowest, b.highest, Diagram::Tint::second},
             {from, to, Diagram::Tint::outcome, meet ? "shared" : "a gap"}}};
}

struct Axes {
    static constexpr Method id = Method::axes;
    static constexpr std::string_view summary = "separating axes: both shadows, across each edge";
    static constexpr std::string_view pairs = "any two of box, triangle and polygon, with up to 128 vertices in all";
    static constexpr ShapeKinds example{ShapeKind::convex, ShapeKind::convex};

    static bool takes(const ShapePair& pair) {
        return pair.first.kind() >= ShapeKind::box && pair.second.kind() >= ShapeKind::box &&
               pair.first.points().size() + pair.second.points().size() <= most_vertices_for_axes;
    }

    template <class Calculator>
    static bool compute(Calculator& calc, const ShapePair& pair) {
        using T = typename Calculator::Number;
        const std::array outlines{corners_of(pair.first), corners_of(pair.second)};
        for (const std::size_t which : {0U, 1U}) {
            const std::vector<Point>& vertices = outlines[which];
            for (std::size_t i = 0; i < vertices.size(); ++i) {
                calc.stage(which == 0 ? "Edge {} of the first shape" : "Edge {} of the second shape", i + 1);
                const Segment edge{vertices[i], vertices[i + 1 < vertices.size() ? i + 1 : 0]};
                const auto start = numbers_at<T>(edge.start), end = numbers_at<T>(edge.end);
                const NumberPair<T> normal{end.y - start.y, start.x - end.x};
                calc.let_several("nx = y2-y1, ny = x1-x2", {{"nx", normal.x}, {"ny", normal.y}});
                calc.explain(normal_diagram, edge, normal);

                const Projection<T> a = project(outlines[0], normal), b = project(outlines[1], normal);
                calc.let_several("a = shadow(first), b = shadow(second)",
                                 {{"a.min", a.min}, {"a.max", a.max}, {"b.min", b.min}, {"b.max", b.max}});
                calc.explain([](const auto&... all) { return shadows_diagram<T>(all...); }, pair, edge, normal, a, b);
                const bool meet = calc.test("a.min <= b.max && b.min <= a.max", a.min <= b.max && b.min <= a.max);
                calc.explain([](const auto&... all) { return overlap_diagram<T>(all...); }, edge, normal, a, b, meet);
                if (!meet) return false;
            }
        }
        return true;
    }

    static constexpr std::string_view source =
        R"(    const auto corners = [](const std::vector<Real>& s) {  // a box has four numbers
        return s.size() == 4 ? std::vector<Real>{s[0], s[1], s[2], s[1], s[2], s[3], s[0], s[3]} : s;
    };
    const std::vector<Real> outlines[] = {corners(a), corners(b)};
    for (const std::vector<Real>& v : outlines) {
        for (std::size_t i = 0; i < v.size(); i += 2) {
            const Real nx = v[(i + 3) % v.size()] - v[i + 1], ny = v[i] - v[(i + 2) % v.size()];
            Real low[2] = {}, high[2] = {};
            for (int k = 0; k < 2; ++k) {
                for (std::size_t j = 0; j < outlines[k].size(); j += 2) {
                    const Real value = outlines[k][j] * nx + outlines[k][j + 1] * ny;
                    if (j == 0 || value < low[k]) low[k] = value;
                    if (j == 0 || value > high[k]) high[k] = value;
                }
            }
            if (!(low[0] <= high[1] && low[1] <= high[0])) return false;
        }
    }
    return true;
)";
};

}  // namespace

ShapeMethod axes_method() {
    return row_for<Axes>();
}

}  // namespace segstep::shape_tests
