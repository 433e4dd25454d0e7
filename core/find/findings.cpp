// The hits and wrong verdicts of a trace, and their counts.
#include "core/find/in_order.hpp"
#include "core/index/reach.hpp"
#include "core/judge/verdict.hpp"
#include "segstep/search.hpp"

namespace segstep {

bool search_piece(const Trace& trace, StepRange range, Lookup lookup, std::vector<Finding>& found,
                  const Progress* progress) {
    const Listing* formulas = trace.predicate().formulas();
    if (formulas == nullptr) return trace.predicate().append_findings(range, max_results_per_piece, found, progress);
    const Settings& settings = trace.settings();
    const bool is_exact = !formulas->rounds && are_segments(settings);
    const auto judge_all = [&](std::span<const ScheduledPair> candidates) {
        stop_if_cancelled(progress);
        for (const ScheduledPair& at : candidates) {
            const Relation relation = relation_of(rounded(at.pair, settings.precision), settings);
            const bool hit = is_exact ? relation != Relation::apart : says_hit(at.pair, settings);
            if (hit || relation != Relation::apart)
                found.push_back({at.step, hit, verdict_of(hit, relation, settings.touch)});
        }
        return found.size() <= max_results_per_piece;
    };
    return trace.schedule().for_each_candidate(range, lookup, judge_all, progress);
}

bool is_indexed(const Trace& trace) {
    const Predicate& predicate = trace.predicate();
    const bool kept_its_findings = !predicate.answers_at_once();
    return kept_its_findings || trace.schedule().skips_distant_pairs(hits_within_reach(trace.settings()));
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
    Counts counts = trace.subject().count_paths_and_segments();
    counts.steps = trace.size();
    counts.loops = trace.loops().size();
    counts.untested = trace.subject().untested(trace.settings(), progress).size();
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
