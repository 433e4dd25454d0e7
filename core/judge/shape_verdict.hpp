// Judges what was said of any two shapes. Two segments get just the verdicts of verdict.hpp.
#pragma once

#include <optional>

#include "core/judge/trial.hpp"

namespace segstep {

// Gives the shapes as code with these numbers receives them, or nothing if its numbers cannot hold them or spoil them.
std::optional<ShapePair> try_to_receive(const ShapePair& pair, Precision precision, const NumberType& numbers);

// The settings say whether two segments are meant as rays or lines.
Relation relation_of(const ShapePair& given, const Settings& settings);
Verdict verdict_of(bool hit, Relation relation, ShapeKinds kinds, const Settings& settings);
Verdict verdict_on(const Answer& answer, Relation relation, ShapeKinds kinds,
                   const Settings& settings);  // which may be a crash

// Gives a step with its relation and verdict, and no cause yet.
Step judged(const ShapePair& given, const Answer& answer, const Settings& settings);

}  // namespace segstep
