// The code is wrong where one shape lies within the other.
#include <fmt/format.h>

#include "core/causes/rules/rule.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/model/shape_text.hpp"

namespace segstep {

namespace {

// A point that meets a shape is nearly always inside it, so that marks nothing out.
ShapeTraits traits_of_nesting(ShapeKinds kinds) {
    if (std::ranges::count(kinds, ShapeKind::point) > 0) return {};
    ShapeTraits traits{{"one shape lies inside the other",
                        [](const ShapeTrial& trial) { return trial.relation == Relation::inside; }}};
    for (const std::size_t inner : {0U, 1U}) {
        traits.push_back({fmt::format("{} lies inside {}", called(kinds, inner), called(kinds, 1 - inner)),
                          [inner](const ShapeTrial& trial) {
                              return trial.relation == Relation::inside && inner_of(trial.pair) == inner;
                          }});
    }
    for (const std::size_t which : {0U, 1U}) {
        if (kinds[which] != ShapeKind::circle || kinds[1 - which] < ShapeKind::box) continue;
        traits.push_back(
            {.when = "the centre of the circle lies in " + called(kinds, 1 - which),
             .has =
                 [which](const ShapeTrial& trial) {
                     const ShapePair cores{with_radius(trial.pair[which], 0), trial.pair[1 - which]};
                     return relation_of(cores) != Relation::apart;
                 },
             .advice = "A centre that is inside is a hit, however far it is from the outline. Test that first."});
    }
    return traits;
}

}  // namespace

extern const CauseRule inside_rule{
    .name = "inside",
    .advice = "Outlines that never cross can still overlap. Also test whether a point of each shape is in the other.",
    .shape_traits = traits_of_nesting,
};

}  // namespace segstep
