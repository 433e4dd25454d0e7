// Finds what the variables of a function mean, from their values and never from their names. A variable that equals one
// known quantity on every plain pair means that quantity.
#pragma once

#include <functional>
#include <map>

#include "core/judge/run.hpp"
#include "core/judge/trial.hpp"

namespace segstep {

class Meanings {
public:
    Meanings() = default;
    Meanings(const std::function<Run(const ShapePair&)>& run_on, ShapeKinds kinds, const NumberType& numbers);

    // Says how many variables have a meaning, and then how many have it with the usual sign.
    [[nodiscard]] std::pair<std::size_t, std::size_t> count() const;
    [[nodiscard]] std::span<const Run> plain_runs() const { return plain_runs_; }

    // A mended copy shows what the variables of the original were meant to be.
    [[nodiscard]] Meanings corrected_by(const Meanings& of_mended_copy) const;

    // Gives the variables of a run their meanings, and its ends their names.
    void annotate(Run& run, const ShapePair& pair, Precision precision, bool is_answer_wrong) const;

    struct Known {
        std::size_t quantity = 0;  // among quantities_of() a pair
        bool is_an_area = false;
        bool is_negated = false;
        bool is_cut = false;
    };

private:
    // A helper's variable means something else in each call, so its key holds the way to that call.
    std::map<std::string, Known> known_;
    std::array<std::string, 4> end_names_;
    std::vector<Run> plain_runs_;
};

}  // namespace segstep
