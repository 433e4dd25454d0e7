// Experiments on one wrong answer. Each asks about the same pair again, changed in one way at a time.
#pragma once

#include "core/causes/evidence/thresholds.hpp"

namespace segstep {

class Experiments {
public:
    Experiments(TrialRunner& trial_runner, const Evidence& evidence, const Trial& wrong)
        : runner(trial_runner), evidence_(evidence), trial_(wrong) {}

    using Family = std::function<Pair(double)>;
    Trials run_family(const Family& family, const std::vector<double>& values);
    // Finds where a family turns from wrong to right, between two values.
    double turning_value(const Family& family, double wrong, double right);
    static constexpr double turning_accuracy = 2e-4;  // as a share of the value, so that three digits can be printed
    // A limit compares two inexact sizes, and a cross product doubles their errors.
    static constexpr double limit_accuracy = 10 * turning_accuracy;

    // Asks about changed copies of the pair. If the code is right on all that keep the pair's relation, in its verdict
    // and in any point that it gives, this is the first of those.
    std::optional<Pair> mended_by(std::span<const Pair> copies);
    // If the pair lies far from the origin and gets the same wrong verdict when it is moved there, this is that copy.
    std::optional<Trial> still_wrong_at_origin();

    // Explains a pair of small whole numbers that is wrong at many sizes, which neither rounding nor a constant can be.
    // The claim says what is special about the pair.
    Explained wrong_at_every_size(std::string_view claim);

    // Asks about plain pairs of about this size. Code that has stopped working there is right only by luck.
    Tally plain_pairs_of_size(double size);
    // Does the same at a size where this pair's products would surely overflow if any do.
    Tally large_plain_pairs();
    [[nodiscard]] double roundoff() const;

    // The pair comes right when it is scaled by a power of two.
    struct Resized {
        Pair right;
        int wrong_exponent = 0;  // the last at which it was still wrong
        int right_exponent = 0;
        bool left_range = false;  // at the wrong size, products overflow or underflow
        std::string sentence;     // "Made twice as large, this pair gets the right answer."
    };
    const std::optional<Resized>& resized();

    // A quantity has one value at the size where the answer turns right, for this pair and for skewed ones.
    struct Limit {
        const PairQuantity* quantity = nullptr;
        double value = 0;
        bool is_wrong_below = false;

        [[nodiscard]] std::string words() const;  // "the segments' cross product is under 1e-06"
    };
    const std::optional<Limit>& limit();

    // A constant that follows the size of the pair leaves a band of wrong answers, with a sharp edge far beyond
    // rounding.
    struct Band {
        std::string words;                // "the angle between the segments is under 0.01 radians"
        bool is_float_rounding = false;   // the edge is just where a float rounds to 1
        bool is_same_for_others = false;  // other pairs have the same edge, and no wider one
    };
    const std::optional<Band>& band();

    TrialRunner& runner;

private:
    using Change = std::function<Pair(const Pair&, double)>;
    Trials run_changed_plain_pairs(const Change& change, double value, std::size_t stride);
    std::optional<Resized> find_resized();
    std::optional<double> edge_of_band(const Family& family, double own);
    std::optional<Band> band_along(const Change& change, double own, double own_length, std::string_view words);

    const Evidence& evidence_;
    const Trial& trial_;
    std::optional<Resized> resized_;
    std::optional<Limit> limit_;
    std::optional<Band> band_;
    bool has_resized_ = false, has_sought_limit_ = false, has_sought_band_ = false;
};

}  // namespace segstep
