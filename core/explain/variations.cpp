#include "core/explain/variations.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/audit/rational.hpp"
#include "core/methods/methods.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

Pair reordered(Pair pair, std::size_t order) {
    const bool swapped = order >= 4;
    if ((order & 1U) != 0) std::swap(pair.line1.start, pair.line1.end);
    if ((order & 2U) != 0) std::swap(pair.line2.start, pair.line2.end);
    return swapped ? Pair{pair.line2, pair.line1} : pair;
}

bool fits(const Pair& pair, Precision precision) {
    const auto [a, b] = rounded(pair, precision);
    return is_finite(a.start) && is_finite(a.end) && is_finite(b.start) && is_finite(b.end);
}

// The exact value of a decimal such as -1.25e3.
std::optional<Rational> exact_decimal(std::string_view text) {
    const auto value = parse_number(text);
    if (!value || !std::isfinite(*value)) return std::nullopt;
    if (*value == 0) return Rational(0);

    const std::size_t e = text.find_first_of("eE");
    auto exponent = e == std::string_view::npos ? 0 : static_cast<long>(parse_number(text.substr(e + 1)).value_or(0));
    std::string digits;
    bool after_point = false;
    for (const char c : text.substr(0, e)) {
        after_point = after_point || c == '.';
        if (c < '0' || c > '9') continue;
        digits += c;
        if (after_point) --exponent;
    }
    mpz_class scale;
    mpz_ui_pow_ui(scale.get_mpz_t(), 10, static_cast<unsigned long>(std::abs(exponent)));
    const Rational whole = mpz_class(digits, 10) * (*value < 0 ? -1 : 1);
    return exponent < 0 ? Rational(whole / scale) : Rational(whole * scale);
}

bool meet(const RationalSegment& a, const RationalSegment& b) {
    const auto ranges_meet = [&](Rational RationalPoint::* axis) {
        return std::min(a.start.*axis, a.end.*axis) <= std::max(b.start.*axis, b.end.*axis) &&
               std::min(b.start.*axis, b.end.*axis) <= std::max(a.start.*axis, a.end.*axis);
    };
    const auto reaches_across = [](const RationalSegment& s, const RationalSegment& line) {
        return sgn(rational_side(line, s.start)) * sgn(rational_side(line, s.end)) <= 0;
    };
    return ranges_meet(&RationalPoint::x) && ranges_meet(&RationalPoint::y) && reaches_across(a, b) &&
           reaches_across(b, a);
}

}  // namespace

std::vector<Variation> variations(const Pair& pair, const Settings& settings) {
    std::vector<Variation> all;
    for (std::size_t method = 0; method < names(Method{}).size(); ++method) {
        for (const Precision precision : {Precision::f64, Precision::f32}) {
            if (!fits(pair, precision)) continue;
            Settings varied = settings;
            varied.method = static_cast<Method>(method);
            varied.precision = precision;
            Variation& variation = all.emplace_back();
            for (std::size_t order = 0; order < variation.orders.size(); ++order) {
                variation.orders[order] = compare(reordered(pair, order), varied);
            }
        }
    }
    return all;
}

std::string decimal_remark(const std::array<std::string, 8>& decimals, const Step& step) {
    std::array<Rational, 8> n;
    for (std::size_t i = 0; i < n.size(); ++i) {
        const auto value = exact_decimal(decimals[i]);
        if (!value) return {};
        n[i] = *value;
    }
    const bool typed_meet = meet({{n[0], n[1]}, {n[2], n[3]}}, {{n[4], n[5]}, {n[6], n[7]}});
    if (typed_meet == (step.relation != Relation::apart)) return {};
    return fmt::format("The decimals as typed {}, but the {} numbers stored for them {}.",
                       typed_meet ? "meet" : "do not meet", name(step.settings.precision),
                       typed_meet ? "do not" : "do");
}

}  // namespace segstep
