// A product is too large or too small for its type.
#include <cmath>

#include "core/causes/rules/rule.hpp"
#include "core/judge/failed_tests.hpp"
#include "core/methods/methods.hpp"

namespace segstep {
namespace {

MethodFault range_fault(const Step& step) {
    return {.arithmetic = fmt::format("A value left the range of {}. {}", name(step.settings.precision),
                                      how_it_went_wrong(step))};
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
            fmt::format("It is right on small plain pairs, and wrong on {} large ones, as when a product "
                        "overflows. Made smaller, this pair gets the right answer.",
                        large.text()),
            other.pair};
    }
    return std::nullopt;
}

Explained explain_range(const WrongAnswer& wrong) {
    if (wrong.experiments == nullptr) return std::nullopt;
    Experiments& experiments = *wrong.experiments;
    if (experiments.runner.numbers().whole) return overflow_of_whole_numbers(wrong.trial, experiments);
    const auto resized =
        nears_end_of_range(wrong.trial.pair, experiments.roundoff()) ? experiments.resized() : std::nullopt;
    if (!resized || !resized->left_range) return std::nullopt;
    return Explanation{
        fmt::format("At this size, products {} {}. {}", resized->right_exponent > 0 ? "underflow" : "overflow",
                    experiments.roundoff() > unit_roundoff(Precision::f64) ? "a float" : "a double", resized->sentence),
        resized->right};
}

}  // namespace

extern const CauseRule range_rule{
    .name = "range",
    .advice = "Use a wider type, and compare the signs of cross products instead of multiplying them.",
    .is_cause_in_method = [](const Step& step) { return leaves_range(step.given, step.settings); },
    .method_fault = range_fault,
    .explain = explain_range,
};

}  // namespace segstep
