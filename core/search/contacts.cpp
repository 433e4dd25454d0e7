#include "core/search/contacts.hpp"

#include "core/methods/methods.hpp"
#include "core/search/in_order.hpp"
#include "core/search/sieve.hpp"
#include "core/trace/scene_source.hpp"

namespace segstep {
namespace {

void keep(const Contact& contact, std::vector<Contact>& found) {
    if (contact.hit || contact.relation != Relation::apart) found.push_back(contact);
}

Contact contact_of(StepIndex step, const Pair& pair, const Settings& settings) {
    const Relation relation = relation_of(rounded(pair, settings.precision));
    return {step, settings.method == Method::exact ? relation != Relation::apart : says_hit(pair, settings), relation};
}

bool contacts_of_log(const Log& log, const Settings& settings, StepRange range, std::vector<Contact>& found,
                     const Progress* progress) {
    for (StepIndex step = range.begin; step < range.end; ++step) {
        stop_if_cancelled(progress);
        const LogRow& row = log.rows[step];
        const Pair pair = log.pair_of(row);
        keep(log.has_verdicts ? Contact{step, row.hit, relation_of(pair)} : contact_of(step, pair, settings), found);
        if (found.size() > max_results_a_piece) return false;
    }
    return true;
}

bool contacts_of_scene(const SceneSource& source, StepRange range, Lookup lookup, std::vector<Contact>& found,
                       const Progress* progress) {
    const Scene& scene = *source.scene();
    const ReachIndex* index = lookup == Lookup::index ? &source.index(progress) : nullptr;
    std::vector<Sweep> sweeps;
    std::vector<Candidate> candidates;
    while (!range.empty()) {
        source.take_sweeps(range, index != nullptr ? 32 : 128, sweeps);
        candidates.clear();
        if (index != nullptr) {
            index->collect(sweeps, candidates, progress);
        } else {
            sieve(scene, source.settings(), sweeps, candidates, progress);
        }
        for (const auto& [step, seg1, seg2] : candidates) {
            stop_if_cancelled(progress);
            keep(contact_of(step, {scene.segment(seg1), scene.segment(seg2)}, source.settings()), found);
            if (found.size() > max_results_a_piece) return false;
        }
    }
    return true;
}

}  // namespace

bool find_contacts(const Trace& trace, StepRange range, Lookup lookup, std::vector<Contact>& found,
                   const Progress* progress) {
    if (trace.log() != nullptr) return contacts_of_log(*trace.log(), trace.settings(), range, found, progress);
    return contacts_of_scene(scene_source_of(trace), range, lookup, found, progress);
}

}  // namespace segstep
