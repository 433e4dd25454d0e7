// The code throws, dies or hangs.
#include <algorithm>

#include "core/causes/rules/rule.hpp"

namespace segstep {
namespace {

std::optional<Pattern> find_crashes(const Evidence& evidence, TrialRunner* /*runner*/) {
    const auto crashed = [](const Trial& trial) { return trial.verdict == Verdict::crashed; };
    const Tally crashes{evidence.clear_trials.size(), tally_of(evidence.clear_trials, crashed).all};
    if (crashes.wrong == 0) return std::nullopt;
    const Rate rate{crashes, "plain pairs"};
    return Pattern{{.evidence = "It crashes even on ordinary pairs.",
                    .statistics = fmt::format("It crashes on {}.", rate.text()),
                    .rate = rate},
                   crashed};
}

// A cause that needs no experiment, as the kinds of pair do not, can say where else it crashes.
Explained explain_crash(const WrongAnswer& wrong) {
    if (wrong.trial.verdict != Verdict::crashed) return std::nullopt;
    Explanation crash{crash_sentence(wrong.trial.answer)};
    const auto with = [&](const Explanation& where) {
        crash.evidence += ' ' + where.evidence;
        crash.statistics = where.statistics;
        crash.rate = where.rate;
        return crash;
    };
    if (const auto& pattern = wrong.evidence.pattern; pattern && pattern->explanation.cause == Cause::crash)
        return with(pattern->explanation);
    for (const Cause other : causes_as_tried()) {
        if (other == Cause::crash || other == Cause::unexplained) continue;
        if (const Explained found = explained_as(other, {wrong.trial, wrong.evidence})) {
            crash.advice = "Deal with such pairs before the line that fails.";
            return with(*found);
        }
    }
    return crash;
}

}  // namespace

extern const CauseRule crash_rule{
    .name = "crash",
    .find_pattern = find_crashes,
    .explain = explain_crash,
};

}  // namespace segstep
