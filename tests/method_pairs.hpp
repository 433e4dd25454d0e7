// Seeded pairs for each method for shapes. Their numbers are small multiples of a unit, so that many of them touch.
#pragma once

#include <random>
#include <vector>

#include "core/exact/shape_outline.hpp"
#include "core/judge/shape_verdict.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/shape_methods/shape_method.hpp"

namespace segstep::test {

inline constexpr std::array methods_for_shapes{Method::distance, Method::ranges, Method::clamp, Method::crossing_number,
                                               Method::axes};

// They have no flaw, as doubles or as floats.
inline std::vector<ShapePair> pairs_for_method(Method method, std::size_t count, double unit) {
    std::mt19937 random(static_cast<unsigned>(method));
    const auto shape_of = [&](ShapeKind kind) {
        const auto shift = random() % 4;
        std::vector<Point> points(is_polygon(kind) ? 4 + random() % 2 : count_points(kind));
        for (Point& point : points)
            point = {static_cast<double>(shift + random() % 6) * unit,
                     static_cast<double>(shift + random() % 6) * unit};
        return with_each_point(Shape::from_points(kind, points, static_cast<double>(random() % 3) * unit),
                               std::identity(), std::identity());
    };
    const auto any_kind = [&] { return static_cast<ShapeKind>(random() % names(ShapeKind{}).size()); };
    std::vector<ShapePair> pairs;
    while (pairs.size() < count) {
        ShapePair pair;
        pair.first = shape_of(any_kind());
        pair.second = shape_of(any_kind());
        if (method_takes(method, pair) && !has_flaw(pair) && try_to_receive(pair, Precision::f32, {}))
            pairs.push_back(pair);
    }
    return pairs;
}

}  // namespace segstep::test
