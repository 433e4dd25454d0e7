// The code is right on convex polygons only.
#include "core/causes/rules/rule.hpp"
#include "core/exact/shape_outline.hpp"

namespace segstep {

namespace {

ShapeTraits traits_of_dents(ShapeKinds kinds) {
    if (std::ranges::count(kinds, ShapeKind::polygon) == 0) return {};
    return {{kinds[0] == kinds[1] ? "a polygon is concave" : "the polygon is concave",
             [](const ShapeTrial& trial) { return !is_convex(trial.pair.first) || !is_convex(trial.pair.second); }}};
}

}  // namespace

extern const CauseRule concave_rule{
    .name = "concave",
    .advice =
        "Cut a concave polygon into convex pieces first. If yours are all convex, name the kind convex with --shapes, "
        "or under Call in a page.",
    .shape_traits = traits_of_dents,
};

}  // namespace segstep
