// A trial is a pair that was put to the code under study, with the answer and the verdict on that answer.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "segstep/step.hpp"

namespace segstep {

struct Answer {
    bool hit = false;
    std::optional<Point> point;
    std::shared_ptr<const std::string> crash;  // "threw ZeroDivisionError: ...", if it did not return
    bool fatal = false;                        // its process died, or had to be killed
};

// The numbers that a function takes, where its types say so.
struct NumberType {
    std::string name;  // empty if they do not
    Precision precision = Precision::f64;
    bool whole = false;
    double least = -infinity;
    double most = infinity;
};

// Gives the coordinates as code with these numbers receives them, or nothing if its numbers cannot hold them.
std::optional<Pair> try_to_receive(const Pair& pair, Precision precision, const NumberType& numbers);

struct Trial {
    Pair pair;
    Answer answer;
    Relation relation = Relation::apart;
    Verdict verdict = Verdict::right;
    Precision precision = Precision::f64;

    [[nodiscard]] bool wrong() const { return verdict != Verdict::right; }
    [[nodiscard]] bool should_hit() const {
        return verdict == Verdict::crashed ? relation != Relation::apart : answer.hit != wrong();
    }
};
using Trials = std::vector<Trial>;

Trial trial_of(const Pair& given, const Answer& answer, const Settings& settings);

// Says how many trials there are, and how many of them are wrong.
struct Tally {
    std::size_t all = 0;
    std::size_t wrong = 0;

    [[nodiscard]] std::string text() const;  // "all 40", or "12 of 40"
};

Tally tally_of(std::span<const Trial> trials, const std::function<bool(const Trial&)>& such = {});

// Puts pairs to the code under study, and judges the answers.
class TrialRunner {
public:
    // It answers the pairs in order, and may stop after one that killed its process.
    using Ask = std::function<std::vector<Answer>(std::span<const Pair>)>;

    // This is thrown once deaths have cost more time than the answers are worth, as hangs do.
    struct GaveUp {
        Trial crash;
    };

    TrialRunner(const Settings& settings, NumberType numbers, Ask ask)
        : settings_(settings), numbers_(std::move(numbers)), ask_(std::move(ask)) {}

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const NumberType& numbers() const { return numbers_; }
    [[nodiscard]] std::optional<Pair> try_to_receive(const Pair& pair) const {
        return segstep::try_to_receive(pair, settings_.precision, numbers_);
    }

    // The trials are in order, but pairs that the code's numbers cannot hold are left out.
    Trials run(std::span<const Pair> pairs);

private:
    Settings settings_;
    NumberType numbers_;
    Ask ask_;
    std::chrono::steady_clock::duration time_lost_{};
};

}  // namespace segstep
