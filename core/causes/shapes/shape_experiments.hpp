// Experiments on one wrong answer about two shapes. Each asks about the same pair again, changed in one way. They throw
// ShapeRunner::GaveUp.
#pragma once

#include "core/causes/evidence/evidence.hpp"
#include "core/judge/shape_trial.hpp"

namespace segstep {

inline constexpr double largest_plain_number = 100;  // in the pairs that evidence is gathered from

// Finds a constant, or a value that is cut to a whole number. Only those can tell a pair from its double.
Explained explain_by_growing(const ShapeTrial& wrong, ShapeRunner& runner);

// Finds digits that are lost far from the origin, or an overflow.
Explained explain_by_moving_or_shrinking(const ShapeTrial& wrong, ShapeRunner& runner);

// If the pair lies far from the origin and gets the same wrong verdict when it is moved there, this is that copy.
std::optional<ShapeTrial> still_wrong_at_origin(const ShapeTrial& wrong, ShapeRunner& runner);

// Finds that the edge from a polygon's last vertex to its first is left out.
Explained explain_by_closing(const ShapeTrial& wrong, ShapeRunner& runner);

// Says whether it is right on several copies in which each point has been moved a little, and differently.
bool is_right_when_shaken(const ShapeTrial& wrong, ShapeRunner& runner);

// Gives a pair as like it as possible that should get the same answer, and does.
std::optional<ShapePair> find_twin(ShapeRunner& runner, const ShapeTrial& wrong, Cause cause);

}  // namespace segstep
