#include "core/find/difference.hpp"

#include <algorithm>

#include "core/trace/source.hpp"

namespace segstep {
namespace {

template <class Visit>
void for_each_wrong(const Trace& trace, Progress* progress, const Visit& visit) {
    const auto pass_on = [&](const Finding& finding) {
        if (finding.verdict != Verdict::right) visit(finding.step, trace.source().pair_at(finding.step));
        return true;
    };
    for_each_finding(trace, {0, trace.size()}, Direction::forward, pass_on, progress);
}

}  // namespace

std::span<const std::string_view> names(Change) {
    static constexpr std::array<std::string_view, 4> words{"fixed", "broken", "still", "gone"};
    return words;
}

PairFinder::PairFinder(const Trace& trace, Progress* progress) : trace_(trace) {
    for (SegmentIndex head = 0; head < trace.head_count(); ++head) {
        report(progress, static_cast<double>(head) / trace.head_count());
        if (const Scene* scene = trace.scene()) {
            segments_.emplace(key_of(scene->segment(head)), head);
        } else {
            rows_.emplace_back(KeyHash()(key_of(trace.source().pair_at(head))), head);
        }
    }
    std::ranges::sort(rows_);
}

std::optional<StepIndex> PairFinder::find(const Pair& pair) const {
    const PairKey key = key_of(pair);
    for (const auto& [hash, step] :
         std::ranges::equal_range(rows_, KeyHash()(key), {}, &std::pair<std::size_t, StepIndex>::first)) {
        if (key_of(trace_.source().pair_at(step)) == key) return step;
    }
    std::optional<StepIndex> first;
    const auto ones = segments_.equal_range(key[0]), others = segments_.equal_range(key[1]);
    for (auto one = ones.first; one != ones.second; ++one) {
        for (auto other = others.first; other != others.second; ++other) {
            const auto step =
                one->second != other->second ? why(trace_, one->second, other->second).step : std::nullopt;
            if (step && (!first || step < first)) first = step;
        }
    }
    return first;
}

std::vector<Difference> differences(const Trace& before, const Trace& after, Progress* progress) {
    const PairFinder in_before(before, progress), in_after(after, progress);
    std::vector<Difference> found;
    std::unordered_map<PairKey, std::size_t, KeyHash> places;
    for_each_wrong(before, progress, [&](StepIndex step, const Pair& pair) {
        if (!places.try_emplace(key_of(pair), found.size()).second) return;
        const auto later = in_after.find(pair);
        found.push_back({later ? Change::fixed : Change::gone, step, later});
    });
    for_each_wrong(after, progress, [&](StepIndex step, const Pair& pair) {
        const auto [place, is_new] = places.try_emplace(key_of(pair), found.size());
        if (is_new) return found.push_back({Change::broken, in_before.find(pair), step});
        if (Difference& known = found[place->second]; known.change == Change::fixed)
            known = {Change::still, known.before, step};
    });
    return found;
}

}  // namespace segstep
