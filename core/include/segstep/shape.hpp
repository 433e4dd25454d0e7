// Points, circles, boxes, polygons and the rest. Each is a core of points, grown by a radius, and is solid.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "segstep/geometry.hpp"

namespace segstep {

// A ray starts at its first point and passes through its second. `convex` is a polygon that is known to be so.
enum class ShapeKind : std::uint8_t { point, segment, ray, line, circle, capsule, box, triangle, convex, polygon };
std::span<const std::string_view> names(ShapeKind);

using ShapeKinds = std::array<ShapeKind, 2>;
inline constexpr ShapeKinds two_segments{ShapeKind::segment, ShapeKind::segment};
inline constexpr std::size_t most_vertices = 10'000;

constexpr bool has_radius(ShapeKind kind) {
    return kind == ShapeKind::circle || kind == ShapeKind::capsule;
}

constexpr bool has_area(ShapeKind kind) {
    return kind >= ShapeKind::circle;
}

// Says whether it can have any number of points.
constexpr bool is_polygon(ShapeKind kind) {
    return kind >= ShapeKind::convex;
}

// Of a kind that is no polygon. A box has its least corner and its greatest.
constexpr std::size_t count_points(ShapeKind kind) {
    return kind == ShapeKind::point || kind == ShapeKind::circle ? 1 : kind == ShapeKind::triangle ? 3 : 2;
}

// A shape holds whatever numbers it is given, since a game that has gone wrong logs them too. See flaw_in().
class Shape {
public:
    Shape() = default;
    explicit Shape(const Segment& segment) : few_{segment.start, segment.end}, kind_(ShapeKind::segment) {}

    // The numbers are the x and y of each point, and then the radius. Throws Error if they are too few or too many.
    Shape(ShapeKind kind, std::span<const double> numbers);
    static Shape from_points(ShapeKind kind, std::span<const Point> points, double radius = 0);

    [[nodiscard]] ShapeKind kind() const { return kind_; }
    [[nodiscard]] std::span<const Point> points() const {
        return many_ ? std::span<const Point>(*many_) : std::span<const Point>(few_).first(count_points(kind_));
    }
    [[nodiscard]] double radius() const { return radius_; }
    [[nodiscard]] std::vector<double> numbers() const;

    bool operator==(const Shape& other) const;

private:
    std::array<Point, 2> few_{};
    double radius_ = 0;
    std::shared_ptr<const std::vector<Point>> many_;  // in place of `few_`, if there are more
    ShapeKind kind_ = ShapeKind::point;
};

// Any two shapes. Two segments are one such pair, so a Pair can stand wherever this is asked for.
struct ShapePair {
    ShapePair() = default;
    ShapePair(Shape one, Shape other) : first(std::move(one)), second(std::move(other)) {}
    ShapePair(const Pair& segments) : first(segments.line1), second(segments.line2) {}

    [[nodiscard]] ShapeKinds kinds() const { return {first.kind(), second.kind()}; }
    [[nodiscard]] const Shape& operator[](std::size_t which) const { return which == 0 ? first : second; }
    [[nodiscard]] Shape& operator[](std::size_t which) { return which == 0 ? first : second; }

    // Gives nothing unless both are segments.
    [[nodiscard]] std::optional<Pair> segments() const {
        if (kinds() != two_segments) return std::nullopt;
        return Pair{{first.points()[0], first.points()[1]}, {second.points()[0], second.points()[1]}};
    }

    bool operator==(const ShapePair&) const = default;

    Shape first;
    Shape second;
};

// With its radius, and so rounded. Of a ray or a line, it holds only the two points.
Box bounds_of(const Shape& shape);

// Says why the numbers make no such shape, as in "its radius is negative" or "it crosses itself". Other functions need
// a shape for which this is nothing.
std::optional<std::string> flaw_in(const Shape& shape);

}  // namespace segstep
