#include "core/mend/candidate.hpp"

#include <algorithm>

namespace segstep {
namespace {

bool touch(const TermEdit& a, const TermEdit& b) {
    const TextRange first = a.edit.range, second = b.edit.range;
    return a.file == b.file && (first.begin == second.begin || (first.begin < second.end && second.begin < first.end));
}

void add_all_together(std::span<const FixCandidate* const> some, FixCandidates& candidates) {
    constexpr std::size_t most_places = 16;  // with more it is no small fix
    if (some.size() < 3 || some.size() > most_places) return;
    std::optional<FixCandidate> all = *some[0];
    for (const FixCandidate* each : some.subspan(1)) all = all ? both_of(*all, *each) : std::nullopt;
    if (all) candidates.push_back(*all);
}

}  // namespace

Patch FixCandidate::patch() const {
    Patch patch;
    for (const TermEdit& part : parts) patch.add(*part.file, part.edit);
    return patch;
}

bool FixCandidate::is_nonsense() const {
    bool found = false;
    for (const TermEdit& part : parts) {
        const auto edited = [&](const SourceTerm& side) {
            std::vector<TextEdit> within;
            for (const TermEdit& each : parts) {
                if (each.term == part.term && side.range.holds(each.edit.range)) within.push_back(each.edit);
            }
            return with_edits(part.file->at(side.range), within, side.range.begin);
        };
        part.term->for_each([&](const SourceTerm& term, const SourceTerm*) {
            const SourceFile& file = *part.file;
            if (found || !term.range.holds(part.edit.range) || term.range == part.edit.range) return;
            found = (file.is_comparison(term) || file.is_logical(term) || file.is_operation(term, {"-", "/"})) &&
                    edited(term.parts[0]) == edited(term.parts[1]);
        });
    }
    return found;
}

std::optional<FixCandidate> both_of(const FixCandidate& first, const FixCandidate& second) {
    FixCandidate both{first.parts, std::max(first.size, second.size), "", first.edits + second.edits};
    for (const TermEdit& part : second.parts) {
        if (std::ranges::any_of(first.parts, [&](const TermEdit& other) { return touch(part, other); }))
            return std::nullopt;
        both.parts.push_back(part);
    }
    return both;
}

FixCandidates repeated_edits(const FixCandidates& single) {
    constexpr std::size_t most_paired = 8;  // which gives 28 pairs
    std::map<std::string, std::vector<const FixCandidate*>> by_sort;
    std::map<std::tuple<std::string, std::string, TextRange>, std::vector<const FixCandidate*>> by_term;
    for (const FixCandidate& each : single) {
        if (each.sort.empty()) continue;
        by_sort[each.sort].push_back(&each);
        by_term[{each.sort, each.parts[0].file->path(), each.parts[0].term->range}].push_back(&each);
    }
    FixCandidates repeated;
    for (const auto& [sort, alike] : by_sort) {
        for (std::size_t i = 0; i < alike.size() && alike.size() <= most_paired; ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                if (auto both = both_of(*alike[j], *alike[i])) repeated.push_back(std::move(*both));
            }
        }
        add_all_together(alike, repeated);
    }
    for (const auto& [key, alike] : by_term) {
        if (alike.size() < by_sort[std::get<0>(key)].size()) add_all_together(alike, repeated);
    }
    return repeated;
}

}  // namespace segstep
