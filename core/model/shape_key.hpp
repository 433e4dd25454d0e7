// Shapes and their pairs by the bits of their numbers. A segment and its reverse are one, as are a pair's two orders.
#pragma once

#include <algorithm>

#include "core/model/segment_key.hpp"
#include "segstep/shape.hpp"

namespace segstep {

struct ShapeHash {
    std::size_t operator()(const Shape& shape) const {
        const std::span<const Point> points = shape.points();
        if (shape.kind() == ShapeKind::segment) return KeyHash()(key_of(Segment{points[0], points[1]}));
        std::uint64_t hash = std::bit_cast<std::uint64_t>(shape.radius()) + static_cast<std::uint64_t>(shape.kind());
        for (const Point point : points)
            hash = mixed(mixed(hash + std::bit_cast<std::uint64_t>(point.x)) + std::bit_cast<std::uint64_t>(point.y));
        return static_cast<std::size_t>(hash);
    }
    std::size_t operator()(const ShapePair& pair) const { return (*this)(pair.first) + (*this)(pair.second); }
};

struct SameShapes {
    bool operator()(const Shape& a, const Shape& b) const {
        if (a.kind() != b.kind() || !same_bits(a.radius(), b.radius())) return false;
        const std::span<const Point> p = a.points(), q = b.points();
        if (a.kind() == ShapeKind::segment) return key_of(Segment{p[0], p[1]}) == key_of(Segment{q[0], q[1]});
        return std::ranges::equal(p, q, [](Point u, Point v) { return same_bits(u.x, v.x) && same_bits(u.y, v.y); });
    }
    bool operator()(const ShapePair& a, const ShapePair& b) const {
        const SameShapes& same = *this;
        return (same(a.first, b.first) && same(a.second, b.second)) ||
               (same(a.first, b.second) && same(a.second, b.first));
    }

private:
    static bool same_bits(double a, double b) {
        return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
    }
};

}  // namespace segstep
