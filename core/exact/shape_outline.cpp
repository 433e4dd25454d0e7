#include "core/exact/shape_outline.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/exact/shape_core.hpp"
#include "core/exact/side.hpp"
#include "core/model/shape_text.hpp"
#include "core/text/numbers.hpp"
#include "segstep/error.hpp"
#include "segstep/step.hpp"

namespace segstep {

namespace {

// Neighbours share a vertex, and must share no more.
std::optional<Point> where_it_meets_itself(const ShapeCore& ring) {
    std::optional<Point> found;
    const EdgeBoxes boxes(ring);
    boxes.for_each_close_pair(boxes, [&](std::size_t i, std::size_t j) {
        if (i >= j) return true;
        const Pair edges{ring.edge(i), ring.edge(j)};
        const bool are_neighbours = j == i + 1 || j - i + 1 == ring.count_edges();
        if (relation_of(edges) != (are_neighbours ? Relation::touch : Relation::apart)) found = common_point(edges);
        return !found;
    });
    return found;
}

}  // namespace

int winding_of(const Shape& shape) {
    const ShapeCore core(shape);
    return core.is_ring() ? core.winding() : 0;
}

bool is_convex(const Shape& shape) {
    const ShapeCore core(shape);
    const int winding = core.is_ring() ? core.winding() : 0;
    for (std::size_t i = 0; winding != 0 && i < core.count_edges(); ++i) {
        if (side(core.edge_before(i), core.edge(i).end) == -winding) return false;
    }
    return true;
}

bool has_zero_size(const Shape& shape) {
    const std::span<const Point> points = shape.points();
    if (has_radius(shape.kind()) && shape.radius() == 0) return true;
    return shape.kind() >= ShapeKind::box ? !ShapeCore(shape).is_ring() : points.size() == 2 && points[0] == points[1];
}

std::optional<std::string> flaw_in(const Shape& shape) {
    const std::span<const Point> points = shape.points();
    if (const auto bad = std::ranges::find_if_not(points, is_finite); bad != points.end())
        return "a coordinate is " + value_in_words(std::isfinite(bad->x) ? bad->y : bad->x);
    if (!std::isfinite(shape.radius())) return "its radius is " + value_in_words(shape.radius());
    if (shape.radius() < 0) return "its radius is negative";
    if (shape.kind() == ShapeKind::box && (points[0].x > points[1].x || points[0].y > points[1].y))
        return fmt::format("its {} is negative, since a box is its least x and y and then its greatest",
                           points[0].x > points[1].x ? "width" : "height");
    if (!is_polygon(shape.kind())) return std::nullopt;
    const ShapeCore core(shape);
    if (const auto place = core.is_ring() ? where_it_meets_itself(core) : std::nullopt)
        return "it crosses itself at " + short_text(*place);
    if (shape.kind() == ShapeKind::convex && !is_convex(shape)) return "it is concave";
    return std::nullopt;
}

bool has_flaw(const ShapePair& pair) {
    return flaw_in(pair.first) || flaw_in(pair.second);
}

void require_no_flaw(const ShapePair& pair) {
    for (const std::size_t which : {0U, 1U}) {
        if (const auto flaw = flaw_in(pair[which]))
            throw Error(fmt::format("{} is not valid: {}", called(pair.kinds(), which), *flaw));
    }
}

}  // namespace segstep
