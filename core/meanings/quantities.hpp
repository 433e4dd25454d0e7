// The quantities that collision tests compute.
#pragma once

#include <functional>
#include <span>

#include "core/exact/number.hpp"
#include "core/judge/meaning.hpp"
#include "segstep/shape.hpp"

namespace segstep {

struct Quantity {
    std::string name;
    std::string words;
    QuantityFigure figure;
    int degree = 0;              // doubling the pair multiplies it by this power of two
    bool is_point = false;       // or a direction
    bool may_be_negated = true;  // if not, its opposite has a name of its own, or makes no sense
    Point exact;                 // correctly rounded. A number is its x, and what has no value is NaN.
    std::vector<Point> sketch;
};

// Every pair of two kinds gets the same list.
std::vector<Quantity> quantities_of(const ShapePair& pair);

}  // namespace segstep
