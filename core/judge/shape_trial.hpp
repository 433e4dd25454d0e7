// Trials of any two shapes, and what can be measured of such a pair without asking anyone.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/judge/severity.hpp"
#include "core/judge/shape_verdict.hpp"

namespace segstep {

struct ShapeTrial {
    ShapeTrial(ShapePair given, Answer said, const Settings& settings);

    ShapePair pair;
    Answer answer;
    Relation relation;
    Verdict verdict;
    Precision precision;
    bool is_of_outlines;  // no hit is needed where one shape is inside the other

    [[nodiscard]] bool wrong() const { return verdict != Verdict::right; }
    [[nodiscard]] bool should_hit() const {
        return verdict == Verdict::crashed ? relation != Relation::apart : answer.hit != wrong();
    }
};
using ShapeTrials = std::vector<ShapeTrial>;

double size_of(const Shape& shape);          // the longer side of its bounds
double smaller_size(const ShapePair& pair);  // of those that have one, and else the distance between the two points
bool has_zero_size(const ShapePair& pair);
bool has_whole_numbers(const ShapePair& pair, double largest = infinity);

// Of a pair whose relation is `inside`, gives the index of the shape that lies within the other.
std::size_t inner_of(const ShapePair& pair);

bool are_the_same(const ShapePair& pair);

// Says whether the two would still meet, or still be apart, if one were moved by this distance.
bool has_room(const ShapeTrial& trial, double distance);

// Says whether the two only touch, or one touches the other's outline from the inside.
bool is_exact_contact(const ShapeTrial& trial);

// It has room for both 1/1000 of the smaller shape and 64 ulps. Rounding is no excuse for a wrong verdict on such a
// pair.
bool is_clear(const ShapeTrial& trial);
Severity severity_of(const ShapeTrial& wrong, Cause cause = Cause::none);

// Puts shapes to the code under study, and judges the answers.
class ShapeRunner {
public:
    // It answers the pairs in order, and may stop after one that killed its process.
    using Ask = std::function<std::vector<Answer>(std::span<const ShapePair>)>;

    // This is thrown at the first hang, or once the code has died so often that starting it again is not worth while.
    struct GaveUp {
        ShapeTrial crash;
        Tally deaths;  // among all the pairs that were asked
    };

    // No pair with a number beyond `largest` is asked.
    ShapeRunner(const Settings& settings, NumberType numbers, Ask ask, double largest = infinity)
        : settings_(settings), numbers_(std::move(numbers)), ask_(std::move(ask)), largest_(largest) {}

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const NumberType& numbers() const { return numbers_; }
    [[nodiscard]] std::optional<ShapePair> try_to_receive(const ShapePair& pair) const;
    [[nodiscard]] std::size_t deaths() const { return deaths_.wrong; }
    [[nodiscard]] std::size_t left_out_as_deadly() const { return left_out_as_deadly_; }

    // A pair has no trial if the code's numbers cannot hold it, or if it has a zero size and those keep killing the
    // code.
    std::vector<std::optional<ShapeTrial>> run_each(std::span<const ShapePair> pairs);
    ShapeTrials run(std::span<const ShapePair> pairs);

private:
    Settings settings_;
    NumberType numbers_;
    Ask ask_;
    double largest_;
    Tally deaths_;
    std::size_t deaths_at_zero_size_ = 0, left_out_as_deadly_ = 0;
};

}  // namespace segstep
