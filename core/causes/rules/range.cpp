// A product is too large or too small for its type.
#include <algorithm>
#include <cmath>

#include "core/causes/rules/rule.hpp"
#include "core/judge/failed_tests.hpp"
#include "core/methods/methods.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

constexpr std::string_view widen_whole_numbers = "Compute the products in a wider type.";

std::string floating_advice(bool floats) {
    return floats ? "If your data can be of this size, compute in doubles."
                  : "If your data can be of this size, scale it first.";
}

std::string beyond_range_words(bool are_small, bool floats) {
    return fmt::format("too {} for a {} to hold", are_small ? "small" : "large", floats ? "float" : "double");
}

MethodFault range_fault(const Step& step) {
    return {.arithmetic = fmt::format("A value in its formulas is too large or too small for a {} to hold.",
                                      plain_name(step.settings.precision)),
            .details = how_it_went_wrong(step)};
}

Explained overflow_of_whole_numbers(const Trial& trial, Experiments& experiments) {
    const Tally large = experiments.large_plain_pairs();
    if (large.wrong == 0) return std::nullopt;
    std::vector<Pair> smaller;
    for (int halvings = 1; std::ldexp(Measures(trial.pair).longer, -halvings) >= 2; ++halvings)
        smaller.push_back(scaled(trial.pair, std::ldexp(1, -halvings)));
    for (const Trial& other : experiments.runner.run(smaller)) {
        if (other.wrong() || other.relation != trial.relation ||
            arrangement_of(other.pair) != arrangement_of(trial.pair))
            continue;
        return Explanation{
            .evidence =
                "Made smaller, this pair gets the right answer, as when a product is too large for its type (an "
                "overflow).",
            .statistics = fmt::format("It is right on small plain pairs, and wrong on {} large ones.", large.text()),
            .twin = other.pair,
            .advice = std::string(widen_whole_numbers)};
    }
    return std::nullopt;
}

// The products that the usual formulas form of whole numbers.
struct WholeProduct {
    std::string_view words;
    double (*greatest)(const Measures&);
    bool multiplies_sides = false;
};

constexpr WholeProduct whole_products[] = {
    {"a cross product",
     [](const Measures& m) {
         return std::max({std::abs(m.cross), std::abs(m.sides[0]), std::abs(m.sides[1]), std::abs(m.sides[2]),
                          std::abs(m.sides[3])});
     }},
    {"the product of two cross products",
     [](const Measures& m) { return std::max(std::abs(m.sides[0] * m.sides[1]), std::abs(m.sides[2] * m.sides[3])); },
     true},
};

// Gives the answer of a test by sides, if each side, or else the product of two, wraps around at so many bits.
std::optional<bool> answer_when_wrapped(const Pair& pair, int bits, bool multiplies) {
    constexpr double largest_exact = 0x1p53;
    const auto wrapped_value = [bits](std::uint64_t value) {
        return static_cast<std::int64_t>(value << (64 - bits)) >> (64 - bits);
    };
    const Measures m(pair);
    bool hit = true;
    for (const std::size_t first : {0U, 2U}) {
        if (std::max(std::abs(m.sides[first]), std::abs(m.sides[first + 1])) > largest_exact) return std::nullopt;
        const auto one = static_cast<std::uint64_t>(static_cast<std::int64_t>(m.sides[first])),
                   other = static_cast<std::uint64_t>(static_cast<std::int64_t>(m.sides[first + 1]));
        if (wrapped_value(multiplies ? one * other : one) == 0 || wrapped_value(other) == 0) return std::nullopt;
        hit = hit &&
              (multiplies ? wrapped_value(one * other) < 0 : (wrapped_value(one) < 0) != (wrapped_value(other) < 0));
    }
    return hit;
}

// Either the answers are just those of a product that wraps around, or the wrong ones begin right at a type's limit.
bool overflows_in_rows(std::span<const Trial> rows, const WholeProduct& product, int bits) {
    constexpr std::size_t least_of_each = 8;  // of wrong rows and of right hits
    constexpr double just_above = 2;          // up to twice the limit, a value that wraps has the wrong sign
    const double limit = std::ldexp(1, bits - 1);
    const auto size_of = [&](const Trial& row) { return product.greatest(Measures(row.pair)); };
    const Tally below = tally_of(rows, [&](const Trial& row) { return size_of(row) < limit; });
    if (below.wrong > 0) return false;
    const Tally all = tally_of(rows),
                next = tally_of(rows, [&](const Trial& row) { return size_of(row) < just_above * limit; });
    if (next.wrong > 0 && beyond_chance(below.all, {next.all - below.all, next.wrong}, 1)) return true;
    const auto is_predicted = [&](const Trial& row) {
        return answer_when_wrapped(row.pair, bits, product.multiplies_sides).value_or(row.answer.hit) == row.answer.hit;
    };
    const auto hits = std::ranges::count_if(rows, [](const Trial& row) { return row.answer.hit; });
    return all.wrong >= least_of_each && std::cmp_greater_equal(hits, least_of_each) &&
           std::ranges::all_of(rows, is_predicted);
}

std::optional<Pattern> find_overflow_in_rows(const Evidence& evidence, TrialRunner* runner) {
    const auto is_whole = [](const Trial& row) { return has_whole_numbers(row.pair); };
    if (runner != nullptr || !std::ranges::all_of(evidence.clear_trials, is_whole)) return std::nullopt;
    for (const int bits : {16, 32, 64}) {
        for (const WholeProduct& product : whole_products) {
            if (!overflows_in_rows(evidence.clear_trials, product, bits)) continue;
            return Pattern{{.evidence = fmt::format("Here {} is too large for {} bits.", product.words, bits),
                            .statistics = fmt::format("It is wrong on {} {}s, and only where that is so.",
                                                      tally_of(evidence.clear_trials).text(), evidence.noun),
                            .advice = std::string(widen_whole_numbers)},
                           [&product, bits](const Trial& row) {
                               return product.greatest(Measures(row.pair)) >= std::ldexp(1, bits - 1);
                           }};
        }
    }
    return std::nullopt;
}

// A constant would spoil small rows too, so right hits must come near the size at which the wrong rows begin.
Explained extreme_rows_stand_out(const Evidence& evidence, bool are_small, bool floats) {
    constexpr double nearly_as_small = 1e-8, nearly_as_small_in_doubles = 1e-60;  // far below any epsilon in use
    const Tally extreme = tally_of(evidence.extreme_trials, [&](const Trial& row) {
        return (Measures(row.pair).magnitude < 1) == are_small && is_clear(row);
    });
    const Tally ordinary = tally_of(evidence.clear_trials);
    const auto is_small_hit = [&](const Trial& row) {
        return row.answer.hit && Measures(row.pair).longer < (floats ? nearly_as_small : nearly_as_small_in_doubles);
    };
    if (!evidence.is_right_on_plain_rows || ordinary.wrong > 0 || !beyond_chance(ordinary.all, extreme, 2) ||
        (are_small && std::ranges::none_of(evidence.clear_trials, is_small_hit)))
        return std::nullopt;
    return Explanation{
        .evidence = fmt::format("At this size, products may be {}.", beyond_range_words(are_small, floats)),
        .statistics = fmt::format("It is wrong on {} such {}s, and right on all {} of other sizes.", extreme.text(),
                                  evidence.noun, grouped(ordinary.all)),
        .advice = floating_advice(floats)};
}

Explained range_in_rows(const Trial& row, const Evidence& evidence) {
    if (evidence.extreme_trials.empty() || !nears_end_of_range(row.pair, unit_roundoff(row.precision)) ||
        !is_clear(row))
        return std::nullopt;
    const bool is_small = Measures(row.pair).magnitude < 1;
    return evidence.remembered(is_small ? "underflow" : "overflow", Relation::cross, [&] {
        return extreme_rows_stand_out(evidence, is_small, row.precision == Precision::f32);
    });
}

Explained explain_range(const WrongAnswer& wrong) {
    if (wrong.experiments == nullptr) return range_in_rows(wrong.trial, wrong.evidence);
    Experiments& experiments = *wrong.experiments;
    if (experiments.runner.numbers().whole) return overflow_of_whole_numbers(wrong.trial, experiments);
    const auto resized =
        nears_end_of_range(wrong.trial.pair, experiments.roundoff()) ? experiments.resized() : std::nullopt;
    if (!resized || !resized->left_range) return std::nullopt;
    const bool floats = experiments.roundoff() > unit_roundoff(Precision::f64);
    return Explanation{
        fmt::format("At this size, products are {}.", beyond_range_words(resized->right_exponent > 0, floats)),
        resized->sentence, resized->right, floating_advice(floats)};
}

}  // namespace

extern const CauseRule range_rule{
    .name = "range",
    .is_cause_in_method = [](const Step& step) { return leaves_range(step.given, step.settings); },
    .method_fault = range_fault,
    .find_pattern = find_overflow_in_rows,
    .explain = explain_range,
};

}  // namespace segstep
