#include "core/judge/trial.hpp"

#include <fmt/format.h>

#include <cmath>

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
    return {given, answer, relation, answer.crash ? Verdict::crashed : verdict_of(answer.hit, relation, settings.touch),
            settings.precision};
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

Trials TrialRunner::run(std::span<const Pair> pairs) {
    constexpr std::chrono::seconds most_time_lost{2};  // one hang, or some dozens of restarts after a crash
    std::vector<Pair> given;
    for (const Pair& pair : pairs) {
        if (const auto held = try_to_receive(pair)) given.push_back(*held);
    }
    Trials trials;
    while (trials.size() < given.size()) {
        const auto began = std::chrono::steady_clock::now();
        for (const Answer& answer : ask_(std::span(given).subspan(trials.size())))
            trials.push_back(trial_of(given[trials.size()], answer, settings_));
        if (!trials.back().answer.fatal) continue;
        time_lost_ += std::chrono::steady_clock::now() - began;
        if (time_lost_ > most_time_lost) throw GaveUp{trials.back()};
    }
    return trials;
}

}  // namespace segstep
