// Judges what a method, or the user's code, said.
#pragma once

#include <optional>

#include "core/exact/extents.hpp"
#include "segstep/step.hpp"

namespace segstep {

inline Verdict verdict_of(bool hit, Relation relation, Touch touch) {
    if (relation == Relation::touch && touch == Touch::either) return Verdict::right;
    const bool expected = relation != Relation::apart && !(relation == Relation::touch && touch == Touch::miss);
    if (hit == expected) return Verdict::right;
    return hit ? Verdict::phantom : Verdict::missed;
}

// A verdict as prose and tables give it. Fields and expressions use its name().
inline std::string_view plain_name(Verdict verdict) {
    return verdict == Verdict::phantom ? "false hit" : name(verdict);
}

// Gives a step with its relation and verdict, and no cause yet.
inline Step judged(const Evaluation& evaluation, const Settings& settings) {
    Step step{evaluation};
    step.settings = settings;
    step.relation = relation_of(step.given, settings);
    step.verdict = verdict_of(step.hit, step.relation, settings.touch);
    return step;
}

}  // namespace segstep
