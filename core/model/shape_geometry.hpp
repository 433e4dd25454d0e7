// Reads and changes shapes by their points and numbers, whatever their kinds.
#pragma once

#include <optional>
#include <vector>

#include "segstep/shape.hpp"

namespace segstep {

// It has no end, so its bounds do not hold it.
constexpr bool is_endless(ShapeKind kind) {
    return kind == ShapeKind::ray || kind == ShapeKind::line;
}

// Of a kind that is no polygon.
constexpr std::size_t count_numbers(ShapeKind kind) {
    return 2 * count_points(kind) + (has_radius(kind) ? 1 : 0);
}

// Calls `move` for each point, in order, and `resize` for the radius. A box's corners are sorted again.
template <class Move, class Resize>
Shape with_each_point(const Shape& shape, Move move, Resize resize) {
    std::vector<Point> points(shape.points().begin(), shape.points().end());
    for (Point& point : points) point = move(point);
    if (shape.kind() == ShapeKind::box) {
        const Box box = box_of({points[0], points[1]});
        points = {box.min, box.max};
    }
    return Shape::from_points(shape.kind(), points, resize(shape.radius()));
}

// Calls `change` for each coordinate and for the radius.
template <class Change>
Shape with_each_number(const Shape& shape, Change change) {
    std::vector<double> numbers = shape.numbers();
    for (double& number : numbers) number = change(number);
    return {shape.kind(), numbers};
}

template <class Change>
ShapePair with_each_number(const ShapePair& pair, Change change) {
    return {with_each_number(pair.first, change), with_each_number(pair.second, change)};
}

Shape with_radius(const Shape& shape, double radius);
// A box has no order of its own, and a ray would become another, so those stay as they are.
Shape with_points_reversed(const Shape& shape);

Shape shifted(const Shape& shape, Point by);
ShapePair shifted(const ShapePair& pair, Point by);
ShapePair scaled(const ShapePair& pair, double factor);  // which must be positive

Box bounds_of(const ShapePair& pair);
double magnitude_of(const ShapePair& pair);  // of its largest number

// Gives its points, except that a box has all four.
std::vector<Point> corners_of(const Shape& shape);

// Gives just the same set of points as a shape of another kind, if there is one: a box as a polygon, or a point as a
// circle of no radius. Whether a polygon is convex is left to flaw_in().
std::optional<Shape> as_kind(const Shape& shape, ShapeKind kind);
std::optional<ShapePair> as_kinds(const ShapePair& pair, ShapeKinds kinds);  // in either order

// Code that only needs to know where a shape lies is given this in its place. A segment stands for itself, and any
// other shape has the diagonal of its bounds.
Segment diagonal_of(const Shape& shape);
Pair diagonals_of(const ShapePair& pair);

}  // namespace segstep
