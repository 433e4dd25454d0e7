// Judges what a method, or the user's code, said.
#pragma once

#include <optional>

#include "segstep/step.hpp"

namespace segstep {

inline Verdict verdict_of(bool hit, Relation relation, Touch touch) {
    if (relation == Relation::touch && touch == Touch::either) return Verdict::right;
    const bool expected = relation != Relation::apart && !(relation == Relation::touch && touch == Touch::miss);
    if (hit == expected) return Verdict::right;
    return hit ? Verdict::phantom : Verdict::missed;
}

// compare(), for the built-in method that the settings name.
Step compare_built_in(const Pair& pair, const Settings& settings);

// A step with its relation and verdict, and no cause yet.
Step judged(const Evaluation& evaluation, const Settings& settings);

// Gives a wrong logged verdict the cause that it has in the built-in method whose arithmetic the code shares.
void lend_cause(Step& logged, const Settings& method);

}  // namespace segstep
