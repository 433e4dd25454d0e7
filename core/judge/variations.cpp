#include "core/judge/variations.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/exact/extents.hpp"
#include "core/exact/number.hpp"
#include "core/judge/verdict.hpp"
#include "core/methods/methods.hpp"

namespace segstep {
namespace {

bool fits(const Pair& pair, Precision precision) {
    const auto [a, b] = rounded(pair, precision);
    return is_finite(a.start) && is_finite(a.end) && is_finite(b.start) && is_finite(b.end);
}

}  // namespace

Pair reordered(Pair pair, std::size_t order) {
    const bool swapped = order >= 4;
    if ((order & 1U) != 0) std::swap(pair.line1.start, pair.line1.end);
    if ((order & 2U) != 0) std::swap(pair.line2.start, pair.line2.end);
    return swapped ? Pair{pair.line2, pair.line1} : pair;
}

std::vector<Variation> variations(const Pair& pair, const Settings& settings) {
    std::vector<Variation> all;
    for (std::size_t method = 0; method < names(Method{}).size(); ++method) {
        for (const Precision precision : {Precision::f64, Precision::f32}) {
            if (!fits(pair, precision)) continue;
            Settings varied = settings;
            varied.method = static_cast<Method>(method);
            varied.precision = precision;
            varied.function = nullptr;
            Variation& variation = all.emplace_back();
            for (std::size_t order = 0; order < variation.orders.size(); ++order) {
                variation.orders[order] = compare_built_in(reordered(pair, order), varied);
            }
        }
    }
    return all;
}

std::string decimal_remark(const std::array<std::string, 8>& decimals, const Step& step) {
    if (!are_segments(step.settings)) return {};
    const std::optional<bool> typed_meet = decimals_meet(decimals);
    if (!typed_meet || typed_meet == (step.relation != Relation::apart)) return {};
    return fmt::format("The decimals as typed {}, but the {} numbers stored for them {}.",
                       *typed_meet ? "meet" : "do not meet", name(step.settings.precision),
                       *typed_meet ? "do not" : "do");
}

}  // namespace segstep
