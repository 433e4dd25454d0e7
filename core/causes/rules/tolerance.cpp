// The code holds some quantity against a constant, and the constant decides this pair.
#include <cmath>

#include "core/causes/evidence/thresholds.hpp"
#include "core/causes/rules/rule.hpp"
#include "core/generator/pair_generator.hpp"

namespace segstep {
namespace {

std::optional<Pattern> find_tolerance(const Evidence& evidence, TrialRunner* runner) {
    if (auto threshold = find_threshold(evidence.clear_trials, evidence.noun))
        return threshold->is_truncation ? std::nullopt : std::optional(std::move(threshold->pattern));
    if (runner == nullptr || runner->numbers().whole) return std::nullopt;
    // From 16 to a million times as large gets clear of an epsilon, and smaller gets under an upper limit.
    return find_size_that_mends(evidence, *runner, std::array{4, 10, 20, -4, -10});
}

// Names the quantity that is the same at the turning size of this pair and of a skewed one, if there is any.
std::optional<std::string> threshold_words(const Pair& pair, Experiments& experiments, double wrong, double right) {
    // Skewing keeps the relation and changes every length and angle. The factors are exact in binary.
    const Pair skewed =
        with_each_point(pair, [](Point p) { return Point{1.375 * p.x + 0.3125 * p.y, 0.5625 * p.y - 0.125 * p.x}; });
    const auto at_turning_size = [&](const Pair& of, double from, double to) {
        return scaled(of, experiments.turning_value([&](double factor) { return scaled(of, factor); }, from, to));
    };
    const double wider = right > wrong ? 16 : 1.0 / 16;  // since skewing moves the turning size
    const Pair first = at_turning_size(pair, wrong, right),
               second = at_turning_size(skewed, wrong / wider, right * wider);
    // Both sizes are inexact, and a cross product doubles their errors.
    constexpr double same_within = 10 * Experiments::turning_accuracy;
    for (const PairQuantity& quantity : pair_quantities()) {
        const bool follows_size = quantity.of(first) != quantity.of(scaled(first, 2));
        if (follows_size && std::abs(quantity.of(first) / quantity.of(second) - 1) < same_within)
            return fmt::format("{} is {} {:.3g}", quantity.words, right > wrong ? "under" : "over", quantity.of(first));
    }
    return std::nullopt;
}

// A fixed constant shows when the pair is resized, and one that follows the pair's size shows as a band.
Explained constant_behind(const Trial& trial, Experiments& experiments) {
    if (const auto resized = experiments.resized()) {
        if (resized->left_range) return std::nullopt;
        const auto threshold = threshold_words(trial.pair, experiments, std::ldexp(1, resized->wrong_exponent),
                                               std::ldexp(1, resized->right_exponent));
        return Explanation{
            threshold
                ? fmt::format("It {} such a pair when {}. {}", wrong_verb(trial), *threshold, resized->sentence)
                : resized->sentence + " Only a constant, or rounding to a fixed grid, can tell the two sizes apart.",
            resized->right};
    }
    const auto& band = experiments.band();
    if (!band || band->is_float_rounding) return std::nullopt;
    return Explanation{fmt::format("It {} {} when {}: far more than rounding can explain.{}", wrong_verb(trial),
                                   band->is_same_for_others ? "such a pair, at any size," : "this pair", band->words,
                                   band->is_same_for_others ? "" : " For other pairs the limit is wider.")};
}

// Rounding is not to blame where a constant would make the pair wrong anyway. So an end is moved clear of rounding.
Explained constant_behind_rounding(const WrongAnswer& wrong) {
    constexpr double clear_of_rounding = 64;  // times its reach: four times what a band's edge must be clear by
    constexpr double widest_margin = 0.1;     // beyond this it would be another pair
    constexpr double roomy_margin = 1e-4;     // tried first, since a constant is easier to measure from there
    const Trial& trial = wrong.trial;
    const Measures m(trial.pair);
    const double reach = reach_of_rounding(trial.pair, wrong.experiments->roundoff());
    const double least = clear_of_rounding * reach / (m.shorter * m.sine);
    if (!is_within_rounding(trial.pair, reach) || m.cross == 0 || !(least < widest_margin)) return std::nullopt;
    const auto moved = [&](double share) {
        return with_margin(trial.pair, m.closest_end, trial.should_hit() ? share : -share);
    };
    for (const Trial& clear : wrong.experiments->run_family(moved, {std::max(least, roomy_margin), least})) {
        Experiments on_clear(wrong.experiments->runner, wrong.evidence, clear);
        if (const Explained found = clear.verdict == trial.verdict ? constant_behind(clear, on_clear) : std::nullopt)
            return Explanation{"With an end moved clear of rounding, it is still wrong. Of that pair: " +
                               found->evidence};
    }
    return std::nullopt;
}

Explained explain_tolerance(const WrongAnswer& wrong) {
    if (wrong.experiments == nullptr || wrong.experiments->runner.numbers().whole) return std::nullopt;
    if (Explained found = constant_behind(wrong.trial, *wrong.experiments)) return found;
    return wrong.experiments->band() ? std::nullopt : constant_behind_rounding(wrong);
}

}  // namespace

extern const CauseRule tolerance_rule{
    .name = "tolerance",
    .advice = "Do without the constant, or make it suit the data.",
    .find_pattern = find_tolerance,
    .explain = explain_tolerance,
};

}  // namespace segstep
