// Each draw is a statement of its own, or stands in braces: compilers evaluate a call's arguments in different orders.
#include "core/find/hard_cases.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "core/methods/methods.hpp"

namespace segstep {
namespace {

struct Dice {
    std::mt19937_64& random;
    Precision precision;

    int integer(int low, int high) { return low + static_cast<int>(random() % static_cast<unsigned>(high - low + 1)); }
    double whole(int low, int high) { return integer(low, high); }
    double decimal(int low, int high) { return whole(low * 100, high * 100) / 100; }
    double sign() { return integer(0, 1) == 0 ? -1 : 1; }
    Point pixel() { return {whole(100, 900), whole(100, 900)}; }
    Point anywhere() { return {decimal(100, 900), decimal(100, 900)}; }
    Point rising() { return {whole(1, 13), whole(1, 13)}; }
    Point falling() { return {whole(1, 13), whole(-13, -1)}; }
    int by_precision(int f64, int f32) const { return precision == Precision::f64 ? f64 : f32; }

    // The next number of the precision, up or down.
    double neighbour(double value) {
        const double towards = sign() * infinity;
        if (precision == Precision::f64) return std::nextafter(value, towards);
        return std::nextafter(static_cast<float>(value), static_cast<float>(towards));
    }
};

Point along(Point origin, Point direction, double times) {
    return {origin.x + direction.x * times, origin.y + direction.y * times};
}

Segment through(Dice& dice, Point point, Point direction) {
    return {along(point, direction, dice.whole(-7, -1)), along(point, direction, dice.whole(1, 7))};
}

template <class Move>
Pair moved(const Pair& pair, Move move) {
    return {{move(pair.line1.start), move(pair.line1.end)}, {move(pair.line2.start), move(pair.line2.end)}};
}

Pair crossing_with(Dice& dice, Point point, Point direction) {
    const Segment first = through(dice, point, direction);
    return {first, through(dice, point, dice.falling())};
}

Pair crossing(Dice& dice) {
    const Point point = dice.anywhere();
    return crossing_with(dice, point, dice.rising());
}

Pair vertical(Dice& dice) {
    return crossing_with(dice, dice.anywhere(), {0, 10});
}

Pair horizontal(Dice& dice) {
    return crossing_with(dice, dice.anywhere(), {10, 0});
}

Pair t_junction(Dice& dice) {
    const Point point = dice.pixel();
    Pair pair = crossing_with(dice, point, dice.rising());
    pair.line2.start = point;
    return pair;
}

Pair one_ulp_off(Dice& dice) {
    Pair pair = t_junction(dice);
    pair.line2.start.y = dice.neighbour(pair.line2.start.y);
    return pair;
}

Pair shared_end(Dice& dice) {
    const Point point = dice.anywhere();
    return {{dice.anywhere(), point}, {point, dice.anywhere()}};
}

// Two stretches of one line, the second starting `gap` steps after the first ends.
Pair on_one_line(Dice& dice, int gap) {
    const std::array directions{dice.rising(), dice.falling(), Point{1, 0}, Point{0, 1}};
    const Point direction = directions[dice.integer(0, 3)];
    const Point origin = dice.pixel();
    return {{along(origin, direction, -5), origin},
            {along(origin, direction, gap), along(origin, direction, gap + dice.whole(1, 8))}};
}

Pair overlap(Dice& dice) {
    return on_one_line(dice, dice.integer(-5, -1));
}

Pair end_to_end(Dice& dice) {
    return on_one_line(dice, 0);
}

Pair collinear_gap(Dice& dice) {
    return on_one_line(dice, dice.integer(1, 3));
}

// On one line as decimals, and therefore seldom in binary.
Pair nearly_collinear(Dice& dice) {
    return moved(on_one_line(dice, dice.integer(-4, 2)), [](Point p) { return Point{p.x / 10, p.y / 10}; });
}

Pair parallel(Dice& dice) {
    const Point point = dice.pixel();
    const Point direction = dice.rising();
    return {through(dice, point, direction), through(dice, {point.x, point.y + 1}, direction)};
}

Pair nearly_parallel(Dice& dice) {
    const Point point = dice.anywhere();
    const Segment line = rounded(through(dice, point, dice.rising()), dice.precision);
    return {line, {{line.start.x, dice.neighbour(line.start.y)}, {line.end.x, dice.neighbour(line.end.y)}}};
}

Pair zero_length(Dice& dice) {
    const Point point = dice.pixel();
    const Segment line = through(dice, point, dice.rising());
    const std::array places{point, line.end, Point{point.x, point.y + 1}};
    const Point place = places[dice.integer(0, 2)];
    return {dice.integer(0, 3) == 0 ? Segment{point, point} : line, {place, place}};
}

// Ends nearer to a wall, on one side or the other, than a customary nudge or epsilon.
Pair beside_a_wall(Dice& dice) {
    const Point point = dice.pixel();
    const double side = dice.sign();
    const Point end{point.x + dice.sign() / 128, point.y};
    return {through(dice, point, {0, 64}), {{point.x + side * dice.whole(5, 50), point.y + dice.whole(1, 9)}, end}};
}

Pair small_grid(Dice& dice) {
    return moved({}, [&](Point) { return Point{dice.whole(0, 3), dice.whole(0, 3)}; });
}

Pair far_from_origin(Dice& dice) {
    const double offset = std::ldexp(dice.sign(), dice.by_precision(48, 19));
    return moved(t_junction(dice), [&](Point p) { return Point{p.x / 8 + offset, p.y / 8 + offset}; });
}

// Crossing or not, at a size where products leave the range of the precision.
Pair scaled(Dice& dice, int exponent) {
    const Pair pair{{dice.pixel(), dice.pixel()}, {dice.pixel(), dice.pixel()}};
    return moved(pair,
                 [&](Point p) { return Point{std::ldexp(p.x - 500, exponent), std::ldexp(p.y - 500, exponent)}; });
}

Pair huge(Dice& dice) {
    return scaled(dice, dice.by_precision(1015, 119) - dice.integer(0, 1) * dice.by_precision(400, 40));
}

Pair tiny(Dice& dice) {
    return scaled(dice, dice.by_precision(-1074, -149) + dice.integer(0, 1) * dice.by_precision(400, 40));
}

Pair long_and_short(Dice& dice) {
    const double reach = std::ldexp(1, dice.by_precision(56, 27));
    const Point direction = dice.rising();
    const Segment line{along({}, direction, -reach), along({}, direction, reach)};
    return {line, {{dice.decimal(-1, 1), dice.decimal(-1, 1)}, {dice.decimal(-1, 1), dice.decimal(-1, 1)}}};
}

struct Hazard {
    std::string_view name;
    Pair (*make)(Dice&);
};

// Scripts rely on a seed's cases, so this list and the draws above must stay as they are.
constexpr std::array<Hazard, 19> hazards{{
    {"crossing", crossing},
    {"vertical", vertical},
    {"horizontal", horizontal},
    {"t-junction", t_junction},
    {"one-ulp-off", one_ulp_off},
    {"shared-end", shared_end},
    {"overlap", overlap},
    {"end-to-end", end_to_end},
    {"collinear-gap", collinear_gap},
    {"nearly-collinear", nearly_collinear},
    {"parallel", parallel},
    {"nearly-parallel", nearly_parallel},
    {"zero-length", zero_length},
    {"beside-a-wall", beside_a_wall},
    {"small-grid", small_grid},
    {"far-from-origin", far_from_origin},
    {"huge", huge},
    {"tiny", tiny},
    {"long-and-short", long_and_short},
}};

}  // namespace

HardCase HardCases::next() {
    Dice dice{random_, precision_};
    const Hazard& hazard = hazards[made_++ % hazards.size()];
    Pair pair = rounded(hazard.make(dice), precision_);
    if (dice.integer(0, 1) == 1) std::swap(pair.line1.start, pair.line1.end);
    if (dice.integer(0, 1) == 1) std::swap(pair.line2.start, pair.line2.end);
    if (dice.integer(0, 1) == 1) std::swap(pair.line1, pair.line2);
    return {pair, hazard.name};
}

}  // namespace segstep
