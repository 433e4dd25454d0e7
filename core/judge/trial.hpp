// A trial is a pair that was put to the code under study, with the answer and the verdict on that answer.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "segstep/step.hpp"

namespace segstep {

struct Answer {
    bool hit = false;
    std::optional<Point> point;
    std::shared_ptr<const std::string> crash;  // "threw ZeroDivisionError: ...", if it did not return
    bool fatal = false;                        // its process died, or had to be killed
    bool hung = false;                         // it was killed for giving no answer
};

// The numbers that a function takes, where its types say so.
struct NumberType {
    std::string name;  // empty if they do not
    Precision precision = Precision::f64;
    bool whole = false;
    double least = -infinity;
    double most = infinity;
    bool halves_boxes = false;  // the function is given the middle of a box, or half its size
};

// Gives the coordinates as code with these numbers receives them, or nothing if its numbers cannot hold them.
std::optional<Pair> try_to_receive(const Pair& pair, Precision precision, const NumberType& numbers);

struct Trial {
    Pair pair;
    Answer answer;
    Relation relation = Relation::apart;
    Verdict verdict = Verdict::right;
    Precision precision = Precision::f64;
    bool is_of_segments = true;  // and not of a ray or a line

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

    // This is thrown at the first hang, or once the code has died so often that starting it again is not worth while.
    struct GaveUp {
        Trial crash;
        Tally deaths;  // among all the pairs that were asked
    };

    TrialRunner(const Settings& settings, NumberType numbers, Ask ask)
        : settings_(settings), numbers_(std::move(numbers)), ask_(std::move(ask)) {}

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const NumberType& numbers() const { return numbers_; }
    [[nodiscard]] std::optional<Pair> try_to_receive(const Pair& pair) const;

    // No pair with a larger coordinate is asked.
    void set_largest(double largest) { largest_ = largest; }
    [[nodiscard]] double largest() const { return largest_; }

    // The trials are in order, but pairs that the code's numbers cannot hold are left out. So are special pairs of a
    // sort that has killed it several times and never been answered.
    Trials run(std::span<const Pair> pairs);
    [[nodiscard]] std::size_t left_out_as_deadly() const { return left_out_as_deadly_; }
    [[nodiscard]] std::size_t deaths() const { return deaths_.wrong; }
    void try_deadly_sorts_again() { deaths_by_sort_.clear(); }

private:
    using Sort = std::tuple<std::uint8_t, bool, std::uint8_t>;  // arrangement, apart, and which segments lie on an axis
    static std::optional<Sort> special_sort_of(const Pair& pair);
    [[nodiscard]] bool is_deadly(const Pair& pair) const;
    void count(const Trial& trial);

    Settings settings_;
    NumberType numbers_;
    Ask ask_;
    double largest_ = infinity;
    Tally deaths_;
    std::size_t deaths_on_general_pairs_ = 0, left_out_as_deadly_ = 0;
    std::map<Sort, Tally> deaths_by_sort_;  // it has only the sorts that have killed the code
};

}  // namespace segstep
