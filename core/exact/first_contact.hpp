// Which of two shapes a moving point or circle reaches first, exactly.
#pragma once

#include "segstep/shape.hpp"

namespace segstep {

// A segment or a ray is the way of a point from its start, and a capsule is that of a circle.
constexpr bool is_a_move(ShapeKind kind) {
    return kind == ShapeKind::segment || kind == ShapeKind::ray || kind == ShapeKind::capsule;
}

// Says whether the move meets `first` strictly sooner than `second`. Both must meet it.
bool meets_sooner(const Shape& move, const Shape& first, const Shape& second);

}  // namespace segstep
