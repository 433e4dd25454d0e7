// Seeded shapes on a grid so small that exact contacts are common.
#pragma once

#include <algorithm>
#include <random>
#include <vector>

#include "segstep/shape.hpp"

namespace segstep::test {

inline constexpr std::array every_kind{ShapeKind::point,  ShapeKind::segment, ShapeKind::ray, ShapeKind::line,
                                       ShapeKind::circle, ShapeKind::capsule, ShapeKind::box, ShapeKind::triangle,
                                       ShapeKind::convex, ShapeKind::polygon};

class GridShapes {
public:
    explicit GridShapes(unsigned seed) : random_(seed) {}

    unsigned below(std::size_t count) { return static_cast<unsigned>(random_() % count); }

    // A polygon may cross itself. The grid starts at 8, so that one ulp is much the same everywhere.
    Shape any(ShapeKind kind) {
        std::vector<Point> points(is_polygon(kind) ? 3 + below(5) : count_points(kind));
        for (std::size_t i = 0; i < points.size(); ++i)
            points[i] = i > 0 && below(10) == 0 ? points[i - 1] : Point{8.0 + below(7), 8.0 + below(7)};
        if (kind == ShapeKind::box) {
            const Box box = box_of({points[0], points[1]});
            points = {box.min, box.max};
        }
        return Shape::from_points(kind, points, below(2) == 0 ? below(3) : below(6));
    }

    Shape valid(ShapeKind kind) {
        for (;;) {
            if (Shape shape = any(kind); !flaw_in(shape)) return shape;
        }
    }

    Shape valid() { return valid(every_kind[below(every_kind.size())]); }

    // Teeth of random height stand on a bar, or hang from it if `height` is negative.
    Shape comb(unsigned teeth, Point corner, double height) {
        std::vector<Point> points{{corner.x + teeth, corner.y}, corner};
        for (unsigned i = 0; i <= teeth; ++i) points.push_back({corner.x + i, corner.y + height * (1 + below(3))});
        if (below(2) == 0) std::ranges::reverse(points);
        return Shape::from_points(ShapeKind::polygon, points);
    }

private:
    std::mt19937 random_;
};

}  // namespace segstep::test
