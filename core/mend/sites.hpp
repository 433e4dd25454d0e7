// The places that may be edited, which are the terms of the statements that ran, and what could stand there instead.
#pragma once

#include <set>

#include "core/meanings/conditions.hpp"
#include "core/mend/candidate.hpp"

namespace segstep {

struct RanStatement {
    const SourceFile* file = nullptr;
    const SourceStatement* statement = nullptr;
    std::string function;
    Datum scope;                      // each variable that was seen there, with one of its values
    std::set<std::string> changing;   // those that were seen with more than one
    std::vector<std::string> shares;  // those that say how far along a segment the lines meet
};

// One term, at any depth.
struct EditSite {
    const RanStatement& ran;
    const SourceTerm& outermost;
    const SourceTerm& term;
    const SourceTerm* parent;

    [[nodiscard]] const SourceFile& file() const { return *ran.file; }
    [[nodiscard]] std::string text_of(const SourceTerm& any) const { return std::string(file().at(any.range)); }
    [[nodiscard]] std::string_view own_text() const { return file().at(term.own); }
    [[nodiscard]] bool is_first_part() const { return parent != nullptr && &term == parent->parts.data(); }
    [[nodiscard]] bool is_first_part_of(SourceTerm::Kind kind) const { return is_first_part() && parent->kind == kind; }
    // It is no value by itself, but is called, indexed, or asked for a member.
    [[nodiscard]] bool is_called_or_opened() const;
    [[nodiscard]] std::optional<Datum> value_of(const SourceTerm& any) const;

    // A space is added where two operators would run together.
    [[nodiscard]] TermEdit edit(TextRange range, std::string text) const;
    [[nodiscard]] TermEdit insertion(std::size_t at, std::string text) const { return edit({at, at}, std::move(text)); }
};

class EditSites {
public:
    EditSites(std::span<const Run* const> runs, const FileAtPath& file_at);
    EditSites(const EditSites&) = delete;
    EditSites& operator=(const EditSites&) = delete;

    [[nodiscard]] std::span<const RanStatement> statements() const { return statements_; }
    [[nodiscard]] std::span<const EditSite> all() const { return sites_; }
    [[nodiscard]] std::optional<EditSite> parent_of(const EditSite& site) const;

    // These give what could take the place of a site's name, and holds the same kind of value as far as that is known.
    [[nodiscard]] std::set<std::string> other_names(const EditSite& site) const;
    [[nodiscard]] std::set<std::string> other_members(const EditSite& site) const;
    // For a member of the method's own object, it gives that member of each other such object, as in `other.radius`.
    [[nodiscard]] std::set<std::string> members_of_others(const EditSite& site) const;
    [[nodiscard]] std::set<std::string> other_functions(const EditSite& site) const;

private:
    void add(const RunLine& line, const SourceFile& file, const SourceStatement& statement);

    std::vector<RanStatement> statements_;
    std::vector<EditSite> sites_;
    std::map<std::string, std::set<std::string>> locals_;  // of each function
};

// These are in small_edits.cpp, and in rewrites.cpp.
FixCandidates small_edits(const EditSites& sites);
FixCandidates rewrites(const EditSites& sites);
// These change declarations, so each needs a copy of its own.
FixCandidates wider_types(const EditSites& sites);

}  // namespace segstep
