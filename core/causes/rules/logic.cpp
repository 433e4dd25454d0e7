// The code is wrong on plain pairs, in no pattern that another cause describes.
#include <algorithm>

#include "core/causes/evidence/simpler_tests.hpp"
#include "core/causes/rules/rule.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

// A log's rows may be wrong for a reason that only an experiment would show, so they never get this cause.
std::optional<Pattern> find_wrong_plain_pairs(const Evidence& evidence, TrialRunner* runner) {
    if (runner == nullptr) return std::nullopt;
    const Tally tally = tally_of(evidence.clear_trials);
    const auto misses = std::ranges::count(evidence.clear_trials, Verdict::missed, &Trial::verdict);
    return Pattern{{"It is wrong even on ordinary pairs, which are slanted and far from touching.",
                    fmt::format("It is wrong on {} plain pairs: it misses {}, and gives a false hit on {}.",
                                tally.text(), misses, tally.wrong - misses)},
                   is_general};
}

Explained explain_logic(const WrongAnswer& wrong) {
    if (wrong.experiments == nullptr || wrong.experiments->runner.numbers().whole || !is_plain(wrong.trial.pair))
        return std::nullopt;
    return Explanation{
        "Nothing is special about this pair, and the code gets it wrong at any size.",
        fmt::format("It is right on {} other plain pairs.", grouped(wrong.evidence.clear_trials.size()))};
}

}  // namespace

extern const CauseRule logic_rule{
    .name = "logic",
    .advice = "Look for a mistyped name or sign, and check that the call passes what the function expects.",
    .find_pattern = find_wrong_plain_pairs,
    .explain = explain_logic,
    .shape_traits = traits_of_simpler_tests,
};

}  // namespace segstep
