// The hits and wrong verdicts of a trace, and their counts.
#include "core/find/in_order.hpp"
#include "core/find/piece.hpp"
#include "core/index/reach.hpp"
#include "core/trace/search_source.hpp"
#include "segstep/search.hpp"

namespace segstep {

bool is_indexed(const Trace& trace) {
    return trace.settings().function != nullptr ||
           (trace.scene() != nullptr && (hits_within_reach(trace.settings()) || uses_search(trace.settings())));
}

void for_each_finding(const Trace& trace, StepRange range, Direction direction,
                      const std::function<bool(const Finding&)>& visit, Progress* progress) {
    const Lookup lookup = is_indexed(trace) ? Lookup::index : Lookup::every_step;
    const auto search = [&](StepRange piece, std::vector<Finding>& found, const Progress* stop) {
        return search_piece(trace, piece, lookup, found, stop);
    };
    const auto pass_on = [&](const Finding& finding) {
        return (!finding.hit && finding.verdict == Verdict::right) || visit(finding);
    };
    search_in_order<Finding>(trace, range, direction, lookup, search, pass_on, progress);
}

Counts check(const Trace& trace, Progress* progress) {
    Counts counts{.steps = trace.size(), .loops = trace.loops().size()};
    if (const Log* log = trace.log()) {
        for (const LogFrame& frame : log->frames) {
            counts.paths += frame.paths.size();
            counts.segments += frame.segments.size();
        }
        counts.untested = find_all_untested(*log, trace.settings().touch, progress).size();
    } else {
        counts.segments = trace.head_count();
        counts.paths = counts.segments == 0 ? 0 : trace.scene()->path_of(trace.head_count() - 1) + 1;
    }
    const auto count = [&](const Finding& finding) {
        if (finding.hit) ++counts.hits;
        if (finding.verdict == Verdict::missed) ++counts.missed;
        if (finding.verdict == Verdict::phantom) ++counts.phantom;
        if (finding.verdict == Verdict::crashed) ++counts.crashed;
        if (finding.verdict == Verdict::invalid) ++counts.invalid;
        return true;
    };
    for_each_finding(trace, {0, trace.size()}, Direction::forward, count, progress);
    return counts;
}

}  // namespace segstep
