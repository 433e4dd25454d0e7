// The code is wrong where a round shape is beside a corner, most often because it takes the round corner as square.
#include <fmt/format.h>

#include "core/causes/rules/rule.hpp"
#include "core/exact/shape_distance.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/model/shape_text.hpp"

namespace segstep {

namespace {

bool is_nearest_to_a_corner(const ShapeTrial& trial) {
    const ShapePair cores{with_radius(trial.pair.first, 0), with_radius(trial.pair.second, 0)};
    if (relation_of(cores) != Relation::apart) return false;
    const Segment way = gap_of(cores).between;
    const auto is_at_corner = [](const Shape& core, Point nearest) {
        return core.points().size() == 1 || std::ranges::count(corners_of(core), nearest) > 0;
    };
    return is_at_corner(cores.first, way.start) && is_at_corner(cores.second, way.end);
}

ShapeTraits traits_of_corners(ShapeKinds kinds) {
    if (std::ranges::none_of(kinds, has_radius)) return {};
    const auto has_corners = [](ShapeKind kind) { return kind != ShapeKind::point && kind != ShapeKind::circle; };
    const std::size_t cornered =
        has_corners(kinds[1]) && (kinds[1] != ShapeKind::capsule || !has_corners(kinds[0])) ? 1 : 0;
    const std::string beside =
        has_corners(kinds[cornered])
            ? fmt::format("{} is beside {} of {}", called(kinds, 1 - cornered),
                          kinds[cornered] >= ShapeKind::box ? "a corner" : "an end", called(kinds, cornered))
            : "the two lie diagonally from each other";
    ShapeTraits traits;
    if (const auto circles = std::ranges::count(kinds, ShapeKind::circle); circles > 0) {
        const auto squared = [](const Shape& shape) {
            return shape.kind() == ShapeKind::circle ? bounding_box(shape) : shape;
        };
        traits.push_back({beside, differs_once([=](const ShapePair& pair) {
                              return ShapePair(squared(pair.first), squared(pair.second));
                          }),
                          circles == 1 ? "the circle were a square" : "the circles were squares"});
    }
    if (has_corners(kinds[cornered])) traits.push_back({beside, is_nearest_to_a_corner});
    for (ShapeTrait& trait : traits) {
        if (std::ranges::count(kinds, ShapeKind::box) > 0 && std::ranges::count(kinds, ShapeKind::circle) > 0)
            trait.advice = "Clamp the centre to the box, and compare its distance from that point with the radius.";
    }
    return traits;
}

}  // namespace

extern const CauseRule corner_rule{
    .name = "corner",
    .advice =
        "Find the nearest point of the other shape, which may be a corner, and compare the distance with the radius.",
    .shape_traits = traits_of_corners,
};

}  // namespace segstep
