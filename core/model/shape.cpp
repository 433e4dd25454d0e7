#include "segstep/shape.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/model/shape_geometry.hpp"
#include "segstep/error.hpp"
#include "segstep/settings.hpp"

namespace segstep {

namespace {

void require_count_of_numbers(ShapeKind kind, std::size_t count) {
    constexpr std::array<std::string_view, 8> meanings{"x y",
                                                       "x1 y1 x2 y2",
                                                       "x1 y1 x2 y2",
                                                       "x1 y1 x2 y2",
                                                       "x y r",
                                                       "x1 y1 x2 y2 r",
                                                       "the least x and y, then the greatest",
                                                       "x y of each vertex"};
    if (!is_polygon(kind)) {
        const std::size_t wanted = count_numbers(kind);
        if (count == wanted) return;
        throw Error(fmt::format("a {} takes {} numbers ({}), not {}", name(kind), wanted,
                                meanings[static_cast<std::size_t>(kind)], count));
    }
    if (count < 6 || count % 2 != 0)
        throw Error(fmt::format("a polygon takes the x and y of three vertices or more, not {} numbers", count));
    if (count > 2 * most_vertices)
        throw Error(fmt::format("a polygon may have {} vertices, not {}", most_vertices, count / 2));
}

}  // namespace

std::span<const std::string_view> names(ShapeKind) {
    static constexpr std::array<std::string_view, 10> words{"point",   "segment", "ray",      "line",   "circle",
                                                            "capsule", "box",     "triangle", "convex", "polygon"};
    return words;
}

Shape::Shape(ShapeKind kind, std::span<const double> numbers) : kind_(kind) {
    require_count_of_numbers(kind, numbers.size());
    std::vector<Point> many(numbers.size() / 2 > few_.size() ? numbers.size() / 2 : 0);
    for (std::size_t i = 0; i < numbers.size() / 2; ++i)
        (many.empty() ? few_[i] : many[i]) = {numbers[2 * i], numbers[2 * i + 1]};
    if (!many.empty()) many_ = std::make_shared<const std::vector<Point>>(std::move(many));
    if (has_radius(kind)) radius_ = numbers.back();
}

Shape Shape::from_points(ShapeKind kind, std::span<const Point> points, double radius) {
    require_count_of_numbers(kind, 2 * points.size() + (has_radius(kind) ? 1 : 0));
    Shape shape;
    shape.kind_ = kind;
    shape.radius_ = has_radius(kind) ? radius : 0;
    if (points.size() > shape.few_.size()) {
        shape.many_ = std::make_shared<const std::vector<Point>>(points.begin(), points.end());
    } else {
        std::ranges::copy(points, shape.few_.begin());
    }
    return shape;
}

std::vector<double> Shape::numbers() const {
    std::vector<double> all;
    all.reserve(2 * points().size() + 1);
    for (const Point point : points()) all.insert(all.end(), {point.x, point.y});
    if (has_radius(kind_)) all.push_back(radius_);
    return all;
}

bool Shape::operator==(const Shape& other) const {
    return kind_ == other.kind_ && radius_ == other.radius_ && std::ranges::equal(points(), other.points());
}

Box bounds_of(const Shape& shape) {
    Box box;
    for (const Point point : shape.points()) box.add(point);
    const double radius = shape.radius();
    return {{box.min.x - radius, box.min.y - radius}, {box.max.x + radius, box.max.y + radius}};
}

}  // namespace segstep
