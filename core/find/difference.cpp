#include "core/find/difference.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/judge/shape_verdict.hpp"
#include "core/model/shape_key.hpp"

namespace segstep {
namespace {

// Counts the pairs that are wrong in one trace, and how many of them the other predicate gets wrong too.
Tally wrong_in_both(const Trace& trace, const AskablePredicate& other, Progress* progress) {
    std::vector<ShapePair> pairs;
    for_each_wrong_step(trace, progress,
                        [&](StepIndex, const ShapePair& pair) { pairs.push_back(other.received(pair)); });
    const std::vector<Answer> answers = other.ask(pairs, Until::end, progress);
    Tally tally{pairs.size()};
    for (std::size_t i = 0; i < pairs.size(); ++i)
        tally.wrong += judged(pairs[i], answers[i], other.settings()).verdict != Verdict::right ? 1 : 0;
    return tally;
}

}  // namespace

void for_each_wrong_step(const Trace& trace, Progress* progress,
                         const std::function<void(StepIndex, const ShapePair&)>& visit) {
    const auto pass_on = [&](const Finding& finding) {
        if (finding.verdict != Verdict::right) visit(finding.step, trace.schedule().shapes_at(finding.step));
        return true;
    };
    for_each_finding(trace, {0, trace.size()}, Direction::forward, pass_on, progress);
}

Changes compare_functions(const Trace& before, const Trace& after, Progress* progress) {
    const Tally old_ones = wrong_in_both(before, *after.predicate().askable(), progress);
    const Tally new_ones = wrong_in_both(after, *before.predicate().askable(), progress);
    return {old_ones.all - old_ones.wrong, new_ones.all - new_ones.wrong, std::max(old_ones.wrong, new_ones.wrong)};
}

std::span<const std::string_view> names(Change) {
    static constexpr std::array<std::string_view, 4> words{"fixed", "broken", "still", "gone"};
    return words;
}

std::vector<Difference> differences(const Trace& before, const Trace& after, Progress* progress) {
    const PairFinder in_before = before.schedule().pair_finder(progress),
                     in_after = after.schedule().pair_finder(progress);
    std::vector<Difference> found;
    std::unordered_map<ShapePair, std::size_t, ShapeHash, SameShapes> places;
    for_each_wrong_step(before, progress, [&](StepIndex step, const ShapePair& pair) {
        if (!places.try_emplace(pair, found.size()).second) return;
        const auto later = in_after(pair);
        found.push_back({later ? Change::fixed : Change::gone, step, later});
    });
    for_each_wrong_step(after, progress, [&](StepIndex step, const ShapePair& pair) {
        const auto [place, is_new] = places.try_emplace(pair, found.size());
        if (is_new) return found.push_back({Change::broken, in_before(pair), step});
        if (Difference& known = found[place->second]; known.change == Change::fixed)
            known = {Change::still, known.before, step};
    });
    return found;
}

}  // namespace segstep
