#include "core/mend/switched_copy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "core/text/ascii.hpp"

namespace segstep {
namespace {

constexpr std::string_view switch_opening = "segstep_on(";

// The text of a copy. A term has a switch, each of its forms has one, and so has each group of forms, so that few are
// looked at on the way to any.
class SwitchedText {
public:
    Switches add(const FixCandidate& candidate) {
        std::map<std::pair<const SourceFile*, TextRange>, std::vector<TextEdit>> by_term;
        for (const TermEdit& part : candidate.parts) by_term[{part.file, part.term->range}].push_back(part.edit);
        Switches switches;
        for (const auto& [place, edits] : by_term) {
            const auto& [file, range] = place;
            const Switches way = way_to(terms_[file][range], with_edits(file->at(range), edits, range.begin));
            switches.insert(switches.end(), way.begin(), way.end());
        }
        return switches;
    }

    [[nodiscard]] FileTexts texts() const {
        FileTexts texts;
        for (const auto& [file, terms] : terms_) {
            std::vector<TextEdit> edits;
            for (const auto& [range, term] : terms)
                edits.push_back({range, text_of(term, file->at(range), file->grammar())});
            texts[file->path()] = with_edits(file->text(), edits);
        }
        return texts;
    }

private:
    struct Group {
        std::uint32_t number = 0;
        std::vector<std::pair<std::uint32_t, std::string>> forms;
    };
    struct Term {
        std::uint32_t number = 0;
        std::vector<Group> groups;
        std::map<std::string, Switches> ways;  // to each form
    };

    Switches way_to(Term& term, const std::string& form) {
        constexpr std::size_t forms_in_a_group = 12;
        if (term.ways.contains(form)) return term.ways[form];
        if (term.groups.empty()) term.number = ++count_;
        if (term.groups.empty() || term.groups.back().forms.size() == forms_in_a_group)
            term.groups.push_back({++count_});
        term.groups.back().forms.emplace_back(++count_, form);
        return term.ways[form] = {term.number, term.groups.back().number, count_};
    }

    // Each form has a line of its own, so that a complaint about it quotes its switch.
    static std::string text_of(const Term& term, std::string_view original, const Grammar& grammar) {
        const auto test = [](std::uint32_t number) { return fmt::format("{}{})", switch_opening, number); };
        const auto label = [&](const std::string& name) { return fmt::format(fmt::runtime(grammar.label), name); };
        const auto choice = [&](std::uint32_t number, const std::string& value) {
            return label(test(number)) + fmt::format(fmt::runtime(grammar.choice), test(number), value);
        };
        const std::string otherwise = label(test(term.number)) + std::string(original);
        std::string groups;
        for (const Group& group : term.groups) {
            std::string forms;
            for (const auto& [number, form] : group.forms) forms += choice(number, form);
            groups += choice(group.number, forms + otherwise);
        }
        return fmt::format("({}{}{})", choice(term.number, groups + otherwise), otherwise, label("the rest"));
    }

    std::map<const SourceFile*, std::map<TextRange, Term>> terms_;
    std::uint32_t count_ = 0;
};

// Lines that only say how the compiler came to an error may name innocent switches, so they count only if no other
// does.
std::set<std::uint32_t> switches_blamed_in(std::string_view complaints) {
    std::set<std::uint32_t> in_errors, elsewhere;
    while (!complaints.empty()) {
        const std::string_view line = take_line(complaints);
        const std::size_t at = line.find(switch_opening);
        std::uint32_t number = 0;
        if (at != std::string_view::npos)
            std::from_chars(line.data() + at + switch_opening.size(), line.data() + line.size(), number);
        if (number > 0) (contains(line, " error") ? in_errors : elsewhere).insert(number);
    }
    return in_errors.empty() ? elsewhere : in_errors;
}

class CopyMaker {
public:
    CopyMaker(const EditableCode& code, const Progress* progress) : code_(code), progress_(progress) {}

    // If a copy fails and no switch is blamed, each half of its candidates gets a copy of its own.
    void add(const FixCandidates& candidates) {
        if (candidates.empty() || copies_left_-- <= 0) return;
        SwitchedText text;
        RunnableCandidates runnable;
        for (const FixCandidate& candidate : candidates) runnable.push_back({candidate, nullptr, text.add(candidate)});
        std::set<std::uint32_t> blamed;
        try {
            const auto copy = std::make_shared<const AskSwitchedCopy>(code_.switched(text.texts(), progress_));
            for (RunnableCandidate& each : runnable) made.push_back({std::move(each.candidate), copy, each.switches});
            return;
        } catch (const Error& error) {
            blamed = switches_blamed_in(error.what());
        }
        FixCandidates left;
        for (const RunnableCandidate& each : runnable) {
            if (std::ranges::none_of(each.switches, [&](std::uint32_t number) { return blamed.contains(number); }))
                left.push_back(each.candidate);
        }
        if (left.size() < candidates.size()) return add(left);
        if (left.size() == 1) return;
        const auto middle = left.begin() + std::ssize(left) / 2;
        add({left.begin(), middle});
        add({middle, left.end()});
    }

    RunnableCandidates made;

private:
    const EditableCode& code_;
    const Progress* progress_;
    int copies_left_ = 32;  // enough to find one among thousands by halving
};

}  // namespace

RunnableCandidates make_runnable(const FixCandidates& candidates, const EditableCode& code, const Progress* progress) {
    CopyMaker maker(code, progress);
    maker.add(candidates);
    return std::move(maker.made);
}

RunnableCandidates make_each_runnable(const FixCandidates& candidates, const EditableCode& code,
                                      const Progress* progress) {
    RunnableCandidates runnable;
    for (const FixCandidate& candidate : candidates) {
        try {
            runnable.push_back({candidate, std::make_shared<const AskSwitchedCopy>(
                                               code.switched(candidate.patch().texts(), progress))});
        } catch (const Error&) {
            continue;
        }
    }
    return runnable;
}

// The switch 0 ends the call.
FixCandidates probes_of(const FixCandidate& candidate) {
    FixCandidates probes;
    for (const TermEdit& part : candidate.parts) {
        if (part.test == nullptr) continue;
        FixCandidate probe{{part}};
        std::vector<TextEdit> within;
        for (const TermEdit& other : candidate.parts) {
            if (other.file == part.file && part.test->range.holds(other.edit.range))
                within.push_back(other.edit);
            else
                probe.parts.push_back(other);
        }
        const auto overlaps = [&](const TermEdit& other) {
            return other.file == part.file && other.edit.range.holds(part.test->range);
        };
        if (within.empty() || std::any_of(probe.parts.begin() + 1, probe.parts.end(), overlaps)) continue;
        const std::string test = with_edits(part.file->at(part.test->range), within, part.test->range.begin);
        for (const std::string_view joint : {part.file->grammar().both, part.file->grammar().either}) {
            probe.parts[0].edit = {part.test->range, fmt::format("(({}) {} {}0))", test, joint, switch_opening)};
            probes.push_back(probe);
        }
    }
    return probes;
}

bool was_kept_from_harm(const Answer& answer) {
    return answer.crash && contains(*answer.crash, "only if you name it");
}

bool was_stopped(const Answer& answer) {
    return answer.crash && contains(*answer.crash, "stopped by segstep");
}

std::vector<std::vector<Answer>> answers_of(std::span<const RunnableCandidate> candidates,
                                            std::span<const ShapePair> pairs) {
    std::vector<std::vector<Answer>> answers;
    while (answers.size() < candidates.size()) {
        const AskSwitchedCopy* copy = candidates[answers.size()].copy.get();
        std::vector<Switches> settings;
        for (std::size_t i = answers.size(); i < candidates.size() && candidates[i].copy.get() == copy; ++i)
            settings.push_back(candidates[i].switches);
        std::ranges::move((*copy)(settings, pairs), std::back_inserter(answers));
    }
    return answers;
}

}  // namespace segstep
