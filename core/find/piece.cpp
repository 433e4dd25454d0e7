#include "core/find/piece.hpp"

#include "core/find/in_order.hpp"
#include "core/judge/verdict.hpp"

namespace segstep {

bool search_piece(const Trace& trace, StepRange range, Lookup lookup, std::vector<Finding>& found,
                  const Progress* progress) {
    const Listing* formulas = trace.predicate().formulas();
    if (formulas == nullptr) return trace.predicate().append_findings(range, max_results_a_piece, found, progress);
    const Settings& settings = trace.settings();
    const bool says_the_truth = !formulas->rounds && are_segments(settings);
    const auto judge_all = [&](std::span<const ScheduledPair> candidates) {
        stop_if_cancelled(progress);
        for (const ScheduledPair& at : candidates) {
            const Relation relation = relation_of(rounded(at.pair, settings.precision), settings);
            const bool hit = says_the_truth ? relation != Relation::apart : says_hit(at.pair, settings);
            if (hit || relation != Relation::apart)
                found.push_back({at.step, hit, verdict_of(hit, relation, settings.touch)});
        }
        return found.size() <= max_results_a_piece;
    };
    return trace.schedule().for_each_candidate(range, lookup, judge_all, progress);
}

}  // namespace segstep
