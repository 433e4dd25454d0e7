// How two shapes truly lie. Two shapes meet if their cores are no further apart than the sum of their radii.
#include <algorithm>

#include "core/exact/extents.hpp"
#include "core/exact/meeting_point.hpp"
#include "core/exact/shape_core.hpp"
#include "core/exact/shape_distance.hpp"
#include "core/exact/side.hpp"
#include "core/model/shape_geometry.hpp"

namespace segstep {

namespace {

// Gives the sign of the distance between the edges of two cores less the radii, whose sum may be 0. The first core has
// one edge. Edges that do not meet are closest at an end of one of them.
int compare_edge_distance(const ShapeCore& lone, const ShapeCore& other, double radius, double other_radius) {
    int least = 1;
    for (std::size_t i = 0; i < other.count_edges() && least >= 0; ++i) {
        const Edge edge{other.edge(i), other.extent()};
        for (const Point end : lone.points())
            least = std::min(least, compare_distance(end, edge, radius, other_radius));
    }
    if (lone.points().size() == 1 || least < 0) return least;
    for (const Point vertex : other.points())
        least = std::min(least, compare_distance(vertex, {lone.edge(0), lone.extent()}, radius, other_radius));
    for (std::size_t i = 0; i < other.count_edges() && least >= 0; ++i) {
        if (relation_of_edges(lone, 0, other, i) != Relation::apart) return radius + other_radius > 0 ? -1 : 0;
    }
    return least;
}

// A circle or a capsule is convex, so a shape lies within it if all the points of its core do, with their radius.
bool is_within_round(const ShapeCore& inner, const ShapeCore& round) {
    return inner.extent() == Extent::segment && inner.radius() < round.radius() &&
           std::ranges::all_of(
               inner.points(),
               [&](Point point) {
                   return compare_distance(point, {round.edge(0)}, round.radius(), -inner.radius()) < 0;
               });
}

Relation relation_with_radius(const ShapeCore& round, const ShapeCore& other) {
    const int excess = compare_edge_distance(round, other, round.radius(), other.radius());
    if (excess < 0)
        return is_within_round(other, round) || is_within_round(round, other) ? Relation::inside : Relation::cross;
    const bool is_surrounded = other.is_ring() && other.surrounds(round.points()[0]);
    if (excess == 0) return is_surrounded ? Relation::cross : Relation::touch;
    return is_surrounded ? Relation::inside : Relation::apart;
}

// The directions in which a ring's inside lies from a point on it: those met when turning from `from` to `to`, in the
// positive sense. A direction is given by two points, so that nothing is rounded.
struct Wedge {
    Segment from, to;

    [[nodiscard]] static bool are_alike(const Segment& a, const Segment& b) {
        return turn_between({a, b}) == 0 && comes_before(a.start, a.end) == comes_before(b.start, b.end);
    }

    [[nodiscard]] bool holds_strictly(const Segment& direction) const {
        const bool is_past_from = turn_between({from, direction}) > 0,
                   is_short_of_to = turn_between({direction, to}) > 0;
        return turn_between({from, to}) >= 0 ? is_past_from && is_short_of_to : is_past_from || is_short_of_to;
    }

    [[nodiscard]] bool overlaps(const Wedge& other) const {
        return are_alike(from, other.from) || holds_strictly(other.from) || other.holds_strictly(from);
    }
};

Segment reversed(const Segment& segment) {
    return {segment.end, segment.start};
}

// Finds whether two cores with no radius share any of their insides, given that their edges touch and do not cross. If
// they do, they do so right beside some point of contact. The first core is a ring.
class ContactTest {
public:
    ContactTest(const ShapeCore& ring, const ShapeCore& other)
        : ring_(ring), other_(other), winding_(ring.winding()), other_winding_(other.is_ring() ? other.winding() : 0) {}

    // Each contact is an end of one of the edges. A ring's vertex is left to the edge that starts there.
    [[nodiscard]] bool goes_inside_at(std::size_t i, std::size_t j) const {
        const Segment own = ring_.edge(i), others = other_.edge(j);
        const auto is_on_others = [&](Point p) {
            return truth_of({others, {p, p}}, other_.extent(), Extent::segment).relation != Relation::apart;
        };
        for (const Point p : {own.start, others.start, others.end}) {
            if (p == own.end || (other_.is_ring() && p == others.end) || !lies_on(own, p)) continue;
            if (!(other_.extent() == Extent::segment ? lies_on(others, p) : is_on_others(p))) continue;
            const Wedge inside = wedge_at(ring_, winding_, i, p);
            if (other_.is_ring() ? inside.overlaps(wedge_at(other_, other_winding_, j, p)) : leads_into(inside, p))
                return true;
        }
        return false;
    }

private:
    static Wedge wedge_at(const ShapeCore& ring, int winding, std::size_t index, Point p) {
        const Segment onward = ring.edge(index), back = reversed(p == onward.start ? ring.edge_before(index) : onward);
        return winding > 0 ? Wedge{onward, back} : Wedge{back, onward};
    }

    [[nodiscard]] bool leads_into(const Wedge& inside, Point p) const {
        const Segment line = other_.edge(0);
        const bool goes_on = p != line.end || other_.extent() != Extent::segment;
        const bool goes_back = p != line.start || other_.extent() == Extent::line;
        return (goes_on && inside.holds_strictly(line)) || (goes_back && inside.holds_strictly(reversed(line)));
    }

    const ShapeCore &ring_, &other_;
    int winding_, other_winding_;
};

Relation relation_with_ring(const ShapeCore& ring, const ShapeCore& other) {
    std::optional<ContactTest> contacts;
    const bool stays_outside = EdgeBoxes(ring).for_each_close_pair(EdgeBoxes(other), [&](std::size_t i, std::size_t j) {
        const Relation relation = relation_of_edges(ring, i, other, j);
        if (relation == Relation::apart || relation == Relation::cross) return relation == Relation::apart;
        if (!contacts) contacts.emplace(ring, other);
        return !contacts->goes_inside_at(i, j);
    });
    if (!stays_outside) return Relation::cross;
    if (contacts) return Relation::touch;
    const bool is_inside = ring.surrounds(other.points()[0]) || (other.is_ring() && other.surrounds(ring.points()[0]));
    return is_inside ? Relation::inside : Relation::apart;
}

}  // namespace

// Rounding keeps the order of numbers, so bounds that are apart once rounded are truly apart.
Relation relation_of(const ShapePair& pair) {
    if (!bounds_of(pair.first).meets(bounds_of(pair.second)) && !is_endless(pair.first.kind()) &&
        !is_endless(pair.second.kind()))
        return Relation::apart;
    const ShapeCore first(pair.first), second(pair.second);
    if (first.radius() > 0) return relation_with_radius(first, second);
    if (second.radius() > 0) return relation_with_radius(second, first);
    if (first.is_ring()) return relation_with_ring(first, second);
    return second.is_ring() ? relation_with_ring(second, first) : relation_of_edges(first, 0, second, 0);
}

}  // namespace segstep
