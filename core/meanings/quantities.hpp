// The quantities that tests of two segments compute.
#pragma once

#include <functional>
#include <span>

#include "core/exact/number.hpp"
#include "core/judge/meaning.hpp"

namespace segstep {

struct ExactPair;

struct KnownQuantity {
    std::string name;
    std::string words;
    QuantityFigure figure;
    int degree = 0;                                     // doubling the pair multiplies it by this power of two
    std::function<ExactNumber(const ExactPair&)> x, y;  // only a point or a direction has the second
    bool may_be_negated = true;                         // if not, its opposite has a name of its own, or makes no sense
};

std::span<const KnownQuantity> known_quantities();

// Gives the value of each of those, correctly rounded. A number is the x of its point. What has no value is NaN.
std::vector<Point> quantities_of(const Pair& pair);

}  // namespace segstep
