#include "core/generator/shape_generator.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/exact/shape_distance.hpp"
#include "core/exact/shape_outline.hpp"
#include "core/exact/side.hpp"
#include "core/judge/shape_trial.hpp"
#include "core/model/shape_geometry.hpp"

namespace segstep {

namespace {

constexpr int most_generated_vertices = 8;  // code that keeps them in an array has room for so many
constexpr double room_to_spare = 0.25;

// Reversing the stretch between two edges that cross makes the outline shorter, so this ends.
void untangle(std::vector<Point>& points) {
    for (bool has_changed = true; std::exchange(has_changed, false);) {
        for (std::size_t i = 0; i + 2 < points.size(); ++i) {
            for (std::size_t j = i + 2; j < points.size(); ++j) {
                const Pair edges{{points[i], points[i + 1]}, {points[j], points[(j + 1) % points.size()]}};
                if (relation_of(edges) != Relation::cross) continue;
                std::ranges::reverse(std::span(points).subspan(i + 1, j - i));
                has_changed = true;
            }
        }
    }
}

bool meets_with_room(const ShapePair& pair, bool meeting) {
    const ShapeTrial trial(pair, {}, {});
    return (trial.relation != Relation::apart) == meeting && has_room(trial, room_to_spare);
}

ShapePair with_whole_numbers(const ShapePair& pair) {
    const ShapePair whole = with_each_number(pair, [](double number) { return std::round(number); });
    const Box box = bounds_of(whole);
    return shifted(whole, {std::max(-box.min.x, 0.0), std::max(-box.min.y, 0.0)});
}

// Gives the corners of the smallest convex outline around some points, in the positive sense.
std::vector<Point> convex_hull(std::vector<Point> points) {
    std::ranges::sort(points, comes_before);
    std::vector<Point> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const Point point : points) {
            while (hull.size() >= start + 2 && side({hull.end()[-2], hull.back()}, point) <= 0) hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

}  // namespace

Point ShapeGenerator::within(Point least, int size) {
    return {least.x + random_.whole(0, size), least.y + random_.whole(0, size)};
}

std::vector<Point> ShapeGenerator::outline(Point least, int size, bool must_be_convex) {
    std::vector<Point> points(static_cast<std::size_t>(random_.integer(4, most_generated_vertices)));
    for (Point& point : points) point = within(least, size);
    if (must_be_convex || random_.sign() > 0) {
        points = convex_hull(points);
    } else {
        untangle(points);
    }
    std::ranges::rotate(points, points.begin() + random_.integer(0, static_cast<int>(points.size()) - 1));
    if (random_.sign() > 0) std::ranges::reverse(points);
    return points;
}

Shape ShapeGenerator::shape_within(ShapeKind kind, Point least, int size) {
    for (;;) {
        std::vector<Point> points =
            is_polygon(kind) ? outline(least, size, kind == ShapeKind::convex) : std::vector<Point>(count_points(kind));
        if (is_polygon(kind) && points.size() < 3) continue;
        if (!is_polygon(kind)) std::ranges::generate(points, [&] { return within(least, size); });
        if (kind == ShapeKind::box) points = {box_of({points[0], points[1]}).min, box_of({points[0], points[1]}).max};
        const double radius = random_.whole(1, std::max(size / (kind == ShapeKind::circle ? 2 : 4), 1));
        Shape shape = Shape::from_points(kind, points, radius);
        std::ranges::sort(points, comes_before);
        if (std::ranges::adjacent_find(points) == points.end() && !flaw_in(shape) && !has_zero_size(shape))
            return shape;
    }
}

bool ShapeGenerator::can_meet_clearly() const {
    return std::ranges::any_of(kinds_, has_area) || std::ranges::count(kinds_, ShapeKind::point) == 0;
}

// One is a point, and the other a point or a line of some extent.
ShapePair ShapeGenerator::touching() {
    const Point start = within({40, 40}, 10), step = within({-4, -4}, 8);
    const int steps = random_.integer(2, 9);
    const auto after = [&](int count) { return Point{start.x + count * step.x, start.y + count * step.y}; };
    const Point on_it = after(random_.integer(1, steps - 1));
    const auto shape = [&](ShapeKind kind) {
        return kind == ShapeKind::point ? Shape::from_points(kind, std::array{on_it})
                                        : Shape::from_points(kind, std::array{start, after(steps)});
    };
    return step == Point{} ? touching() : ShapePair(shape(kinds_[0]), shape(kinds_[1]));
}

ShapePair ShapeGenerator::plain(bool meeting) {
    if (meeting && !can_meet_clearly()) return touching();
    const auto shape = [&](ShapeKind kind) {
        const Point least = within({}, 24);
        return shape_within(kind, least, random_.integer(10, 40));
    };
    // Two whole lines are apart only if they are parallel, which comes up in time.
    for (;;) {
        ShapePair pair{shape(kinds_[0]), shape(kinds_[1])};
        if (meets_with_room(pair, meeting)) return pair;
    }
}

ShapePair ShapeGenerator::with_gap(double share_of_size) {
    const ShapePair pair = plain(false);
    const ShapeGap gap = gap_of(pair);
    const double share = 1 - share_of_size * smaller_size(pair) / gap.distance;
    const auto [first, second] = gap.between;
    return {pair.first, shifted(pair.second, {share * (first.x - second.x), share * (first.y - second.y)})};
}

ShapePair ShapeGenerator::close(bool meeting) {
    if (meeting && !can_meet_clearly()) return touching();
    for (;;) {
        ShapePair pair = with_whole_numbers(with_gap(random_.between(0.02, 0.25) * (meeting ? -1 : 1)));
        if (!has_flaw(pair) && !has_zero_size(pair) && meets_with_room(pair, meeting)) return pair;
    }
}

ShapePair ShapeGenerator::nested() {
    const auto can_hold = [&](std::size_t outer) { return has_area(kinds_[outer]) && !is_endless(kinds_[1 - outer]); };
    if (!can_hold(0) && !can_hold(1)) return plain(true);
    const std::size_t outer = !can_hold(0) || (can_hold(1) && random_.sign() > 0) ? 1 : 0;
    for (;;) {
        ShapePair pair;
        pair[outer] = shape_within(kinds_[outer], {}, 60);
        const Point least = within({8, 8}, 36);
        pair[1 - outer] = shape_within(kinds_[1 - outer], least, random_.integer(4, 12));
        if (relation_of(pair) == Relation::inside && meets_with_room(pair, true)) return pair;
    }
}

ShapePair ShapeGenerator::mixed(std::size_t i) {
    const bool meeting = i % 2 == 0;
    return i % 10 == 8 ? nested() : i % 4 < 2 ? plain(meeting) : close(meeting);
}

// Chance then puts points level with vertices, edges along the axes, and outlines on each other.
ShapePair ShapeGenerator::on_small_grid() {
    const auto shape = [&](ShapeKind kind) {
        const Point least = within({}, 3);
        return shape_within(kind, least, random_.integer(3, 6));
    };
    return {shape(kinds_[0]), shape(kinds_[1])};
}

Shape ShapeGenerator::with_zero_size(const Shape& shape) {
    std::vector<Point> points(shape.points().begin(), shape.points().end());
    if (shape.kind() == ShapeKind::circle || (shape.kind() == ShapeKind::capsule && random_.sign() > 0))
        return Shape::from_points(shape.kind(), points, 0);
    const int flattened = shape.kind() >= ShapeKind::box ? random_.integer(1, 3) : 3;  // a bit for each axis
    for (Point& point : points)
        point = {(flattened & 1) != 0 ? points[0].x : point.x, (flattened & 2) != 0 ? points[0].y : point.y};
    return Shape::from_points(shape.kind(), points, shape.radius());
}

// Whole numbers cannot be scaled down, so the runner leaves out those that are too large.
ShapePair ShapeGenerator::fitted(const ShapePair& pair) const {
    const PairLimits& limits = random_.limits();
    const double magnitude = magnitude_of(pair), size = smaller_size(pair);
    if (magnitude > limits.largest && !limits.numbers.whole)
        return scaled(pair, std::ldexp(1, std::ilogb(limits.largest / magnitude)));
    return size > 0 && size < limits.smallest ? scaled(pair, std::ldexp(2, std::ilogb(limits.smallest / size))) : pair;
}

ShapeFamily ShapeGenerator::family(std::string words, std::size_t count,
                                   const std::function<ShapePair(std::size_t)>& make) {
    ShapeFamily made{std::move(words), std::vector<ShapePair>(count)};
    for (std::size_t i = 0; i < count; ++i) made.pairs[i] = fitted(make(i));
    return made;
}

// The counts let a fault that spoils one pair in a hundred show some ten times.
std::vector<ShapeFamily> ShapeGenerator::ordinary_families() {
    const auto with_fractions = [&](std::size_t i) {
        ShapePair pair = mixed(i);
        if (!can_meet_clearly() && i % 2 == 0) return pair;
        return with_each_number(pair, [&](double number) { return (10 * number + random_.whole(-4, 4)) / 10; });
    };
    const auto with_a_zero_size = [&](std::size_t i) {
        ShapePair pair = i % 4 < 2 ? on_small_grid() : mixed(i / 4);
        pair[i % 2] = with_zero_size(pair[i % 2]);
        return pair;
    };
    const auto on_grid = [&](std::size_t i) {
        const ShapePair pair = on_small_grid();
        return i % 50 == 0 && kinds_[0] == kinds_[1] ? ShapePair(pair.first, pair.first) : pair;
    };
    return {family("plain pairs", 1200, [&](std::size_t i) { return mixed(i); }),
            family("plain pairs around the origin", 400, [&](std::size_t i) { return shifted(mixed(i), {-32, -32}); }),
            family("plain pairs with decimals", 600, with_fractions),
            family("pairs of small whole numbers", 2000, on_grid),
            family("pairs with a zero size", 400, with_a_zero_size)};
}

std::vector<ShapeFamily> ShapeGenerator::extreme_families() {
    const PairLimits& limits = random_.limits();
    constexpr int usual_exponent = 6;  // of the numbers of a plain pair
    const int finest = limits.precision == Precision::f32 ? 26 : 55;
    const int most = std::ilogb(std::min(limits.largest, limits.numbers.most)) - usual_exponent;
    const int least = limits.numbers.whole ? 0 : std::ilogb(limits.smallest) - 2;
    const auto power_of_two = [&](int from, int to) {
        return std::ldexp(1, random_.integer(from, std::max(from, to)));
    };
    const auto near_contact = [&](std::size_t i) {
        return with_gap(power_of_two(-finest, -8) * (i % 2 == 0 ? -1 : 1));
    };
    const auto resized = [&](std::size_t i) {
        const ShapePair pair = mixed(i);
        return scaled(pair, power_of_two(least, most));
    };
    const auto far_away = [&](std::size_t i) {
        const ShapePair pair = mixed(i);
        const double size = limits.numbers.whole ? 1 : power_of_two(-6, 0), distance = power_of_two(8, most + 5);
        return shifted(scaled(pair, size), {distance, std::round(distance * random_.between(-1, 1))});
    };
    return {family("near contacts", 800, near_contact), family("pairs of every size", 800, resized),
            family("pairs far from the origin", 600, far_away)};
}

}  // namespace segstep
