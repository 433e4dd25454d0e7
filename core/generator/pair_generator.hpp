// Makes the pairs that collision tests get wrong, for `cases` and for the hunt. A seed gives the same pairs on every
// machine. For that, each draw must be a statement of its own or stand in braces, since compilers evaluate a call's
// arguments in different orders.
#pragma once

#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "core/judge/measures.hpp"
#include "core/judge/trial.hpp"

namespace segstep {

struct PairLimits {
    Precision precision = Precision::f64;
    NumberType numbers;
    double smallest = 1e-6;  // of the segments' lengths
    double largest = 1e5;    // of the coordinates

    // Whole numbers cannot be scaled down, and below this there are too few plain pairs of them.
    static constexpr double least_largest_whole = 8;
};

struct HardCase {
    Pair pair;                // exact in the chosen precision
    std::string_view hazard;  // what is hard about it, such as "t-junction"
};

struct PairFamily {
    std::string words;  // "near misses"
    std::vector<Pair> pairs;
};

class PairGenerator {
public:
    explicit PairGenerator(std::uint64_t seed, PairLimits limits = {}) : random_(seed), limits_(std::move(limits)) {}

    [[nodiscard]] const PairLimits& limits() const { return limits_; }

    int integer(int low, int high) { return low + static_cast<int>(random_() % static_cast<unsigned>(high - low + 1)); }
    double whole(int low, int high) { return integer(low, high); }
    double sign() { return integer(0, 1) == 0 ? -1 : 1; }
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(random_() >> 11) * 0x1p-53;
    }

    Pair on_grid(int low, int high);
    Pair in_any_order(const Pair& pair) { return reordered(pair, random_() % order_names.size()); }
    // Gives a plain pair within some twenty units of the origin, in whole numbers or eighths.
    Pair plain(bool crossing);

    // In these two, every usual formula is exact, so that a wrong answer is no accident of rounding.
    Pair touching(std::size_t end);
    std::vector<Pair> special();  // touches, collinear and parallel pairs, points, and segments along an axis

    // Gives a wall, exactly or nearly along an axis, and a shot at it, in decimals as people write them. As `i` counts
    // up it goes through both axes, and through shots that cross and shots that do not.
    Pair shot_at_wall(std::size_t i);

    // Moves a pair as little as makes it positive, if the numbers have no sign.
    [[nodiscard]] Pair placed(const Pair& pair) const;

    // Places a pair, and scales it by the least power of two that brings it within the limits.
    [[nodiscard]] Pair fitted(const Pair& unplaced) const;

    // The endless series that `cases` prints takes each hazard in turn. It is in hard_cases.cpp.
    HardCase next_case();
    // Gives all that a hunt tries, a family at a time. It is in hunt_families.cpp.
    std::vector<PairFamily> families();

private:
    Point slanted();  // a direction whose slope is a power of two
    Segment through(Point point, Point direction);
    Segment from(Point origin, Point direction, double start, double end);

    std::mt19937_64 random_;  // the standard fixes its output, unlike that of the distributions
    PairLimits limits_;
    std::uint64_t cases_made_ = 0;
};

// Keeps both lines, and moves one end along its own so that the crossing is inside it by this share, or outside.
Pair with_margin(const Pair& pair, std::size_t end, double margin);

// Turns line 2 about the point where the lines meet, until it makes this angle with line 1.
Pair with_angle(const Pair& pair, double radians);

}  // namespace segstep
