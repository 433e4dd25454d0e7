// The code is wrong where a point of one shape is exactly level with a vertex of the other, or in line with an edge.
#include <fmt/format.h>

#include "core/causes/rules/rule.hpp"
#include "core/exact/side.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/model/shape_text.hpp"

namespace segstep {

namespace {

// Each point is held against each of the other shape's. With very many, some line up by chance, and that says nothing.
bool has_few_points(const ShapePair& pair) {
    constexpr std::size_t most_comparisons = 100'000;
    return pair.first.points().size() * pair.second.points().size() <= most_comparisons;
}

bool share_a_coordinate(const ShapePair& pair, Axis axis) {
    if (!has_few_points(pair)) return false;
    return std::ranges::any_of(pair.first.points(), [&](Point own) {
        return std::ranges::any_of(pair.second.points(),
                                   [&](Point other) { return along(axis, own) == along(axis, other); });
    });
}

bool has_point_in_line(const Shape& shape, const Shape& with_edges) {
    return std::ranges::any_of(edges_of(with_edges), [corners = corners_of(shape)](const Segment& edge) {
        return std::ranges::any_of(corners, [&](Point corner) { return side(edge, corner) == 0; });
    });
}

ShapeTraits traits_of_vertices(ShapeKinds kinds) {
    const auto point_of = [&](std::size_t which) {
        const ShapeKind kind = kinds[which];
        if (kind == ShapeKind::point) return called(kinds, which);
        return fmt::format("{} of {}",
                           kind == ShapeKind::circle ? "the centre"
                           : kind == ShapeKind::box  ? "a corner"
                           : kind > ShapeKind::box   ? "a vertex"
                                                     : "an end",
                           called(kinds, which));
    };
    const std::size_t simpler = kinds[1] < kinds[0] ? 1 : 0;
    const std::string one = point_of(simpler), other = point_of(1 - simpler);
    const bool is_in_polygon = kinds[simpler] == ShapeKind::point && kinds[1 - simpler] > ShapeKind::box;
    ShapeTraits traits{{fmt::format("{} is level with {}", one, other),
                        [](const ShapeTrial& trial) { return share_a_coordinate(trial.pair, Axis::y); }},
                       {fmt::format("{} has just the x of {}", one, other),
                        [](const ShapeTrial& trial) { return share_a_coordinate(trial.pair, Axis::x); }}};
    for (ShapeTrait& trait : traits) {
        if (is_in_polygon)
            trait.advice =
                "If it counts the edges that a ray crosses, let each edge have one of its ends and not the other.";
    }
    traits.push_back({"a point of one shape is exactly in line with an edge of the other", [](const ShapeTrial& trial) {
                          if (!has_few_points(trial.pair)) return false;
                          return has_point_in_line(trial.pair.first, trial.pair.second) ||
                                 has_point_in_line(trial.pair.second, trial.pair.first);
                      }});
    return traits;
}

}  // namespace

extern const CauseRule vertex_rule{
    .name = "vertex",
    .advice = "Look for a comparison that goes the wrong way when its two sides are equal.",
    .shape_traits = traits_of_vertices,
};

}  // namespace segstep
