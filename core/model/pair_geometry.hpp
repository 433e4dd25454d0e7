// A pair's geometry as a list of points and a list of numbers. The hunt, the audit of logs and the playground read and
// change a pair only through these functions, so that they need not know which shapes it holds, or how many numbers.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "segstep/geometry.hpp"

namespace segstep {

using PairPoints = std::array<Point, 4>;
using PairNumbers = std::array<double, 8>;
inline constexpr std::array<std::string_view, 8> number_names{"x1", "y1", "x2", "y2", "u1", "v1", "u2", "v2"};

inline Pair pair_from(const PairPoints& points) {
    return {{points[0], points[1]}, {points[2], points[3]}};
}

inline Pair pair_from_numbers(const PairNumbers& n) {
    return {{{n[0], n[1]}, {n[2], n[3]}}, {{n[4], n[5]}, {n[6], n[7]}}};
}

inline PairNumbers numbers_of(const Pair& pair) {
    const auto [a, b, c, d] = pair.ends();
    return {a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y};
}

inline Pair with_point(const Pair& pair, std::size_t which, Point point) {
    PairPoints points = pair.ends();
    points[which] = point;
    return pair_from(points);
}

inline Pair with_number(const Pair& pair, std::size_t which, double number) {
    const Point point = pair.ends()[which / 2];
    return with_point(pair, which / 2, which % 2 == 0 ? Point{number, point.y} : Point{point.x, number});
}

// Calls `move` for each point, in order.
template <class Move>
Pair with_each_point(const Pair& pair, Move move) {
    PairPoints points = pair.ends();
    for (Point& point : points) point = move(point);
    return pair_from(points);
}

inline Pair scaled(const Pair& pair, double factor) {
    return with_each_point(pair, [&](Point p) { return Point{p.x * factor, p.y * factor}; });
}

inline Pair shifted(const Pair& pair, Point by) {
    return with_each_point(pair, [&](Point p) { return Point{p.x + by.x, p.y + by.y}; });
}

inline bool is_finite_pair(const Pair& pair) {
    return std::ranges::all_of(pair.ends(), is_finite);
}

inline Box bounds_of(const Pair& pair) {
    Box box = box_of(pair.line1);
    box.add(box_of(pair.line2));
    return box;
}

// The ways to write down the same geometry, with line 1 as AB and line 2 as CD. The first is the pair as given.
inline constexpr std::array<std::string_view, 8> order_names{"AB CD", "BA CD", "AB DC", "BA DC",
                                                             "CD AB", "CD BA", "DC AB", "DC BA"};

inline Pair reordered(Pair pair, std::size_t order) {
    if ((order & 1U) != 0) std::swap(pair.line1.start, pair.line1.end);
    if ((order & 2U) != 0) std::swap(pair.line2.start, pair.line2.end);
    return (order & 4U) != 0 ? Pair{pair.line2, pair.line1} : pair;
}

}  // namespace segstep
