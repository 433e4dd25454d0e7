#include "core/shape_methods/squared_distance.hpp"

#include <fmt/format.h>

#include "core/judge/digits.hpp"
#include "core/text/numbers.hpp"

namespace segstep::shape_tests {
namespace {

Shape circle_around(Point centre, double radius) {
    return Shape::from_points(ShapeKind::circle, std::array{centre}, radius);
}

}  // namespace

Diagram leg_diagram(Axis axis, Point from, Point to, double change) {
    using enum Diagram::Tint;
    const Point corner{to.x, from.y};
    const bool is_x = axis == Axis::x;
    return {fmt::format("How far apart in {}", letter_of(axis)),
            fmt::format("From {} to {}, the change in {} is {}.", short_text(from), short_text(to), letter_of(axis),
                        value_in_words(change)),
            {{is_x ? segment_shape(from, corner) : segment_shape(corner, to), plain,
              fmt::format("d{} = {}", letter_of(axis), short_text(change))},
             {is_x ? segment_shape(corner, to) : segment_shape(from, corner), plain, "", true},
             {point_shape(from)},
             {point_shape(to)}}};
}

Diagram squared_distance_diagram(Point from, Point to, double d2) {
    using enum Diagram::Tint;
    const Point corner{to.x, from.y};
    return {"The distance, squared",
            fmt::format("By Pythagoras it is {}, so the distance is {}. The test never needs that square root.",
                        value_in_words(d2), value_in_words(std::sqrt(d2))),
            {{segment_shape(from, to), plain, "d2 = " + short_text(d2)},
             {segment_shape(from, corner), plain, "", true},
             {segment_shape(corner, to), plain, "", true},
             {point_shape(from)},
             {point_shape(to)}}};
}

Diagram reach_diagram(Point centre, double reach, double r2, bool is_sum) {
    return {is_sum ? "The sum of the radii, squared" : "The radius, squared",
            fmt::format("The shapes meet if the distance is at most {}. The distance is squared, so this is too: {}.",
                        value_in_words(reach), value_in_words(r2)),
            {{circle_around(centre, reach), Diagram::Tint::plain, "r2 = " + short_text(r2)}, {point_shape(centre)}}};
}

Diagram within_reach_diagram(Point from, Point to, double reach, double d2, double r2) {
    const std::array both{d2, r2};
    const std::string comparison = fmt::format("{} is {} {}", distinct_text(d2, both, Precision::f64),
                                               d2 <= r2  ? "at most"
                                               : d2 > r2 ? "more than"
                                                         : "not comparable with",
                                               distinct_text(r2, both, Precision::f64));
    return {"Is it within reach?",
            comparison + '.',
            {{segment_shape(from, to), Diagram::Tint::outcome, comparison},
             {circle_around(from, reach), Diagram::Tint::plain, "", true},
             {point_shape(from)},
             {point_shape(to), Diagram::Tint::outcome}}};
}

}  // namespace segstep::shape_tests
