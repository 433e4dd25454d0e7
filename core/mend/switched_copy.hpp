// Runs many candidates in one copy of the code. Each term that any of them edits becomes a choice among all its edited
// forms, so a thousand candidates take one compilation.
#pragma once

#include "core/mend/candidate.hpp"
#include "core/predicates/editable_code.hpp"

namespace segstep {

// A candidate that compiles, and the way to run it.
struct RunnableCandidate {
    FixCandidate candidate;
    std::shared_ptr<const AskSwitchedCopy> copy;
    Switches switches;
};
using RunnableCandidates = std::vector<RunnableCandidate>;

// Those that do not compile are left out, and the order is kept.
RunnableCandidates make_runnable(const FixCandidates& candidates, const EditableCode& code, const Progress* progress);

// For candidates that edit more than terms, each of which takes a compilation.
RunnableCandidates make_each_runnable(const FixCandidates& candidates, const EditableCode& code,
                                      const Progress* progress);

// For each test that a candidate changes, gives a copy that stops if the test is true, and one that stops if it is
// false.
FixCandidates probes_of(const FixCandidate& candidate);
bool was_stopped(const Answer& answer);
bool was_kept_from_harm(const Answer& answer);  // a copy with switches may not reach outside its process

std::vector<std::vector<Answer>> answers_of(std::span<const RunnableCandidate> candidates,
                                            std::span<const ShapePair> pairs);

}  // namespace segstep
