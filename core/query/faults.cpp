#include "core/query/faults.hpp"

#include "core/judge/severity.hpp"
#include "core/query/expression.hpp"
#include "core/trace/trace.hpp"

namespace segstep {

Faults find_faults(const Trace& trace, const Counts& counts, const AllowedFaults& allowances, Progress* progress) {
    const auto where = allowances.where ? std::optional(Expression(*allowances.where, trace)) : std::nullopt;
    Faults faults;
    std::uint64_t left = counts.missed + counts.phantom + counts.crashed + counts.invalid;
    const auto take = [&](const Finding& finding) {
        if (finding.verdict == Verdict::right) return true;
        const Step step = trace.step(finding.step);
        const bool is_invalid = step.verdict == Verdict::invalid;
        if (!is_invalid) ++faults.by_cause[step.cause];
        if (!faults.first_wrong) faults.first_wrong = finding.step;
        const bool is_allowed = is_invalid
                                    ? allowances.allows(name(step.verdict))
                                    : allowances.allows(name(step.cause)) ||
                                          (!allowances.allowed.empty() && allowances.allows(name(severity_of(step))));
        if (!is_allowed && (!where || where->matches(step)) && faults.failing++ == 0)
            faults.first_failing = finding.step;
        return --left > 0;
    };
    if (left > 0) for_each_finding(trace, {0, trace.size()}, Direction::forward, take, progress);

    if (counts.untested == 0 || allowances.allows("untested")) return faults;
    const auto condition =
        allowances.where ? std::optional(untested_condition(*allowances.where, trace)) : std::nullopt;
    for (const Untested& pair : trace.subject().untested(trace.settings(), progress)) {
        if (condition && !condition->matches(step_for(trace.subject(), pair))) continue;
        if (!faults.first_untested) faults.first_untested = pair;
        ++faults.failing;
    }
    return faults;
}

}  // namespace segstep
