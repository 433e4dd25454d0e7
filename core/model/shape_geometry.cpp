#include "core/model/shape_geometry.hpp"

#include <algorithm>
#include <cmath>

namespace segstep {

Shape with_radius(const Shape& shape, double radius) {
    return Shape::from_points(shape.kind(), shape.points(), radius);
}

Shape with_points_reversed(const Shape& shape) {
    if (shape.kind() == ShapeKind::box || shape.kind() == ShapeKind::ray) return shape;
    const std::vector<Point> points(shape.points().rbegin(), shape.points().rend());
    return Shape::from_points(shape.kind(), points, shape.radius());
}

Shape shifted(const Shape& shape, Point by) {
    return with_each_point(
        shape, [&](Point p) { return Point{p.x + by.x, p.y + by.y}; }, [](double radius) { return radius; });
}

ShapePair shifted(const ShapePair& pair, Point by) {
    return {shifted(pair.first, by), shifted(pair.second, by)};
}

ShapePair scaled(const ShapePair& pair, double factor) {
    return with_each_number(pair, [&](double number) { return number * factor; });
}

Box bounds_of(const ShapePair& pair) {
    Box box = bounds_of(pair.first);
    box.add(bounds_of(pair.second));
    return box;
}

double magnitude_of(const ShapePair& pair) {
    double largest = std::max(pair.first.radius(), pair.second.radius());
    for (const Shape* shape : {&pair.first, &pair.second}) {
        for (const Point p : shape->points()) largest = std::max({largest, std::abs(p.x), std::abs(p.y)});
    }
    return largest;
}

std::vector<Point> corners_of(const Shape& shape) {
    const std::span<const Point> points = shape.points();
    if (shape.kind() != ShapeKind::box) return {points.begin(), points.end()};
    return {points[0], {points[1].x, points[0].y}, points[1], {points[0].x, points[1].y}};
}

std::optional<Shape> as_kind(const Shape& shape, ShapeKind kind) {
    using enum ShapeKind;
    const ShapeKind own = shape.kind();
    if (own == kind) return shape;
    std::vector<Point> points = corners_of(shape);
    if (own == circle && kind == capsule) points.push_back(points[0]);
    const bool is_the_same = (own >= box && (is_polygon(kind) || (kind == triangle && points.size() == 3))) ||
                             (own == point && kind == circle) || ((own == circle || own == segment) && kind == capsule);
    return is_the_same ? std::optional(Shape::from_points(kind, points, shape.radius())) : std::nullopt;
}

std::optional<ShapePair> as_kinds(const ShapePair& pair, ShapeKinds kinds) {
    if (pair.kinds() == kinds) return pair;
    if (pair.kinds() == ShapeKinds{kinds[1], kinds[0]}) return ShapePair(pair.second, pair.first);
    for (const std::size_t first : {0U, 1U}) {
        const auto one = as_kind(pair[first], kinds[0]), other = as_kind(pair[1 - first], kinds[1]);
        if (one && other) return ShapePair(*one, *other);
    }
    return std::nullopt;
}

Segment diagonal_of(const Shape& shape) {
    if (shape.kind() == ShapeKind::segment) return {shape.points()[0], shape.points()[1]};
    const Box box = bounds_of(shape);
    return {box.min, box.max};
}

Pair diagonals_of(const ShapePair& pair) {
    return {diagonal_of(pair.first), diagonal_of(pair.second)};
}

}  // namespace segstep
