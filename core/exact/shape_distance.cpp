#include "core/exact/shape_distance.hpp"

#include <algorithm>
#include <cmath>

#include "core/exact/extents.hpp"
#include "core/exact/rational.hpp"
#include "core/exact/shape_core.hpp"

namespace segstep {

namespace {

// In doubles or in rationals.
template <class Number>
struct NearestOnEdge {
    NearestOnEdge(Point point, const Edge& edge) {
        const auto [start, end] = edge.line;
        const Number dx = Number(end.x) - start.x, dy = Number(end.y) - start.y;
        const Number px = Number(point.x) - start.x, py = Number(point.y) - start.y;
        if (start != end) share = (px * dx + py * dy) / (dx * dx + dy * dy);
        if (share < 0 && edge.extent != Extent::line) share = 0;
        if (share > 1 && edge.extent == Extent::segment) share = 1;
        squared_distance = (px - share * dx) * (px - share * dx) + (py - share * dy) * (py - share * dy);
    }

    Number share = 0;
    Number squared_distance = 0;
};

struct RoughDistance {
    double distance = 0;
    double error = infinity;
};

// Fewer than 16 roundings lie on the way, each a share of the lengths that go in, and the bound allows 256. It holds as
// long as no square leaves the range of doubles.
RoughDistance rough_distance(Point point, const Edge& edge) {
    constexpr double relative_error = 0x1p-45, least_length = 1e-100, greatest_length = 1e100;
    const auto [start, end] = edge.line;
    const double length = std::abs(end.x - start.x) + std::abs(end.y - start.y);
    const double reach = length + std::abs(point.x - start.x) + std::abs(point.y - start.y);
    if ((start != end && length < least_length) || !(reach > least_length && reach < greatest_length)) return {};
    return {std::sqrt(NearestOnEdge<double>(point, edge).squared_distance), relative_error * reach};
}

// Where two cores come closest, if their edges do not cross: at a vertex of one of them.
struct Approach {
    Point vertex;
    Edge edge;
    bool is_vertex_of_first = false;
};

Rational root_of(const Rational& square) {
    constexpr int bits = 128;
    return Rational(mpf_class(sqrt(mpf_class(square, bits)), bits));
}

Approach closest_approach(const ShapeCore& first, const ShapeCore& second) {
    Approach closest;
    std::optional<Rational> least;
    double reach = infinity;  // the closest approach is no further than this
    const auto try_edge = [&](const ShapeCore& own, std::size_t i, const ShapeCore& other, std::size_t j) {
        const Edge edge{other.edge(j), other.extent()};
        for (const Point vertex : own.is_ring() ? own.points().subspan(i, 1) : own.points()) {
            const auto [distance, error] = rough_distance(vertex, edge);
            if (distance - error > reach) continue;
            const Rational squared = NearestOnEdge<Rational>(vertex, edge).squared_distance;
            if (least && *least <= squared) continue;
            least = squared;
            closest = {vertex, edge, &own == &first};
            reach = std::nextafter(nearest_double(root_of(squared)), infinity);
        }
    };
    EdgeBoxes(first).for_each_pair_within(reach, EdgeBoxes(second), [&](std::size_t i, std::size_t j) {
        try_edge(first, i, second, j);
        try_edge(second, j, first, i);
    });
    return closest;
}

}  // namespace

int compare_distance(Point point, const Edge& edge, double radius, double other_radius) {
    const auto [distance, error] = rough_distance(point, edge);
    const double reach = radius + other_radius;
    if (std::abs(distance - reach) > error + 0x1p-50 * reach) return distance > reach ? 1 : -1;
    const Rational exact_reach = Rational(radius) + other_radius;
    return sgn(NearestOnEdge<Rational>(point, edge).squared_distance - exact_reach * exact_reach);
}

ShapeGap gap_of(const ShapePair& apart) {
    const ShapeCore first(apart.first), second(apart.second);
    const auto [vertex, edge, is_vertex_of_first] = closest_approach(first, second);
    const NearestOnEdge<Rational> nearest(vertex, edge);
    RationalSegment cores{rational(vertex), point_along(rational(edge.line), nearest.share)};
    if (!is_vertex_of_first) std::swap(cores.start, cores.end);
    const Segment between_cores{nearest_point(cores.start), nearest_point(cores.end)};
    if (nearest.squared_distance == 0) return {between_cores, between_cores};

    // Written so, nothing cancels after the root has been rounded.
    const Rational root = root_of(nearest.squared_distance);
    const Rational reach = Rational(first.radius()) + second.radius();
    return {{nearest_point(point_along(cores, first.radius() / root)),
             nearest_point(point_along(cores, 1 - second.radius() / root))},
            between_cores,
            nearest_double((nearest.squared_distance - reach * reach) / (root + reach))};
}

std::optional<Point> shared_point_of(const ShapePair& pair) {
    if (const auto segments = pair.segments()) return common_point(*segments);
    if (relation_of(pair) == Relation::apart) return std::nullopt;
    const ShapeCore first(pair.first), second(pair.second);
    std::optional<Point> crossing;
    EdgeBoxes(first).for_each_close_pair(EdgeBoxes(second), [&](std::size_t i, std::size_t j) {
        if (relation_of_edges(first, i, second, j) == Relation::apart) return true;
        crossing = truth_of({first.edge(i), second.edge(j)}, first.extent(), second.extent()).point;
        return !crossing;
    });
    if (crossing) return crossing;
    if (first.is_ring() && first.surrounds(second.points()[0])) return second.points()[0];
    if (second.is_ring() && second.surrounds(first.points()[0])) return first.points()[0];

    // Only the radii make them meet. This point divides the way between the cores as those do.
    const auto [start, end] = gap_of(pair).between_cores;
    const double share = nearest_double(first.radius() / (Rational(first.radius()) + second.radius()));
    return Point{std::lerp(start.x, end.x, share), std::lerp(start.y, end.y, share)};
}

}  // namespace segstep
