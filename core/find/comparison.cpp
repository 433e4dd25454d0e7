#include "core/find/comparison.hpp"

#include <algorithm>

#include "core/causes/trial.hpp"
#include "core/trace/source.hpp"

namespace segstep {
namespace {

// The pairs that are wrong in one trace, and how many of them the other's function gets wrong too.
Tally wrong_in_both(const Trace& trace, const Trace& other, Progress* progress) {
    std::vector<Pair> pairs;
    for (const AnswerSheet::Entry& entry : trace.source().answers()->within({0, trace.size()})) {
        if (entry.finding.verdict != Verdict::right)
            pairs.push_back(received(trace.source().pair_at(entry.finding.step), other.settings()));
    }
    const std::vector<Answer> answers = other.settings().function->ask(pairs, Function::Until::end, progress);
    Tally tally{pairs.size()};
    for (std::size_t i = 0; i < pairs.size(); ++i)
        tally.wrong += trial_of(pairs[i], answers[i], other.settings()).wrong() ? 1 : 0;
    return tally;
}

}  // namespace

Changes compare_functions(const Trace& before, const Trace& after, Progress* progress) {
    const Tally old_ones = wrong_in_both(before, after, progress), new_ones = wrong_in_both(after, before, progress);
    return {old_ones.all - old_ones.wrong, new_ones.all - new_ones.wrong, std::max(old_ones.wrong, new_ones.wrong)};
}

}  // namespace segstep
