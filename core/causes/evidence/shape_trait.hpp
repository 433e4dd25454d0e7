// A trait marks out some pairs of shapes, such as those in which one lies inside the other. Its cause is named if the
// code is wrong on pairs that have it, and right on like pairs that do not.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/judge/shape_trial.hpp"

namespace segstep {

struct ShapeTrait {
    std::string when;  // "one shape lies inside the other"
    std::function<bool(const ShapeTrial&)> has;

    // A trait may stand for a whole other test, such as that of a square. Just the pairs for which that test gives the
    // other answer then have it, and the code must get practically all of those wrong.
    std::string as_if;                  // "the circle were a square"
    std::optional<std::string> advice;  // in place of the rule's own
    Cause cause = Cause::none;          // the table fills this in
};
using ShapeTraits = std::vector<ShapeTrait>;

// Gives the test of a trait that stands for the right answer about changed shapes. If those all but touch, it may be
// either.
std::function<bool(const ShapeTrial&)> differs_once(std::function<ShapePair(const ShapePair&)> changed);

// Gives those edges of its core that have a length. A point and a circle have none.
std::vector<Segment> edges_of(const Shape& shape);

Shape bounding_box(const Shape& shape);

}  // namespace segstep
