#include "core/find/piece.hpp"

#include "core/exact/extents.hpp"
#include "core/find/in_order.hpp"
#include "core/index/sieve.hpp"
#include "core/judge/verdict.hpp"
#include "core/methods/methods.hpp"
#include "core/model/segment_key.hpp"
#include "core/trace/head_source.hpp"
#include "core/trace/search_source.hpp"

namespace segstep {
namespace {

void keep(StepIndex step, bool hit, Relation relation, Touch touch, std::vector<Finding>& found) {
    if (hit || relation != Relation::apart) found.push_back({step, hit, verdict_of(hit, relation, touch)});
}

void try_pair(StepIndex step, const Pair& pair, const Settings& settings, std::vector<Finding>& found) {
    const Relation relation = relation_of(rounded(pair, settings.precision), settings);
    const bool hit = settings.method == Method::exact && are_segments(settings) ? relation != Relation::apart
                                                                                : says_hit(pair, settings);
    keep(step, hit, relation, settings.touch, found);
}

bool search_log(const Log& log, const Settings& settings, StepRange range, std::vector<Finding>& found,
                const Progress* progress) {
    for (StepIndex step = range.begin; step < range.end; ++step) {
        stop_if_cancelled(progress);
        const LogRow& row = log.rows[step];
        const Pair pair = log.pair_of(row);
        if (log.invalid_rows > 0 && !is_finite_pair(pair)) {
            found.push_back({step, row.hit, Verdict::invalid});
            continue;
        }
        log.has_verdicts ? keep(step, row.hit, relation_of(pair, settings), settings.touch, found)
                         : try_pair(step, pair, settings, found);
        if (found.size() > max_results_a_piece) return false;
    }
    return true;
}

bool search_list(const Trace& trace, std::span<const ComparedPair> pairs, StepRange range, std::vector<Finding>& found,
                 const Progress* progress) {
    const Scene& scene = *trace.scene();
    for (StepIndex step = range.begin; step < range.end && found.size() <= max_results_a_piece; ++step) {
        stop_if_cancelled(progress);
        try_pair(step, {scene.segment(pairs[step].older), scene.segment(pairs[step].newer)}, trace.settings(), found);
    }
    return found.size() <= max_results_a_piece;
}

bool search_scene(const HeadSource& source, StepRange range, Lookup lookup, std::vector<Finding>& found,
                  const Progress* progress) {
    const Scene& scene = *source.scene();
    const ReachIndex* index = lookup == Lookup::index ? &source.index(progress) : nullptr;
    std::vector<Batch> batches;
    std::vector<Candidate> candidates;
    while (!range.empty()) {
        source.take_batches(range, index != nullptr ? 32 : 128, batches);
        candidates.clear();
        if (index != nullptr) {
            index->collect(batches, candidates, progress);
        } else {
            sieve(scene, source.settings(), batches, candidates, progress);
        }
        for (const auto& [step, seg1, seg2] : candidates) {
            stop_if_cancelled(progress);
            try_pair(step, {scene.segment(seg1), scene.segment(seg2)}, source.settings(), found);
            if (found.size() > max_results_a_piece) return false;
        }
    }
    return true;
}

}  // namespace

bool search_piece(const Trace& trace, StepRange range, Lookup lookup, std::vector<Finding>& found,
                  const Progress* progress) {
    if (const AnswerSheet* sheet = trace.source().answers()) {
        for (const AnswerSheet::Entry& entry : sheet->within(range)) found.push_back(entry.finding);
        return true;
    }
    if (trace.log() != nullptr) return search_log(*trace.log(), trace.settings(), range, found, progress);
    if (const SearchRun* search = search_run_of(trace))
        return search_list(trace, search->pairs(), range, found, progress);
    return search_scene(dynamic_cast<const HeadSource&>(trace.source()), range, lookup, found, progress);
}

}  // namespace segstep
