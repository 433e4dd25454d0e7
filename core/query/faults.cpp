#include "core/query/faults.hpp"

#include <algorithm>

#include "core/query/untested_fields.hpp"

namespace segstep {

Faults find_faults(const Trace& trace, const Counts& counts, const Leniency& leniency, Progress* progress) {
    const auto where = leniency.where ? std::optional(Expression(*leniency.where, trace)) : std::nullopt;
    Faults faults;
    std::uint64_t left = counts.missed + counts.phantom + counts.crashed + counts.invalid;
    const auto take = [&](const Finding& finding) {
        if (finding.verdict == Verdict::right) return true;
        const Step step = trace.step(finding.step);
        const bool is_invalid = step.verdict == Verdict::invalid;
        if (!is_invalid) ++faults.by_cause[step.cause];
        if (!faults.first_wrong) faults.first_wrong = finding.step;
        if (!leniency.allows(is_invalid ? name(step.verdict) : name(step.cause)) && (!where || where->matches(step)) &&
            faults.failing++ == 0)
            faults.first_failing = finding.step;
        return --left > 0;
    };
    if (left > 0) for_each_finding(trace, {0, trace.size()}, Direction::forward, take, progress);

    if (counts.untested == 0 || leniency.allows("untested")) return faults;
    const auto condition = leniency.where ? std::optional(untested_condition(*leniency.where, trace)) : std::nullopt;
    for (const Untested& pair : find_all_untested(*trace.log(), trace.settings().touch, progress)) {
        if (condition && !condition->matches(step_for(*trace.log(), pair))) continue;
        if (!faults.first_untested) faults.first_untested = pair;
        ++faults.failing;
    }
    return faults;
}

}  // namespace segstep
