// Pairs put to the user's code, with its answers and their verdicts.
#pragma once

#include <chrono>
#include <span>
#include <vector>

#include "core/causes/function.hpp"

namespace segstep {

struct Trial {
    Pair pair;
    Answer answer;
    Relation relation = Relation::apart;
    Verdict verdict = Verdict::right;

    [[nodiscard]] bool wrong() const { return verdict != Verdict::right; }
    [[nodiscard]] bool should_hit() const {
        return verdict == Verdict::crashed ? relation != Relation::apart : answer.hit != wrong();
    }
};
using Trials = std::vector<Trial>;

Trial trial_of(const Pair& given, const Answer& answer, const Settings& settings);

// Of some trials, how many there are and how many of them are wrong.
struct Tally {
    std::size_t all = 0;
    std::size_t wrong = 0;
    [[nodiscard]] std::string text() const;  // "all 40", or "12 of 40"
};

template <class Such>
Tally tally_of(std::span<const Trial> trials, const Such& such) {
    Tally tally;
    for (const Trial& trial : trials) {
        if (!such(trial)) continue;
        ++tally.all;
        tally.wrong += trial.wrong() ? 1 : 0;
    }
    return tally;
}

// Puts pairs to the function of the settings.
class Examiner {
public:
    // Thrown once deaths have cost more time than questions are worth, as hangs do.
    struct GaveUp {
        Trial crash;
    };

    Examiner(const Settings& settings, const Progress* progress) : settings_(settings), progress_(progress) {}

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const NumberType& numbers() const { return settings_.function->facts().numbers; }

    // In order, but for the pairs that the function's numbers cannot hold.
    Trials examine(std::span<const Pair> pairs);

private:
    Settings settings_;
    const Progress* progress_;
    std::chrono::steady_clock::duration lost_{};
};

}  // namespace segstep
