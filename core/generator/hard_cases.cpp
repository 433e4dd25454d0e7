// The named hazards that `segstep cases` prints.
#include <cmath>

#include "core/generator/pair_generator.hpp"
#include "core/methods/methods.hpp"

namespace segstep {
namespace {

// clang-format off
double hundredths(PairGenerator& draw, int low, int high) { return draw.whole(low * 100, high * 100) / 100; }
Point pixel(PairGenerator& draw)    { return {draw.whole(100, 900), draw.whole(100, 900)}; }
Point anywhere(PairGenerator& draw) { return {hundredths(draw, 100, 900), hundredths(draw, 100, 900)}; }
Point rising(PairGenerator& draw)   { return {draw.whole(1, 13), draw.whole(1, 13)}; }
Point falling(PairGenerator& draw)  { return {draw.whole(1, 13), draw.whole(-13, -1)}; }
// clang-format on

int by_precision(const PairGenerator& draw, int f64, int f32) {
    return draw.limits().precision == Precision::f64 ? f64 : f32;
}

double next_up_or_down(PairGenerator& draw, double value) {
    const double towards = draw.sign() * infinity;
    if (draw.limits().precision == Precision::f64) return std::nextafter(value, towards);
    return std::nextafter(static_cast<float>(value), static_cast<float>(towards));
}

Point along(Point origin, Point direction, double times) {
    return {origin.x + direction.x * times, origin.y + direction.y * times};
}

Segment through(PairGenerator& draw, Point point, Point direction) {
    return {along(point, direction, draw.whole(-7, -1)), along(point, direction, draw.whole(1, 7))};
}

Pair crossing_with(PairGenerator& draw, Point point, Point direction) {
    const Segment first = through(draw, point, direction);
    return {first, through(draw, point, falling(draw))};
}

Pair crossing(PairGenerator& draw) {
    const Point point = anywhere(draw);
    return crossing_with(draw, point, rising(draw));
}

Pair vertical(PairGenerator& draw) {
    return crossing_with(draw, anywhere(draw), {0, 10});
}

Pair horizontal(PairGenerator& draw) {
    return crossing_with(draw, anywhere(draw), {10, 0});
}

Pair t_junction(PairGenerator& draw) {
    const Point point = pixel(draw);
    Pair pair = crossing_with(draw, point, rising(draw));
    pair.line2.start = point;
    return pair;
}

Pair one_ulp_off(PairGenerator& draw) {
    Pair pair = t_junction(draw);
    pair.line2.start.y = next_up_or_down(draw, pair.line2.start.y);
    return pair;
}

Pair shared_end(PairGenerator& draw) {
    const Point point = anywhere(draw);
    return {{anywhere(draw), point}, {point, anywhere(draw)}};
}

// Two stretches of one line, the second starting `gap` steps after the first ends.
Pair on_one_line(PairGenerator& draw, int gap) {
    const std::array directions{rising(draw), falling(draw), Point{1, 0}, Point{0, 1}};
    const Point direction = directions[draw.integer(0, 3)];
    const Point origin = pixel(draw);
    return {{along(origin, direction, -5), origin},
            {along(origin, direction, gap), along(origin, direction, gap + draw.whole(1, 8))}};
}

Pair overlap(PairGenerator& draw) {
    return on_one_line(draw, draw.integer(-5, -1));
}

Pair end_to_end(PairGenerator& draw) {
    return on_one_line(draw, 0);
}

Pair collinear_gap(PairGenerator& draw) {
    return on_one_line(draw, draw.integer(1, 3));
}

// On one line as decimals, and therefore seldom in binary.
Pair nearly_collinear(PairGenerator& draw) {
    return with_each_point(on_one_line(draw, draw.integer(-4, 2)), [](Point p) { return Point{p.x / 10, p.y / 10}; });
}

Pair parallel(PairGenerator& draw) {
    const Point point = pixel(draw);
    const Point direction = rising(draw);
    return {through(draw, point, direction), through(draw, {point.x, point.y + 1}, direction)};
}

Pair nearly_parallel(PairGenerator& draw) {
    const Point point = anywhere(draw);
    const Segment line = rounded(through(draw, point, rising(draw)), draw.limits().precision);
    return {line,
            {{line.start.x, next_up_or_down(draw, line.start.y)}, {line.end.x, next_up_or_down(draw, line.end.y)}}};
}

Pair zero_length(PairGenerator& draw) {
    const Point point = pixel(draw);
    const Segment line = through(draw, point, rising(draw));
    const std::array places{point, line.end, Point{point.x, point.y + 1}};
    const Point place = places[draw.integer(0, 2)];
    return {draw.integer(0, 3) == 0 ? Segment{point, point} : line, {place, place}};
}

// Ends nearer to a wall, on one side or the other, than a customary nudge or epsilon.
Pair beside_a_wall(PairGenerator& draw) {
    const Point point = pixel(draw);
    const double side = draw.sign();
    const Point end{point.x + draw.sign() / 128, point.y};
    return {through(draw, point, {0, 64}), {{point.x + side * draw.whole(5, 50), point.y + draw.whole(1, 9)}, end}};
}

Pair small_grid(PairGenerator& draw) {
    return draw.on_grid(0, 3);
}

Pair far_from_origin(PairGenerator& draw) {
    const double offset = std::ldexp(draw.sign(), by_precision(draw, 48, 19));
    return with_each_point(t_junction(draw), [&](Point p) { return Point{p.x / 8 + offset, p.y / 8 + offset}; });
}

// Crossing or not, at a size where products leave the range of the precision.
Pair at_scale(PairGenerator& draw, int exponent) {
    const Pair pair{{pixel(draw), pixel(draw)}, {pixel(draw), pixel(draw)}};
    return with_each_point(
        pair, [&](Point p) { return Point{std::ldexp(p.x - 500, exponent), std::ldexp(p.y - 500, exponent)}; });
}

Pair huge(PairGenerator& draw) {
    return at_scale(draw, by_precision(draw, 1015, 119) - draw.integer(0, 1) * by_precision(draw, 400, 40));
}

Pair tiny(PairGenerator& draw) {
    return at_scale(draw, by_precision(draw, -1074, -149) + draw.integer(0, 1) * by_precision(draw, 400, 40));
}

Pair long_and_short(PairGenerator& draw) {
    const double reach = std::ldexp(1, by_precision(draw, 56, 27));
    const Point direction = rising(draw);
    const Segment line{along({}, direction, -reach), along({}, direction, reach)};
    return {line,
            {{hundredths(draw, -1, 1), hundredths(draw, -1, 1)}, {hundredths(draw, -1, 1), hundredths(draw, -1, 1)}}};
}

struct Hazard {
    std::string_view name;
    Pair (*make)(PairGenerator&);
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

HardCase PairGenerator::next_case() {
    const Hazard& hazard = hazards[cases_made_++ % hazards.size()];
    Pair pair = rounded(hazard.make(*this), limits_.precision);
    for (const std::size_t order : {1U, 2U, 4U}) pair = reordered(pair, integer(0, 1) == 1 ? order : 0);
    return {pair, hazard.name};
}

}  // namespace segstep
