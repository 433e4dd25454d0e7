// A candidate is a small change to the user's source, which may prove to be the fix.
#pragma once

#include "core/source/patch.hpp"

namespace segstep {

struct TermEdit {
    const SourceFile* file = nullptr;
    const SourceTerm* term = nullptr;  // one of a statement's, which holds the edit. A declaration is in none.
    TextEdit edit;
    const SourceTerm* test = nullptr;  // the comparison, `and` or `or` that it changes, if it might switch that off
    bool operator==(const TermEdit&) const = default;
};

// How much a reader has to take in, from the least. Of two fixes that do equally well, the smaller is offered.
enum class EditSize : std::uint8_t { token, few_tokens, operand, clause, two_clauses };

struct FixCandidate {
    std::vector<TermEdit> parts;
    EditSize size = EditSize::token;
    std::string sort;  // a mistake of one sort is often made more than once. It is empty if this one is not.
    int edits = 1;

    [[nodiscard]] Patch patch() const;
    // It makes both sides of an operation alike, as in `a < a`. That can switch a faulty test off, and mends nothing.
    [[nodiscard]] bool is_nonsense() const;
};
using FixCandidates = std::vector<FixCandidate>;

// Gives nothing if they change the same characters.
std::optional<FixCandidate> both_of(const FixCandidate& first, const FixCandidate& second);

// Gives the candidates that make an edit of one sort in two places, throughout a statement, or everywhere.
FixCandidates repeated_edits(const FixCandidates& single);

}  // namespace segstep
