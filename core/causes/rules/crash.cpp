// The code throws, dies or hangs.
#include <algorithm>

#include "core/causes/rules/rule.hpp"

namespace segstep {
namespace {

std::optional<Pattern> find_crashes(const Evidence& evidence, TrialRunner* /*runner*/) {
    const auto crashed = [](const Trial& trial) { return trial.verdict == Verdict::crashed; };
    const Tally crashes{evidence.clear.size(), tally_of(evidence.clear, crashed).all};
    if (crashes.wrong == 0) return std::nullopt;
    return Pattern{fmt::format("It crashes on {} plain pairs.", crashes.text()), crashed};
}

// The causes that are kinds of pair can say where else it crashes. They make no experiment.
Explained explain_crash(const WrongAnswer& wrong) {
    if (wrong.trial.verdict != Verdict::crashed) return std::nullopt;
    std::string evidence = fmt::format("It {}.", *wrong.trial.answer.crash);
    if (const auto& pattern = wrong.evidence.pattern; pattern && pattern->cause == Cause::crash)
        evidence += ' ' + pattern->evidence;
    for (const Cause kind : {Cause::vertical, Cause::endpoint, Cause::zero_length, Cause::collinear, Cause::parallel}) {
        if (const Explained found = rule_for(kind).explain(wrong)) return Explanation{evidence + ' ' + found->evidence};
    }
    return Explanation{evidence};
}

}  // namespace

extern const CauseRule crash_rule{
    .name = "crash",
    .advice = "Deal with this case before that line, or use cross products, which never divide.",
    .find_pattern = find_crashes,
    .explain = explain_crash,
};

}  // namespace segstep
