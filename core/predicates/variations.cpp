#include "core/predicates/variations.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/exact/extents.hpp"
#include "core/exact/number.hpp"
#include "core/judge/shape_verdict.hpp"
#include "core/judge/verdict.hpp"
#include "core/methods/methods.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/shape_methods/shape_method.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

ShapePair in_other_order(const Step& step, std::size_t order) {
    if (!step.shapes) return reordered(step.given, order);
    const auto& [first, second] = *step.shapes;
    return order == 1 ? ShapePair(second, first) : ShapePair(with_points_reversed(first), with_points_reversed(second));
}

}  // namespace

std::span<const std::string_view> order_names_for(ShapeKinds kinds) {
    static constexpr std::array<std::string_view, 3> of_shapes{"as given", "swapped", "reversed"};
    if (kinds == two_segments) return order_names;
    return of_shapes;
}

Variation variation_of(const Step& step, const AskablePredicate& predicate, const Progress* progress) {
    Variation variation{std::vector(order_names_for(step.pair().kinds()).size(), step)};
    for (std::size_t order = 1; order < variation.orders.size(); ++order)
        variation.orders[order] = predicate.compare(in_other_order(step, order), progress);
    return variation;
}

std::vector<Variation> variations(const ShapePair& pair, const Settings& settings) {
    std::vector<Variation> all;
    for (const Method method : methods_that_take(pair)) {
        for (const Precision precision : {Precision::f64, Precision::f32}) {
            if (!try_to_receive(pair, precision, {})) continue;
            Settings varied = settings;
            varied.method = method;
            varied.precision = precision;
            const auto predicate = predicate_for(with_function(varied, nullptr), pair.kinds());
            all.push_back(variation_of(predicate->compare(pair, nullptr), *predicate, nullptr));
        }
    }
    return all;
}

std::string decimal_remark(const std::array<std::string, 8>& decimals, const Step& step) {
    if (step.shapes || !are_segments(step.settings)) return {};
    const std::optional<bool> typed_meet = decimals_meet(decimals);
    if (!typed_meet || typed_meet == (step.relation != Relation::apart)) return {};
    return fmt::format("The decimals as typed {}, but the nearest {}s, which are stored for them, {}.",
                       *typed_meet ? "meet" : "do not meet", plain_name(step.settings.precision),
                       *typed_meet ? "do not" : "do");
}

}  // namespace segstep
