#include "core/exact/first_contact.hpp"

#include <optional>

#include "core/exact/distance.hpp"
#include "core/exact/rational.hpp"
#include "core/exact/shape_core.hpp"

namespace segstep {

namespace {

// The number plain + factor * sqrt(square). A time of contact solves a quadratic, so it is always one of these.
struct Surd {
    Rational plain = 0, factor = 0, square = 0;

    [[nodiscard]] int sign() const {
        const int of_plain = sgn(plain), of_root = sgn(factor) * sgn(square);
        if (of_plain * of_root >= 0) return of_plain != 0 ? of_plain : of_root;
        return of_plain * sgn(plain * plain - factor * factor * square);
    }

    [[nodiscard]] Surd times_and_plus(const Rational& times, const Rational& plus) const {
        return {plain * times + plus, factor * times, square};
    }

    // With the other's root alone on the right, two sides of one sign compare as their squares do.
    [[nodiscard]] bool is_below(const Surd& other) const {
        const Surd left{plain - other.plain, factor, square};
        const int of_left = left.sign(), of_right = sgn(other.factor) * sgn(other.square);
        if (of_left != of_right) return of_left < of_right;
        const Surd excess{
            left.plain * left.plain + factor * factor * square - other.factor * other.factor * other.square,
            2 * left.plain * factor, square};
        return of_left * excess.sign() < 0;
    }
};

RationalPoint way_between(Point from, Point to) {
    return {Rational(to.x) - from.x, Rational(to.y) - from.y};
}

Rational dot_product(const RationalPoint& a, const RationalPoint& b) {
    return a.x * b.x + a.y * b.y;
}

Rational cross_product(const RationalPoint& a, const RationalPoint& b) {
    return a.x * b.y - a.y * b.x;
}

// The moving centre first comes within the sum of the radii either of a vertex, or of the flat side of an edge. The
// time is 0 at the move's first point and 1 at its second.
Surd time_of_contact(const Shape& move, const Shape& target) {
    const Point start = move.points()[0];
    const Shape at_rest = Shape::from_points(ShapeKind::circle, {&start, 1}, move.radius());
    if (relation_of(ShapePair(at_rest, target)) != Relation::apart) return {};

    const ShapeCore core(target);
    const RationalPoint way = way_between(start, move.points()[1]);
    const Rational reach = Rational(move.radius()) + target.radius(), speed_squared = dot_product(way, way);
    std::optional<Surd> soonest;
    const auto consider = [&](const Surd& time) {
        if (time.sign() >= 0 && (!soonest || time.is_below(*soonest))) soonest = time;
    };
    for (const Point vertex : core.points()) {
        const RationalPoint ahead = way_between(start, vertex);
        const Rational aside = cross_product(way, ahead), room = reach * reach * speed_squared - aside * aside;
        if (room >= 0) consider({dot_product(way, ahead) / speed_squared, -1 / speed_squared, room});
    }
    for (std::size_t i = 0; i < core.count_edges(); ++i) {
        const auto [from, to] = core.edge(i);
        const RationalPoint along = way_between(from, to), offset = way_between(from, start);
        const Rational closing = cross_product(along, way), length_squared = dot_product(along, along);
        if (closing == 0) continue;
        const Surd time{-cross_product(along, offset) / closing, -reach / abs(closing), length_squared};
        const Surd shadow = time.times_and_plus(dot_product(along, way), dot_product(along, offset));
        if ((core.extent() == Extent::line || shadow.sign() >= 0) &&
            (core.extent() != Extent::segment || shadow.times_and_plus(1, -length_squared).sign() <= 0))
            consider(time);
    }
    return soonest.value_or(Surd{});
}

}  // namespace

bool meets_sooner(const Shape& move, const Shape& first, const Shape& second) {
    const auto one = ShapePair(move, first).segments(), other = ShapePair(move, second).segments();
    if (one && other) return meets_sooner(one->line1, one->line2, other->line2);
    const Surd to_beat = time_of_contact(move, second);
    return to_beat.sign() > 0 && time_of_contact(move, first).is_below(to_beat);
}

}  // namespace segstep
