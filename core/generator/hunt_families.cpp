// The families of pairs that a hunt tries.
#include <cmath>

#include "core/exact/portable.hpp"
#include "core/generator/pair_generator.hpp"
#include "core/judge/severity.hpp"

namespace segstep {
namespace {

// Gives a share between an eighth and the finest that matters: one bit beyond the 24 of a float or the 53 of a double,
// or a thousandth for whole numbers, whose pairs are some hundreds long.
double small_share(PairGenerator& draw) {
    const int digits = draw.limits().numbers.whole ? 10 : draw.limits().precision == Precision::f32 ? 25 : 54;
    return portable::exp2(-draw.between(3, digits));
}

// Whole numbers need room, or a small move of an end is rounded away.
Pair large_enough(const PairGenerator& draw, const Pair& pair) {
    return draw.limits().numbers.whole ? scaled(pair, 8) : pair;
}

Pair at_any_size(PairGenerator& draw, const Pair& pair) {
    const PairLimits& limits = draw.limits();
    const double longer = Measures(pair).longer;
    if (longer == 0) return draw.fitted(pair);
    const double least = std::min(std::max(limits.smallest, limits.numbers.whole ? 16.0 : 0), limits.largest);
    const double size = portable::exp2(draw.between(portable::log2(least), portable::log2(limits.largest)));
    return draw.fitted(scaled(pair, portable::exp2(std::round(portable::log2(size / longer)))));
}

// Moves a pair by up to `largest`, or by up to a share of that which is drawn from so many halvings.
Pair far_away(PairGenerator& draw, const Pair& pair, double largest = infinity, double halvings = 8) {
    const double room = std::max(std::min(largest, draw.limits().largest) - Measures(pair).magnitude, 0.0);
    const double reach = room * portable::exp2(-draw.between(0, halvings));
    return shifted(pair, {std::trunc(draw.between(-reach, reach)), std::trunc(draw.between(-reach, reach))});
}

// As `i` counts up it goes through each end, just inside and just outside, of a touch and of a crossing.
Pair near_miss(PairGenerator& draw, std::size_t i) {
    const Pair pair = large_enough(draw, i % 16 < 8 ? draw.touching(i % 4) : draw.plain(true));
    return with_margin(pair, i % 4, (i % 8 < 4 ? 1 : -1) * small_share(draw));
}

// Gives a wall, exactly or nearly along an axis, and a segment across it, in decimals as people write them.
Pair nearly_flat(PairGenerator& draw, std::size_t i) {
    const auto decimal = [&](int low, int high) {
        return draw.limits().numbers.whole ? draw.whole(low, high) : draw.whole(10 * low, 10 * high) / 10;
    };
    const double y = decimal(-20, 20), rise = i % 4 == 0 ? 0 : 40 * small_share(draw);
    const Pair flat{{{decimal(-30, -10), y}, {decimal(10, 30), y + rise}},
                    {{decimal(-9, 9), y - decimal(1, 9)}, {decimal(-9, 9), y + decimal(6, 15)}}};
    return draw.in_any_order(with_each_point(flat, [&](Point p) { return i % 8 < 4 ? p : Point{p.y, p.x}; }));
}

// Gives a clear pair that is as hard as clear pairs get: it has a narrow margin, a narrow angle, or one short segment,
// as a frame's move is beside a wall.
Pair barely_clear(PairGenerator& draw, std::size_t i) {
    constexpr double narrowest = 8;  // 2^-8 leaves most of them clear
    const auto share = [&] { return portable::exp2(-draw.between(2, narrowest)); };
    Pair pair = large_enough(draw, draw.plain(true));
    if (i % 3 == 0) pair = with_angle(pair, share());
    if (i % 3 == 1) {
        const double shortening = share(), u = Measures(pair).u;
        const Segment move{point_along(pair.line2, u - shortening * u),
                           point_along(pair.line2, u + shortening * (1 - u))};
        pair = with_margin({pair.line1, move}, i % 2, (i % 4 < 2 ? shortening : -shortening) / 16);
    }
    if (i % 3 == 2) pair = with_margin(pair, i % 4, i % 8 < 4 ? share() : -share());
    return draw.in_any_order(pair);
}

// Scales a pair until its largest coordinate is just above the least ordinary size, or just below the greatest.
Pair at_end_of_ordinary(const PairGenerator& draw, const Pair& unplaced, bool is_small) {
    const Pair pair = draw.placed(unplaced);
    const double size = Measures(pair).magnitude;
    return scaled(pair, portable::exp2(is_small && !draw.limits().numbers.whole
                                           ? std::ceil(portable::log2(least_ordinary_size / size))
                                           : std::floor(portable::log2(greatest_ordinary_size / size))));
}

}  // namespace

// The counts add up to what Python answers in about a second if it computes in fractions. Tiny grids get the most,
// since they hold every kind of exact contact.
std::vector<PairFamily> PairGenerator::families() {
    std::vector<PairFamily> all;
    const auto add = [&](std::size_t count, std::string words, const std::function<Pair(std::size_t)>& make) {
        all.push_back({std::move(words), std::vector<Pair>(count)});
        for (std::size_t i = 0; i < count; ++i) all.back().pairs[i] = fitted(make(i));
    };
    const std::vector<Pair> specials = special();
    const auto any_special = [&](std::size_t i) { return specials[i * 7 % specials.size()]; };  // 7 is no factor of it
    const auto any_plain = [&](std::size_t i) { return plain(i % 3 != 0); };

    add(1500, "pairs on a grid of 3 by 3 points", [&](auto) { return on_grid(0, 2); });
    add(1000, "pairs on a grid of 5 by 5 points", [&](auto) { return on_grid(0, 4); });
    add(1000, "pairs on a grid of 19 by 19 points", [&](auto) { return on_grid(-9, 9); });
    add(800, "plain pairs of every size", [&](auto i) { return at_any_size(*this, any_plain(i)); });
    add(600, "simple pairs of every size", [&](auto i) { return at_any_size(*this, any_special(i)); });
    add(600, "plain pairs far from the origin", [&](auto i) { return far_away(*this, fitted(any_plain(i))); });
    add(400, "simple pairs far from the origin", [&](auto i) { return far_away(*this, fitted(any_special(i))); });
    add(800, "simple pairs scaled by a decimal",
        [&](auto i) { return scaled(any_special(i), limits_.numbers.whole ? 7 : whole(1, 99) / 10); });
    add(800, "near contacts", [&](auto i) { return near_miss(*this, i); });
    add(500, "near contacts of every size", [&](auto i) { return at_any_size(*this, near_miss(*this, i)); });
    add(600, "shots at a wall", [&](auto i) { return nearly_flat(*this, i); });
    add(600, "shots at a wall far from the origin",
        [&](auto i) { return far_away(*this, fitted(nearly_flat(*this, i))); });
    add(600, "pairs at a narrow angle", [&](auto i) {
        const Pair pair = large_enough(*this, any_plain(i));
        return with_angle(pair, small_share(*this));
    });
    add(300, "pairs with little room to spare", [&](auto i) { return barely_clear(*this, i); });
    add(300, "small pairs with little room to spare",
        [&](auto i) { return at_end_of_ordinary(*this, barely_clear(*this, i), true); });
    add(150, "large pairs with little room to spare",
        [&](auto i) { return at_end_of_ordinary(*this, barely_clear(*this, i), false); });
    add(300, "pairs with little room to spare, far from the origin",
        [&](auto i) { return far_away(*this, fitted(barely_clear(*this, i)), greatest_ordinary_size, 1); });
    return all;
}

}  // namespace segstep
