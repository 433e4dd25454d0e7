// The audit of shapes by another route, in plain rationals. It cuts each outline wherever the other meets it, and asks
// where the middle of each piece lies. It has no filter, no index, and looks at no angle.
#pragma once

#include <gmpxx.h>

#include <algorithm>
#include <set>
#include <vector>

#include "segstep/step.hpp"

namespace segstep::test::slow {

using Number = mpq_class;

struct Spot {
    Number x, y;
    bool operator==(const Spot& other) const { return x == other.x && y == other.y; }
    Spot operator-(const Spot& other) const { return {x - other.x, y - other.y}; }
};

inline Number dot(const Spot& a, const Spot& b) {
    return a.x * b.x + a.y * b.y;
}
inline Number cross(const Spot& a, const Spot& b) {
    return a.x * b.y - a.y * b.x;
}

struct Piece {
    Spot from, to;

    [[nodiscard]] Spot at(const Number& t) const {
        return {from.x + t * (to.x - from.x), from.y + t * (to.y - from.y)};
    }
    [[nodiscard]] Number share_nearest(const Spot& p) const {
        const Spot way = to - from;
        return from == to ? Number(0) : std::clamp<Number>(dot(p - from, way) / dot(way, way), 0, 1);
    }
    [[nodiscard]] Number squared_distance(const Spot& p) const {
        const Spot gap = at(share_nearest(p)) - p;
        return dot(gap, gap);
    }

    // Gives the shares at which what it has in common with the other begins and ends.
    [[nodiscard]] std::set<Number> cuts_by(const Piece& other) const {
        const Spot way = to - from, others = other.to - other.from;
        if (const Number d = cross(way, others); d != 0) {
            const Number t = cross(other.from - from, others) / d, u = cross(other.from - from, way) / d;
            return t >= 0 && t <= 1 && u >= 0 && u <= 1 ? std::set{t} : std::set<Number>();
        }
        std::set<Number> cuts;
        for (const Spot& end : {from, to, other.from, other.to}) {
            if (squared_distance(end) == 0 && other.squared_distance(end) == 0) cuts.insert(share_nearest(end));
        }
        return cuts;
    }
};

struct Outline {
    std::vector<Piece> pieces;  // one, unless it has an area
    Number radius;

    // A ray or a line becomes a segment so long that nothing in these tests lies beyond it.
    explicit Outline(const Shape& shape) : radius(shape.radius()) {
        std::vector<Spot> spots;
        for (const Point p : shape.points()) spots.push_back({p.x, p.y});
        if (shape.kind() == ShapeKind::box)
            spots = {spots[0], {spots[1].x, spots[0].y}, spots[1], {spots[0].x, spots[1].y}};
        Piece longest{spots.front(), spots.back()};
        if (shape.kind() == ShapeKind::ray) longest.to = longest.at(0x1p200);
        if (shape.kind() == ShapeKind::line) longest = {longest.at(-0x1p200), longest.at(0x1p200)};
        bool is_flat = true;
        for (std::size_t i = 0; i < spots.size(); ++i) {
            const Spot& next = spots[(i + 1) % spots.size()];
            if (spots[i] != next) pieces.push_back({spots[i], next});
            is_flat = is_flat && cross(spots[i] - spots[0], next - spots[0]) == 0;
            if (!is_flat || longest.squared_distance(spots[i]) == 0) continue;
            (longest.share_nearest(spots[i]) == 0 && longest.from != longest.to ? longest.from : longest.to) = spots[i];
        }
        if (is_flat && std::ranges::all_of(spots, [&](const Spot& p) { return longest.squared_distance(p) == 0; }))
            pieces = {longest};
    }

    [[nodiscard]] bool is_ring() const { return pieces.size() > 1; }

    [[nodiscard]] Number squared_distance(const Spot& p) const {
        Number least = pieces[0].squared_distance(p);
        for (const Piece& piece : pieces) least = std::min(least, piece.squared_distance(p));
        return least;
    }

    // Counts the pieces straight above the spot.
    [[nodiscard]] bool holds_strictly(const Spot& p) const {
        const auto is_above = [&](const Piece& piece) {
            return (piece.from.x < p.x) != (piece.to.x < p.x) &&
                   piece.at((p.x - piece.from.x) / (piece.to.x - piece.from.x)).y > p.y;
        };
        return is_ring() && std::ranges::count_if(pieces, is_above) % 2 == 1 && squared_distance(p) != 0;
    }

    [[nodiscard]] bool is_simple() const {
        for (std::size_t j = 1; j < pieces.size(); ++j) {
            for (std::size_t i = 0; i < j; ++i) {
                const bool are_neighbours = j == i + 1 || j - i + 1 == pieces.size();
                if (pieces[i].cuts_by(pieces[j]).size() != (are_neighbours ? 1 : 0)) return false;
            }
        }
        return true;
    }

    [[nodiscard]] std::vector<Spot> middles_between_cuts_by(const Outline& other) const {
        std::vector<Spot> middles;
        for (const Piece& piece : pieces) {
            std::set<Number> cuts{0, 1};
            for (const Piece& others : other.pieces) cuts.merge(piece.cuts_by(others));
            for (auto cut = std::next(cuts.begin()); cut != cuts.end(); ++cut)
                middles.push_back(piece.at((*cut + *std::prev(cut)) / 2));
        }
        return middles;
    }
};

inline Number squared_distance_of_outlines(const Outline& a, const Outline& b) {
    Number least = b.squared_distance(a.pieces[0].from);
    for (const Piece& p : a.pieces) {
        for (const Piece& q : b.pieces) {
            if (!p.cuts_by(q).empty()) return 0;
            least = std::min({least, p.squared_distance(q.from), p.squared_distance(q.to), q.squared_distance(p.from),
                              q.squared_distance(p.to)});
        }
    }
    return least;
}

inline bool lies_within(const Outline& inner, const Outline& outer, const Number& squared_gap) {
    if (outer.is_ring()) return outer.holds_strictly(inner.pieces[0].from) && squared_gap > inner.radius * inner.radius;
    const Number room = outer.radius - inner.radius;
    return room > 0 && std::ranges::all_of(inner.pieces, [&](const Piece& piece) {
               return std::max(outer.squared_distance(piece.from), outer.squared_distance(piece.to)) < room * room;
           });
}

inline bool enters(const Outline& one, const Outline& other) {
    const std::vector<Spot> middles = one.middles_between_cuts_by(other);
    return std::ranges::any_of(middles, [&](const Spot& p) { return other.holds_strictly(p); }) ||
           (one.is_ring() && other.is_ring() &&
            std::ranges::all_of(middles, [&](const Spot& p) { return other.squared_distance(p) == 0; }));
}

inline Relation relation(const ShapePair& pair) {
    const Outline a(pair.first), b(pair.second);
    const Number gap = squared_distance_of_outlines(a, b), reach = (a.radius + b.radius) * (a.radius + b.radius);
    if (lies_within(a, b, gap) || lies_within(b, a, gap)) return Relation::inside;
    if (gap > reach) return Relation::apart;
    if (reach > 0) {
        const bool is_within = a.holds_strictly(b.pieces[0].from) || b.holds_strictly(a.pieces[0].from);
        return gap < reach || is_within ? Relation::cross : Relation::touch;
    }
    if (a.is_ring() || b.is_ring()) return enters(a, b) || enters(b, a) ? Relation::cross : Relation::touch;
    const std::set<Number> own = a.pieces[0].cuts_by(b.pieces[0]), others = b.pieces[0].cuts_by(a.pieces[0]);
    if (own.size() > 1) return Relation::overlap;
    const auto is_an_end = [](const Number& share) { return share == 0 || share == 1; };
    return is_an_end(*own.begin()) || is_an_end(*others.begin()) ? Relation::touch : Relation::cross;
}

}  // namespace segstep::test::slow
