// Pairs to ask about, of known kinds. A seed gives the same ones on every machine.
#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "core/causes/function.hpp"

namespace segstep {

class Specimens {
public:
    Specimens(std::uint64_t seed, const NumberType& numbers) : random_(seed), numbers_(numbers) {}

    double whole(int low, int high);
    double between(double low, double high);

    // A plain pair within some twenty units of the origin: whole numbers or eighths.
    Pair plain(bool crossing);

    // In these, every usual formula is exact, so that a wrong answer is no accident of rounding.
    std::vector<Pair> special();  // touches, collinear and parallel pairs, points, and vertical and horizontal segments
    Pair touching(std::size_t end);

    Pair on_grid(int low, int high);
    Pair in_any_order(const Pair& pair);

    // Moved as little as makes it positive, for numbers with no sign.
    [[nodiscard]] Pair placed(const Pair& pair) const;

private:
    Point slanted();  // a direction whose slope is a power of two
    Segment through(Point point, Point direction);
    Segment from(Point origin, Point direction, double start, double end);

    std::mt19937_64 random_;
    NumberType numbers_;
};

// The same lines, with one end moved along its own so that the crossing is inside it by this share, or outside.
Pair with_margin(const Pair& pair, std::size_t end, double margin);

// Line 2 turned about the point where the lines meet, until it makes this angle with line 1.
Pair with_angle(const Pair& pair, double radians);

}  // namespace segstep
