// The code holds some quantity against a constant, and the constant decides this pair.
#include <cmath>

#include "core/causes/evidence/thresholds.hpp"
#include "core/causes/rules/rule.hpp"
#include "core/generator/pair_generator.hpp"
#include "core/text/sentences.hpp"

namespace segstep {
namespace {

std::optional<Pattern> find_tolerance(const Evidence& evidence, TrialRunner* runner) {
    if (auto threshold = find_threshold(evidence.clear_trials, evidence.noun))
        return threshold->is_truncation ? std::nullopt : std::optional(std::move(threshold->pattern));
    if (runner == nullptr || runner->numbers().whole) return std::nullopt;
    // From 16 to a million times as large gets clear of an epsilon, and smaller gets under an upper limit.
    return find_size_that_mends(evidence, *runner, std::array{4, 10, 20, -4, -10});
}

// A fixed constant shows when the pair is resized, and one that follows the pair's size shows as a band.
Explained constant_behind(const Trial& trial, Experiments& experiments) {
    if (const auto& resized = experiments.resized()) {
        if (resized->left_range) return std::nullopt;
        const auto& limit = experiments.limit();
        if (!limit)
            return Explanation{
                .evidence = resized->sentence + " So a constant decides it, or rounding to a fixed grid.",
                .twin = resized->right,
                .may_follow_from = {Cause::truncation}};
        return Explanation{
            paragraph_of({fmt::format("It goes wrong when {}.", limit->words()), limit->quantity->here(trial.pair)}),
            resized->sentence, resized->right,
            limit->is_wrong_below ? "If your segments can be this small, make the constant follow their lengths." : ""};
    }
    const auto& band = experiments.band();
    if (!band || band->is_float_rounding) return std::nullopt;
    return Explanation{
        .evidence = fmt::format("It goes wrong when {}.", band->words),
        .statistics = fmt::format("That is far more than rounding can explain. {}",
                                  band->is_same_for_others ? "It holds for other pairs too, at any size."
                                                           : "For other pairs the limit is wider."),
        .may_follow_from = band->is_same_for_others ? std::vector<Cause>() : std::vector{Cause::truncation}};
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
            return Explanation{
                .evidence =
                    "This is more than rounding: with an end moved well clear, the answer is still wrong, as when a "
                    "constant decides it.",
                .statistics = paragraph_of({"The rest is about that moved pair.", found->evidence, found->statistics}),
                .advice = found->advice,
                .may_follow_from = {Cause::truncation}};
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
    .advice = "Look for a small constant (an epsilon), and see whether it suits your data.",
    .find_pattern = find_tolerance,
    .explain = explain_tolerance,
};

}  // namespace segstep
