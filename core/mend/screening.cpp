#include "core/mend/screening.hpp"

#include <algorithm>
#include <set>

#include "core/judge/shape_trial.hpp"
#include "core/predicates/function.hpp"
#include "core/system/sorting.hpp"

namespace segstep {
Screening::Screening(const Settings& settings, ScreeningPairs pairs, const RunnableCandidate& original,
                     const Progress* progress)
    : settings_(settings),
      original_(original),
      progress_(progress),
      plain_(std::move(pairs.plain)),
      sample_(std::move(pairs.sample)),
      severities_(std::move(pairs.severities)) {
    const std::vector<Answer> on_plain = answers_of({&original, 1}, plain_)[0];
    if (std::ranges::any_of(on_plain, was_kept_from_harm))
        throw Error("the function writes a file or starts a program, which an edited copy might do in the wrong place");
    gives_points_ = std::ranges::any_of(on_plain, [](const Answer& answer) { return answer.point.has_value(); });
    for (std::size_t i = 0; i < plain_.size(); ++i) {
        const bool has_wrong_verdict = is_wrong(plain_[i], on_plain[i], false);
        fails_on_plain_pairs_ = fails_on_plain_pairs_ || has_wrong_verdict;
        has_right_points_ = has_right_points_ && (has_wrong_verdict || !is_wrong(plain_[i], on_plain[i]));
    }
    const std::vector<Answer> on_sample = answers_of({&original, 1}, sample_)[0];
    for (std::size_t i = 0; i < sample_.size(); ++i) was_wrong_.push_back(is_wrong(sample_[i], on_sample[i]));
    add_to(original_score_, 0, on_sample);
}

bool Screening::is_wrong(const ShapePair& pair, const Answer& answer, bool point_counts) const {
    if (!pair.segments()) return ShapeTrial(pair, answer, settings_).wrong();
    const Trial trial = trial_of(*pair.segments(), answer, settings_);
    if (trial.wrong() || !point_counts || !gives_points_ || trial.relation != Relation::cross) return trial.wrong();
    return !answer.point || has_wrong_point(trial, settings_.function->facts().numbers.whole);
}

bool Screening::fails_on(const ShapePair& pair) const {
    return is_wrong(pair, answers_of({&original_, 1}, {&pair, 1})[0][0]);
}

void Screening::add_to(Score& score, std::size_t first, std::span<const Answer> answers) const {
    for (std::size_t i = first; const Answer& answer : answers) {
        if (is_wrong(sample_[i], answer)) {
            ++score.wrong[static_cast<std::size_t>(severities_[i])];
            const auto segments = sample_[i].segments();
            if (severities_[i] == Severity::edge && segments && arrangement_of(*segments) == Arrangement::touch)
                ++score.touches;
        }
        score.crashes += answer.crash ? 1 : 0;
        ++i;
    }
}

// Gives the failure's pair first. An edit may get that right by the luck of rounding, but hardly its copies too.
std::vector<ShapePair> Screening::failing_copies_of(const Failure& failure) const {
    std::vector<ShapePair> copies, failing{failure.step.pair()};
    if (failure.severity != Severity::serious) return failing;
    for (const ShapePair& pair : copies_of(failing[0])) {
        const auto copy = try_to_receive(pair, settings_.precision, settings_.function->facts().numbers);
        if (copy && severity_of_a_mistake_on(*copy, settings_) == Severity::serious) copies.push_back(*copy);
    }
    const std::vector<Answer> answers = answers_of({&original_, 1}, copies)[0];
    for (std::size_t i = 0; i < copies.size(); ++i) {
        if (is_wrong(copies[i], answers[i], failure.step.verdict == Verdict::right)) failing.push_back(copies[i]);
    }
    return failing;
}

// A wrong point may be another fault than the one in hand. It then counts only in the ranking.
RunnableCandidates Screening::right_on_plain_pairs(RunnableCandidates candidates, const Failure& failure) const {
    const bool point_counts = has_right_points_ || failure.step.verdict == Verdict::right;
    std::vector<ShapePair> pairs = failing_copies_of(failure);
    pairs.insert(pairs.begin() + 1, plain_.begin(), plain_.begin() + std::min<std::ptrdiff_t>(2, std::ssize(plain_)));
    pairs.insert(pairs.end(), plain_.begin(), plain_.end());
    for (std::size_t first = 0, count = 3; first < pairs.size(); first += count, count *= 4) {
        const auto some = std::span(pairs).subspan(first, std::min(count, pairs.size() - first));
        const auto answers = answers_of(candidates, some);
        const auto is_right = [&](const ShapePair& pair, const Answer& answer) {
            return !is_wrong(pair, answer, point_counts);
        };
        RunnableCandidates left;
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            if (std::ranges::equal(some, answers[i], is_right)) left.push_back(std::move(candidates[i]));
        }
        candidates = std::move(left);
    }
    return candidates;
}

bool Screening::ever_stops(const RunnableCandidate& probe) const {
    constexpr std::size_t pairs_at_once = 100;
    for (std::size_t first = 0; first < sample_.size(); first += pairs_at_once) {
        const auto some = std::span(sample_).subspan(first, std::min(pairs_at_once, sample_.size() - first));
        if (std::ranges::any_of(answers_of({&probe, 1}, some)[0], was_stopped)) return true;
    }
    return false;
}

// A faulty test that is not needed can be silenced by making it impossible, as `side < 0` does where a side is 0, 1 or
// 2. That leaves the slip where it is. Right code may well have an `and` that is never true, so such a one only ranks
// lower.
void Screening::weed_out_dead_tests(std::vector<Ranked>& ranked) const {
    constexpr std::size_t most_probed = 16;
    ranked.resize(std::min(ranked.size(), most_probed));
    FixCandidates probes;
    for (const Ranked& each : ranked) std::ranges::move(probes_of(each.runnable.candidate), std::back_inserter(probes));
    const RunnableCandidates runnable = make_runnable(probes, *settings_.function->editable(), progress_);
    std::vector<Ranked> kept;
    for (Ranked& each : ranked) {
        bool is_refused = false;
        for (const FixCandidate& probe : probes_of(each.runnable.candidate)) {
            const auto built = std::ranges::find_if(
                runnable, [&](const RunnableCandidate& other) { return other.candidate.parts == probe.parts; });
            if (is_refused || built == runnable.end() || ever_stops(*built)) continue;
            each.switches_a_test_off = true;
            is_refused = probe.parts[0].file->is_comparison(*probe.parts[0].test);
        }
        if (!is_refused) kept.push_back(std::move(each));
    }
    ranked = std::move(kept);
    sort_stably(ranked, &Ranked::rank);
}

bool Screening::is_an_improvement(const Ranked& scored) const {
    const auto &now = scored.score.wrong, &before = original_score_.wrong;
    for (std::size_t severity = 0; severity <= static_cast<std::size_t>(scored.aim); ++severity) {
        if (now[severity] > before[severity]) return false;
    }
    // It may not trade a rare fault for one that is milder but more common, as `<` for `<=` often does. To give up on
    // overlaps is no such trade, since any test that finds one point does that.
    constexpr std::size_t worth_of_a_touch = 8;  // so that only a few may be lost, as by rounding
    const std::size_t weight = fails_on_plain_pairs_ ? 1 : worth_of_a_touch;
    return now[0] + weight * scored.score.touches <= before[0] + weight * original_score_.touches;
}

std::vector<Screening::Ranked> Screening::best_of(RunnableCandidates candidates, const Failure& failure) const {
    constexpr std::size_t pairs_at_first = 200, enough = 3;
    const std::size_t middle = std::min(pairs_at_first, sample_.size());
    const auto score_on = [&](Ranked& each, std::size_t first, std::size_t last) {
        add_to(each.score, first, answers_of({&each.runnable, 1}, std::span(sample_).subspan(first, last - first))[0]);
    };
    std::vector<Ranked> promising, best;
    for (RunnableCandidate& each : right_on_plain_pairs(std::move(candidates), failure))
        score_on(promising.emplace_back(Ranked{std::move(each), {}, failure.severity}), 0, middle);
    sort_stably(promising, &Ranked::rank);
    weed_out_dead_tests(promising);
    // The rest need not be scored once a few have no serious fault left.
    for (std::size_t flawless = 0; Ranked & each : promising) {
        if (flawless == enough) break;
        score_on(each, middle, sample_.size());
        if (!is_an_improvement(each)) continue;
        flawless += each.score.wrong[0] == 0 ? 1 : 0;
        best.push_back(std::move(each));
    }
    sort_stably(best, &Ranked::rank);
    return best;
}

FixCandidates Screening::partly_right(const RunnableCandidates& candidates, const Failure& failure) const {
    constexpr std::size_t pairs_of_a_kind = 10, most_kept = 5;
    // As many pairs meet as do not, so that an answer which never changes gains nothing.
    std::vector<ShapePair> pairs{failure.step.pair()};
    for (std::size_t i = 0; i < sample_.size() && pairs.size() < pairs_of_a_kind; ++i) {
        if (was_wrong_[i] && severities_[i] == failure.severity) pairs.push_back(sample_[i]);
    }
    const auto meets = [&](const ShapePair& pair) { return ShapeTrial(pair, {}, settings_).should_hit(); };
    const auto count_of = [&](bool meeting) {
        return std::ranges::count_if(pairs, [&](const ShapePair& pair) { return meets(pair) == meeting; });
    };
    for (const ShapePair& pair : plain_) {
        if (std::cmp_less(count_of(meets(pair)), 3 * pairs_of_a_kind / 2)) pairs.push_back(pair);
    }
    const auto mistakes_in = [&](const std::vector<Answer>& answers) {
        std::vector<bool> mistakes(pairs.size());
        for (std::size_t i = 0; i < pairs.size(); ++i) mistakes[i] = is_wrong(pairs[i], answers[i]);
        return mistakes;
    };
    const auto before = std::ranges::count(mistakes_in(answers_of({&original_, 1}, pairs)[0]), true);
    const auto answers = answers_of(candidates, pairs);
    std::vector<std::pair<std::ptrdiff_t, const FixCandidate*>> better;
    std::set<std::vector<bool>> seen;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        const std::vector<bool> mistakes = mistakes_in(answers[i]);
        const auto count = std::ranges::count(mistakes, true);
        if (count < before && candidates[i].candidate.edits == 1 && seen.insert(mistakes).second)
            better.emplace_back(count, &candidates[i].candidate);
    }
    sort_stably(better, [](const auto& each) { return each.first; });
    FixCandidates best;
    for (std::size_t i = 0; i < std::min(better.size(), most_kept); ++i) best.push_back(*better[i].second);
    return best;
}

}  // namespace segstep
