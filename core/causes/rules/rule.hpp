// A cause is one file in this folder, which holds its tests, its sentences and its advice. It has one row in
// ../cause_table.cpp.
#pragma once

#include <fmt/format.h>

#include "core/causes/evidence/experiments.hpp"
#include "core/causes/evidence/shape_trait.hpp"

namespace segstep {

// A wrong answer of the user's code, with all that is known about that code.
struct WrongAnswer {
    const Trial& trial;
    const Evidence& evidence;
    Experiments* experiments = nullptr;  // null if the code cannot be asked, or if a coarser fault would spoil them
};

// Why a built-in method is wrong, in sentences.
struct MethodFault {
    std::string geometry;    // what is special about the pair, if that is the cause
    std::string arithmetic;  // how the method's values went wrong
    std::string details;     // what may be left unread
};

// A cause leaves out each test that does not apply to it.
struct CauseRule {
    std::string_view name;
    std::string_view advice;  // only what holds for all code with this cause; an explanation may give its own

    // These two are for a wrong step of a built-in method, whose arithmetic we can see.
    bool (*is_cause_in_method)(const Step&) = nullptr;
    MethodFault (*method_fault)(const Step&) = nullptr;

    // These two are for the user's function or log. The first is tried once, if some clear trials are wrong, and its
    // runner is null for a log. The second is tried for each wrong answer.
    std::optional<Pattern> (*find_pattern)(const Evidence&, TrialRunner*) = nullptr;
    Explained (*explain)(const WrongAnswer&) = nullptr;

    // This is for a function or a log of other shapes than two segments. It gives what marks out the pairs that code
    // with this cause gets wrong.
    ShapeTraits (*shape_traits)(ShapeKinds) = nullptr;
};

const CauseRule& rule_for(Cause cause);
std::span<const Cause> causes_as_tried();
Explained explained_as(Cause cause, const WrongAnswer& wrong);  // by that rule alone, with its cause and its advice

// These are the tests of the cause `point`, which alone is about trials whose verdicts are right. The first needs
// plain pairs, and the second a trial that has_wrong_point().
std::optional<Pattern> find_wrong_points(std::span<const Trial> trials, std::string_view noun, bool whole_numbers);
Explanation explain_wrong_point(const WrongAnswer& wrong);

// For the causes that are an arrangement and nothing more.
inline Explained explain_by_arrangement(const WrongAnswer& wrong, Arrangement arrangement, PairKind kind) {
    kind.has = [arrangement](const Pair& pair) { return arrangement_of(pair) == arrangement; };
    if (!kind.has(wrong.trial.pair)) return std::nullopt;
    const Explained found = wrong.evidence.fails_on(kind, wrong.trial);
    return found || wrong.experiments == nullptr ? found : wrong.experiments->wrong_at_every_size(kind.claim);
}

inline std::string_view relation_verb(Relation relation) {
    return relation == Relation::apart ? "are apart" : name(relation);
}

}  // namespace segstep
