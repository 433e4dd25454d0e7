// The families of pairs that a hunt tries.
#include <cmath>

#include "core/exact/portable.hpp"
#include "core/generator/pair_generator.hpp"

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

// Scales a pair by the least power of two that brings it within the limits.
Pair within_limits(const PairLimits& limits, const Pair& pair) {
    const Measures m(pair);
    if (m.magnitude > limits.largest)
        return scaled(pair, portable::exp2(std::floor(portable::log2(limits.largest / m.magnitude))));
    if (m.longer > 0 && m.longer < limits.smallest)
        return scaled(pair, portable::exp2(std::ceil(portable::log2(limits.smallest / m.longer))));
    return pair;
}

Pair at_any_size(PairGenerator& draw, const Pair& pair) {
    const PairLimits& limits = draw.limits();
    const double longer = Measures(pair).longer;
    if (longer == 0) return within_limits(limits, pair);
    const double least = std::min(std::max(limits.smallest, limits.numbers.whole ? 16.0 : 0), limits.largest);
    const double size = portable::exp2(draw.between(portable::log2(least), portable::log2(limits.largest)));
    return within_limits(limits, scaled(pair, portable::exp2(std::round(portable::log2(size / longer)))));
}

Pair far_away(PairGenerator& draw, const Pair& pair) {
    const double room = std::max(draw.limits().largest - Measures(pair).magnitude, 0.0);
    const double reach = room * portable::exp2(-draw.between(0, 8));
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

}  // namespace

// The counts add up to what Python answers in about a tenth of a second. Tiny grids get the most, since they hold every
// kind of exact contact.
std::vector<std::vector<Pair>> PairGenerator::families() {
    std::vector<std::vector<Pair>> all;
    const auto add = [&](std::size_t count, const std::function<Pair(std::size_t)>& make) {
        all.emplace_back(count);
        for (std::size_t i = 0; i < count; ++i) all.back()[i] = placed(make(i));
    };
    const std::vector<Pair> specials = special();
    const auto any_special = [&](std::size_t i) { return specials[i * 7 % specials.size()]; };  // 7 is no factor of it
    const auto any_plain = [&](std::size_t i) { return plain(i % 3 != 0); };
    const auto ordinary = [&](const Pair& pair) { return within_limits(limits_, pair); };

    add(2500, [&](auto) { return ordinary(on_grid(0, 2)); });
    add(1500, [&](auto) { return ordinary(on_grid(0, 4)); });
    add(1500, [&](auto) { return ordinary(on_grid(-9, 9)); });
    add(specials.size(), [&](auto i) { return ordinary(specials[i]); });
    add(1200, [&](auto i) { return at_any_size(*this, any_plain(i)); });
    add(600, [&](auto i) { return at_any_size(*this, any_special(i)); });
    add(600, [&](auto i) { return far_away(*this, ordinary(any_plain(i))); });
    add(400, [&](auto i) { return far_away(*this, ordinary(any_special(i))); });
    add(800, [&](auto i) { return ordinary(scaled(any_special(i), limits_.numbers.whole ? 7 : whole(1, 99) / 10)); });
    add(1200, [&](auto i) { return ordinary(near_miss(*this, i)); });
    add(500, [&](auto i) { return at_any_size(*this, near_miss(*this, i)); });
    add(600, [&](auto i) { return ordinary(nearly_flat(*this, i)); });
    add(600, [&](auto i) { return far_away(*this, ordinary(nearly_flat(*this, i))); });
    add(600, [&](auto i) {
        const Pair pair = large_enough(*this, any_plain(i));
        return ordinary(with_angle(pair, small_share(*this)));
    });
    return all;
}

}  // namespace segstep
