#include "core/predicates/variations.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/exact/extents.hpp"
#include "core/exact/number.hpp"
#include "core/judge/verdict.hpp"
#include "core/methods/methods.hpp"
#include "core/text/numbers.hpp"

namespace segstep {

Variation variation_of(const Step& step, const AskablePredicate& predicate, const Progress* progress) {
    Variation variation{{step}};
    for (std::size_t order = 1; order < variation.orders.size(); ++order)
        variation.orders[order] = predicate.compare(reordered(step.given, order), progress);
    return variation;
}

std::vector<Variation> variations(const Pair& pair, const Settings& settings) {
    std::vector<Variation> all;
    for (std::size_t method = 0; method < segment_methods.size(); ++method) {
        for (const Precision precision : {Precision::f64, Precision::f32}) {
            if (!is_finite_pair(rounded(pair, precision))) continue;
            Settings varied = settings;
            varied.method = static_cast<Method>(method);
            varied.precision = precision;
            const auto predicate = predicate_for(with_function(varied, nullptr));
            all.push_back(variation_of(predicate->compare(pair, nullptr), *predicate, nullptr));
        }
    }
    return all;
}

std::string decimal_remark(const std::array<std::string, 8>& decimals, const Step& step) {
    if (!are_segments(step.settings)) return {};
    const std::optional<bool> typed_meet = decimals_meet(decimals);
    if (!typed_meet || typed_meet == (step.relation != Relation::apart)) return {};
    return fmt::format("The decimals as typed {}, but the nearest {}s, which are stored for them, {}.",
                       *typed_meet ? "meet" : "do not meet", plain_name(step.settings.precision),
                       *typed_meet ? "do not" : "do");
}

}  // namespace segstep
