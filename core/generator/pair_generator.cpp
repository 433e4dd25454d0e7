#include "core/generator/pair_generator.hpp"

#include <cmath>

#include "core/exact/portable.hpp"

namespace segstep {
namespace {

Point at_share(const Segment& s, double share) {
    return {s.start.x + share * (s.end.x - s.start.x), s.start.y + share * (s.end.y - s.start.y)};
}

}  // namespace

Pair PairGenerator::on_grid(int low, int high) {
    return with_each_point({}, [&](Point) { return Point{whole(low, high), whole(low, high)}; });
}

Pair PairGenerator::placed(const Pair& pair) const {
    if (limits_.numbers.least < 0) return pair;
    const Box box = bounds_of(pair);
    return shifted(pair, {std::max(-box.min.x, 0.0), std::max(-box.min.y, 0.0)});
}

Pair PairGenerator::fitted(const Pair& unplaced) const {
    const Pair pair = placed(unplaced);
    const Measures m(pair);
    if (m.magnitude > limits_.largest)
        return scaled(pair, portable::exp2(std::floor(portable::log2(limits_.largest / m.magnitude))));
    if (m.longer == 0 || m.longer >= limits_.smallest) return pair;
    return scaled(pair, portable::exp2(std::min(std::ceil(portable::log2(limits_.smallest / m.longer)),
                                                std::floor(portable::log2(limits_.largest / m.magnitude)))));
}

Pair PairGenerator::plain(bool crossing) {
    constexpr double usual_reach = 20;
    const double room =
        std::max(limits_.largest, PairLimits::least_largest_whole) / (limits_.numbers.least < 0 ? 1 : 2);
    const auto reach = static_cast<int>(limits_.numbers.whole ? std::min(usual_reach, room) : usual_reach);
    for (;;) {
        const Pair pair = !limits_.numbers.whole && whole(0, 1) == 1 ? scaled(on_grid(-8 * reach, 8 * reach), 0.125)
                                                                     : on_grid(-reach, reach);
        if ((relation_of(pair) != Relation::apart) == crossing && is_plain(pair) && length_of(pair.line1) > 3)
            return placed(pair);
    }
}

// Of every eight shots, one runs along the other axis and two do not reach the wall. Every third wall is tilted,
// most of them by only a few ulps, as a wall is whose ends were computed.
Pair PairGenerator::shot_at_wall(std::size_t i) {
    const auto decimal = [&](int low, int high) {
        return limits_.numbers.whole ? whole(low, high) : whole(10 * low, 10 * high) / 10;
    };
    const double y = decimal(-9, 9), finest_tilt = limits_.precision == Precision::f32 ? 21 : 50;
    const double coarsest_tilt = i % 9 == 2 ? 2 : finest_tilt - 2;
    const double rise = i % 3 != 2 || limits_.numbers.whole ? 0 : portable::exp2(-between(coarsest_tilt, finest_tilt));
    const Segment wall{{decimal(-18, -8), y}, {decimal(8, 18), y + rise}};
    Segment shot{{decimal(-7, 7), decimal(-20, -11)}, {decimal(-7, 7), decimal(11, 20)}};
    const std::size_t sort = i / 2 % 8;
    if (sort == 0) shot.end.x = shot.start.x;
    if (sort == 1) shot.start.y = 10;
    if (sort == 2) shot = {{decimal(19, 30), shot.start.y}, {decimal(19, 30), shot.end.y}};
    return placed(
        in_any_order(with_each_point({wall, shot}, [&](Point p) { return i % 2 == 0 ? p : Point{p.y, p.x}; })));
}

Point PairGenerator::slanted() {
    constexpr std::array<Point, 6> directions{{{1, 1}, {1, -1}, {2, 1}, {2, -1}, {1, 2}, {1, -2}}};
    return directions[random_() % directions.size()];
}

Segment PairGenerator::from(Point origin, Point direction, double start, double end) {
    const Segment unit{origin, {origin.x + direction.x, origin.y + direction.y}};
    const Segment made{at_share(unit, start), at_share(unit, end)};
    return whole(0, 1) == 0 ? made : Segment{made.end, made.start};
}

Segment PairGenerator::through(Point point, Point direction) {
    const double before = whole(1, 3);
    return from(point, direction, -before, 4 - before);
}

Pair PairGenerator::touching(std::size_t end) {
    const Point point{whole(-4, 4), whole(-4, 4)}, first = slanted();
    Point second = slanted();
    while (second == first) second = slanted();
    const double reach = whole(0, 1) == 0 ? 4 : -4;
    const Point far{point.x + reach * first.x, point.y + reach * first.y};
    const Segment stem = end % 2 == 0 ? Segment{point, far} : Segment{far, point}, bar = through(point, second);
    return end < 2 ? Pair{stem, bar} : Pair{bar, stem};
}

std::vector<Pair> PairGenerator::special() {
    std::vector<Pair> pairs;
    const auto add = [&](const Pair& pair) { pairs.push_back(placed(in_any_order(pair))); };
    constexpr std::size_t rounds = 48;  // each of the 8 orders of each kind then comes up about 6 times
    for (std::size_t round = 0; round < rounds; ++round) {
        const Point point{whole(-4, 4), whole(-4, 4)}, beside{point.x + 1, point.y + 3}, way = slanted();
        for (const std::size_t end : {round % 4, (round + 2) % 4}) pairs.push_back(placed(touching(end)));
        add({from(point, way, 0, 4), from(point, {-way.x, way.y}, 0, 2)});
        for (const Point axis : {Point{1, 0}, Point{0, 1}}) {
            const Segment line = through(point, way);
            add({through(point, axis), line});
            add({from(point, axis, 1, 5), line});
            add({through(point, axis), from(point, way, 1, 3)});
        }
        for (const Point direction : {way, round % 2 == 0 ? Point{1, 0} : Point{0, 1}}) {
            for (const double start : {-3.0, -1.0, 0.0, 1.0})
                add({from(point, direction, -4, 0), from(point, direction, start, start + 2)});
            add({through(point, direction), through(beside, direction)});
        }
        const Segment line = through(point, way);
        for (const Point place : {point, line.start, beside, at_share(line, 1.25)}) add({line, {place, place}});
        add({{point, point}, round % 2 == 0 ? Segment{point, point} : Segment{beside, beside}});
    }
    return pairs;
}

Pair with_margin(const Pair& pair, std::size_t end, double margin) {
    const Measures m(pair);
    const Point crossing = at_share(pair.line1, m.t);
    return with_point(pair, end, at_share({crossing, pair.ends()[end ^ 1U]}, -margin / (1 - margin)));
}

Pair with_angle(const Pair& pair, double radians) {
    const Measures m(pair);
    const auto& [a, b] = pair;
    const Point crossing = at_share(a, m.t), r{a.end.x - a.start.x, a.end.y - a.start.y};
    const bool same_way = r.x * (b.end.x - b.start.x) + r.y * (b.end.y - b.start.y) >= 0;
    const double ratio = length_of(b) / length_of(a);
    const double sine = std::copysign(radians, m.cross) * ratio,
                 cosine = same_way ? ratio : -ratio;  // for a small angle
    const Segment unit{crossing, {crossing.x + r.x * cosine - r.y * sine, crossing.y + r.x * sine + r.y * cosine}};
    return {a, {at_share(unit, -m.u), at_share(unit, 1 - m.u)}};
}

}  // namespace segstep
