#include "core/judge/trial.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/judge/measures.hpp"
#include "core/judge/verdict.hpp"
#include "core/methods/methods.hpp"
#include "core/model/pair_geometry.hpp"
#include "core/text/numbers.hpp"

namespace segstep {

std::optional<Pair> try_to_receive(const Pair& pair, Precision precision, const NumberType& numbers) {
    const Pair given = rounded(pair, precision);
    if (!is_finite_pair(given)) return std::nullopt;
    if (!numbers.whole) return given;
    // Adding 0 turns -0 into 0.
    const Pair whole = with_each_point(given, [](Point p) { return Point{std::round(p.x) + 0, std::round(p.y) + 0}; });
    const auto [least, most] = std::ranges::minmax(numbers_of(whole));
    return least >= numbers.least && most <= numbers.most ? std::optional(whole) : std::nullopt;
}

Trial trial_of(const Pair& given, const Answer& answer, const Settings& settings) {
    const Relation relation = relation_of(given, settings);
    return {given,
            answer,
            relation,
            answer.crash ? Verdict::crashed : verdict_of(answer.hit, relation, settings.touch),
            settings.precision,
            are_segments(settings)};
}

std::string Tally::text() const {
    return wrong == all ? "all " + grouped(all) : fmt::format("{} of {}", grouped(wrong), grouped(all));
}

Tally tally_of(std::span<const Trial> trials, const std::function<bool(const Trial&)>& such) {
    Tally tally;
    for (const Trial& trial : trials) {
        if (such && !such(trial)) continue;
        ++tally.all;
        tally.wrong += trial.wrong() ? 1 : 0;
    }
    return tally;
}

std::optional<Pair> TrialRunner::try_to_receive(const Pair& pair) const {
    const auto given = segstep::try_to_receive(pair, settings_.precision, numbers_);
    const auto is_too_large = [&](double number) { return std::abs(number) > largest_; };
    return given && std::ranges::none_of(numbers_of(*given), is_too_large) ? given : std::nullopt;
}

std::optional<TrialRunner::Sort> TrialRunner::special_sort_of(const Pair& pair) {
    if (count_special_features(pair) == 0) return std::nullopt;
    const Arrangement arrangement = arrangement_of(pair);
    unsigned axes = 0;
    for (const Segment& line : {pair.line1, pair.line2})
        axes = 3 * axes + (is_along(Axis::x, line) ? 1 : is_along(Axis::y, line) ? 2 : 0);
    const bool lines_cross = arrangement == Arrangement::general || arrangement == Arrangement::touch;
    return Sort(static_cast<std::uint8_t>(arrangement), relation_of(pair) == Relation::apart, lines_cross ? axes : 0);
}

bool TrialRunner::is_deadly(const Pair& pair) const {
    constexpr std::size_t deaths_that_settle_it = 4;  // enough for a cause to be named from them
    const auto sort = deaths_by_sort_.empty() ? std::nullopt : special_sort_of(pair);
    const auto found = sort ? deaths_by_sort_.find(*sort) : deaths_by_sort_.end();
    return found != deaths_by_sort_.end() && found->second.wrong >= deaths_that_settle_it &&
           found->second.wrong == found->second.all;
}

// The limits are counts and not times, so that a busy machine gives the same result.
void TrialRunner::count(const Trial& trial) {
    constexpr std::size_t most_deaths = 2000;          // some seconds of starting a compiled program again
    constexpr std::size_t most_on_general_pairs = 32;  // no sort can be left out there, so they would only go on
    const bool died = trial.answer.fatal;
    ++deaths_.all;
    if (!died && deaths_by_sort_.empty()) return;
    const auto sort = special_sort_of(trial.pair);
    if (sort && (died || deaths_by_sort_.contains(*sort))) {
        Tally& tally = deaths_by_sort_[*sort];
        ++tally.all;
        tally.wrong += died ? 1 : 0;
    }
    if (!died) return;
    ++deaths_.wrong;
    deaths_on_general_pairs_ += sort ? 0 : 1;
    if (trial.answer.hung || deaths_.wrong >= most_deaths || deaths_on_general_pairs_ >= most_on_general_pairs)
        throw GaveUp{trial, deaths_};
}

Trials TrialRunner::run(std::span<const Pair> pairs) {
    std::vector<Pair> waiting;
    for (const Pair& pair : pairs) {
        if (const auto held = try_to_receive(pair)) waiting.push_back(*held);
    }
    Trials trials;
    trials.reserve(waiting.size());
    for (;;) {
        left_out_as_deadly_ += std::erase_if(waiting, [&](const Pair& pair) { return is_deadly(pair); });
        if (waiting.empty()) return trials;
        const std::vector<Answer> answers = ask_(waiting);
        for (std::size_t i = 0; i < answers.size(); ++i)
            count(trials.emplace_back(trial_of(waiting[i], answers[i], settings_)));
        waiting.erase(waiting.begin(), waiting.begin() + std::ssize(answers));
    }
}

}  // namespace segstep
