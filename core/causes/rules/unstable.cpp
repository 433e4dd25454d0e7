// The code gives two answers for one pair.
#include <algorithm>

#include "core/causes/rules/rule.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

// It asks about the first pairs again, and last first, so that each follows another one than before.
std::optional<Pattern> find_changed_answers(const Evidence& evidence, TrialRunner* runner) {
    constexpr std::size_t most_asked = 400;  // enough to catch a change in one answer of a hundred
    if (runner == nullptr) return std::nullopt;
    std::vector<Pair> pairs(std::min(evidence.clear_trials.size(), most_asked));
    std::ranges::transform(std::span(evidence.clear_trials).first(pairs.size()), pairs.rbegin(), &Trial::pair);
    const Trials again = runner->run(pairs);
    std::size_t changed = 0;
    for (std::size_t i = 0; i < again.size(); ++i)
        changed += again[i].verdict != evidence.clear_trials[again.size() - 1 - i].verdict ? 1 : 0;
    if (changed == 0) return std::nullopt;
    return Pattern{
        {"It can give two answers for one pair.", fmt::format("Asked again about {}, it changed its mind on {}.",
                                                              counted(again.size(), evidence.noun), grouped(changed))},
        [](const Trial&) { return true; }};
}

Explained explain_unstable(const WrongAnswer& wrong) {
    const Trial& trial = wrong.trial;
    if (wrong.experiments == nullptr || trial.verdict == Verdict::crashed ||
        wrong.experiments->runner.run({&trial.pair, 1}).front().verdict == trial.verdict)
        return std::nullopt;
    return Explanation{"It gives two answers for this pair: asked again, it changed its mind."};
}

}  // namespace

extern const CauseRule unstable_rule{
    .name = "unstable",
    .advice = "Look for a variable that is never set, or that keeps its value between calls.",
    .find_pattern = find_changed_answers,
    .explain = explain_unstable,
};

}  // namespace segstep
