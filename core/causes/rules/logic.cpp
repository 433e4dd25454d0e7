// The code is wrong on plain pairs, in no pattern that another cause describes.
#include <algorithm>

#include "core/causes/rules/rule.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

// A log's rows may be wrong for a reason that only an experiment would show, so they never get this cause.
std::optional<Pattern> find_wrong_plain_pairs(const Evidence& evidence, TrialRunner* runner) {
    if (runner == nullptr) return std::nullopt;
    const Tally tally = tally_of(evidence.clear_trials);
    const auto misses = std::ranges::count(evidence.clear_trials, Verdict::missed, &Trial::verdict);
    return Pattern{{fmt::format("It is wrong on {} plain pairs: it misses {} and invents {}.", tally.text(), misses,
                                tally.wrong - misses)},
                   is_general};
}

Explained explain_logic(const WrongAnswer& wrong) {
    if (wrong.experiments == nullptr || wrong.experiments->runner.numbers().whole || !is_plain(wrong.trial.pair))
        return std::nullopt;
    return Explanation{fmt::format("It is wrong on this plain pair at any size, though right on {} others.",
                                   grouped(wrong.evidence.clear_trials.size()))};
}

}  // namespace

extern const CauseRule logic_rule{
    .name = "logic",
    .advice = "Look for a mistyped name or sign, and check that the call passes what the function expects.",
    .find_pattern = find_wrong_plain_pairs,
    .explain = explain_logic,
};

}  // namespace segstep
