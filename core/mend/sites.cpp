#include "core/mend/sites.hpp"

#include <algorithm>

#include "core/source/evaluation.hpp"
#include "core/system/sorting.hpp"
#include "core/text/ascii.hpp"

namespace segstep {
namespace {

using TermKind = SourceTerm::Kind;

bool is_informative(const Datum* value) {
    return value != nullptr && value->kind != Datum::Kind::nothing && value->kind != Datum::Kind::other;
}

bool have_one_shape(const Datum& a, const Datum& b) {
    if (a.kind != b.kind || a.parts.empty() != b.parts.empty()) return false;
    return a.parts.empty() || (a.parts[0].name == b.parts[0].name && a.parts[0].kind == b.parts[0].kind);
}

// A slip between two functions is nearly always one between such words. No other function is called that the code did
// not call itself, since it might do anything.
std::set<std::string> opposites_of(const std::string& name) {
    constexpr std::pair<std::string_view, std::string_view> words[] = {
        {"min", "max"}, {"Min", "Max"}, {"floor", "ceil"}, {"dot", "cross"}, {"Dot", "Cross"},
        {"add", "sub"}, {"Add", "Sub"}, {"any", "all"},    {"some", "every"}};
    std::set<std::string> opposites;
    for (const auto& [one, other] : words) {
        for (const auto& [from, to] : {std::pair(one, other), std::pair(other, one)}) {
            if (const std::size_t at = name.find(from); at != std::string::npos)
                opposites.insert(std::string(name).replace(at, from.size(), to));
        }
    }
    return opposites;
}

// The debugger shows whole lines. What a line declares can be used by its later statements, and in C++ so can the
// members of the object whose method this is.
std::vector<Datum> variables_before(const SourceStatement& statement, const RunLine& line, const SourceFile& file) {
    std::vector<Datum> variables = line.before->parts;
    for (const SourceStatement* next = &statement;
         next != file.statements().data() && next[-1].last_line == line.number; --next) {
        const std::string& name = next[-1].target;
        const Datum* declared = line.after->part(name);  // a loop's counter may be gone by then
        if (!name.empty()) variables.push_back(declared != nullptr ? *declared : Datum{Datum::Kind::number, 0, name});
    }
    if (const Datum* object = file.grammar().has_types ? line.before->part("this") : nullptr)
        variables.insert(variables.end(), object->parts.begin(), object->parts.end());
    return variables;
}

// The debugger shows what a pointer points to, so only the text tells it from a value.
bool is_pointer(const std::string& name, const SourceFile& file) {
    if (!file.grammar().has_types || file.grammar().is_managed) return false;
    const std::string_view text = file.text();
    bool follows_a_star = false;
    for (std::size_t at = text.find(name); at != text.npos; at = text.find(name, at + 1)) {
        const std::string_view before = trimmed(text.substr(0, at)), after = text.substr(at + name.size());
        if ((at > 0 && is_word_part(text[at - 1])) || (!after.empty() && is_word_part(after[0]))) continue;
        if (after.starts_with("->") || after.starts_with('.')) return after[0] == '-';
        follows_a_star = follows_a_star || before.ends_with('*');
    }
    return follows_a_star || name == "this";
}

}  // namespace

bool EditSite::is_called_or_opened() const {
    return is_first_part_of(TermKind::call) || is_first_part_of(TermKind::index) || is_first_part_of(TermKind::member);
}

std::optional<Datum> EditSite::value_of(const SourceTerm& any) const {
    return Evaluator(file(), ran.scope).value_of(any);
}

TermEdit EditSite::edit(TextRange range, std::string text) const {
    const std::string& source = file().text();
    const auto run_together = [](char left, char right) {
        return (contains("+-*/", left) && contains("+-*/", right)) || (is_word_part(left) && is_word_part(right));
    };
    const char before = range.begin > 0 ? source[range.begin - 1] : ' ', after = source[range.end];
    if (run_together(before, text.empty() ? after : text.front())) text.insert(text.begin(), ' ');
    if (!text.empty() && run_together(text.back(), after)) text += ' ';
    return {ran.file, &outermost, {range, std::move(text)}};
}

EditSites::EditSites(std::span<const Run* const> runs, const FileAtPath& file_at) {
    for (const Run* run : runs) {
        for (const RunLine& line : run->lines) {
            const SourceFile* file = file_at(line.file);
            if (file == nullptr) continue;
            const auto all = file->statements();
            auto statement = std::ranges::lower_bound(all, line.number, {}, &SourceStatement::last_line);
            for (; statement != all.end() && statement->first_line <= line.number; ++statement)
                add(line, *file, *statement);
        }
    }
    sort_stably(statements_,
                [](const RanStatement& ran) { return std::pair(ran.file->path(), ran.statement->terms[0].range); });
    for (const RanStatement& ran : statements_) {
        for (const SourceTerm& outermost : ran.statement->terms) {
            outermost.for_each([&](const SourceTerm& term, const SourceTerm* parent) {
                sites_.push_back({ran, outermost, term, parent});
            });
        }
    }
}

void EditSites::add(const RunLine& line, const SourceFile& file, const SourceStatement& statement) {
    constexpr std::size_t most_statements = 400;  // a file that is all on one line would otherwise be edited all over
    auto ran = std::ranges::find(statements_, &statement, &RanStatement::statement);
    if (ran == statements_.end() && statements_.size() == most_statements) return;
    if (ran == statements_.end()) ran = statements_.insert(ran, {&file, &statement, line.function});
    for (const Datum& variable : line.after->parts) locals_[line.function].insert(variable.name);
    for (const Datum& variable : variables_before(statement, line, file)) {
        const auto known = std::ranges::find(ran->scope.parts, variable.name, &Datum::name);
        if (known == ran->scope.parts.end())
            ran->scope.parts.push_back(variable);
        else if (!is_informative(&*known))
            *known = variable;
        else if (known->number != variable.number)
            ran->changing.insert(variable.name);
    }
    for (const Variable& variable : line.meant) {
        if (variable.meaning->figure.kind == QuantityFigure::Kind::ruler &&
            std::ranges::count(ran->shares, variable.name) == 0)
            ran->shares.push_back(variable.name);
    }
}

std::optional<EditSite> EditSites::parent_of(const EditSite& site) const {
    const auto found = std::ranges::find(sites_, site.parent, [](const EditSite& each) { return &each.term; });
    return found != sites_.end() ? std::optional(*found) : std::nullopt;
}

// The debugger shows no globals, so those are taken from the text.
std::set<std::string> EditSites::other_names(const EditSite& site) const {
    if (contains(site.text_of(site.term), "::")) return {};  // it is a library's
    const Datum* own = site.ran.scope.part(site.text_of(site.term));
    const bool is_operand = site.parent != nullptr && !site.is_called_or_opened();
    const bool is_tested =
        site.parent == nullptr || site.file().is_logical(*site.parent) || site.parent->kind == TermKind::prefix;
    // Where nothing checks types, a number may stand among arguments that are points.
    const auto is_like_a_neighbour = [&](const Datum& variable) {
        return is_operand && site.parent->kind == TermKind::call && !site.file().grammar().has_types &&
               std::ranges::any_of(site.parent->parts, [&](const SourceTerm& argument) {
                   const std::optional<Datum> value = site.value_of(argument);
                   return value && !value->parts.empty() && have_one_shape(*value, variable);
               });
    };
    std::set<std::string> names;
    for (const Datum& variable : site.ran.scope.parts) {
        if (is_like_a_neighbour(variable)) names.insert(variable.name);
        if (is_tested && variable.kind == Datum::Kind::truth) names.insert(variable.name);
        if (is_operand && variable.kind == Datum::Kind::number && !site.file().grammar().has_types)
            names.insert(variable.name);
        if (is_informative(own) ? have_one_shape(*own, variable) : variable.parts.empty() != site.is_called_or_opened())
            names.insert(variable.name);
    }
    for (const EditSite& other : sites_) {
        const std::string name = other.text_of(other.term);
        if (other.term.kind != TermKind::name || contains(name, "::") || other.ran.function != site.ran.function ||
            other.is_first_part_of(TermKind::call) || other.is_called_or_opened() != site.is_called_or_opened() ||
            (locals_.contains(site.ran.function) && locals_.at(site.ran.function).contains(name)) ||
            other.ran.scope.part(name) != nullptr)
            continue;
        const auto holder = other.is_called_or_opened() ? parent_of(other) : std::nullopt;
        if (!holder || !holder->is_first_part_of(TermKind::call)) names.insert(name);  // and so not Math or numpy
    }
    names.erase(site.text_of(site.term));
    const bool is_own_a_pointer = is_pointer(site.text_of(site.term), site.file());
    if (site.is_called_or_opened())
        std::erase_if(names,
                      [&](const std::string& name) { return is_pointer(name, site.file()) != is_own_a_pointer; });
    return names;
}

std::set<std::string> EditSites::other_members(const EditSite& site) const {
    const std::optional<Datum> whole = site.value_of(site.term.parts[0]);
    const Datum* own = whole ? whole->part(site.own_text()) : nullptr;
    std::set<std::string> names;
    for (const Datum& member : whole ? std::span(whole->parts) : std::span<const Datum>()) {
        if (whole->kind == Datum::Kind::record && (!is_informative(own) || have_one_shape(*own, member)))
            names.insert(member.name);
    }
    for (const EditSite& other : sites_) {
        if (!is_informative(own) && other.term.kind == TermKind::member && !other.is_first_part_of(TermKind::call) &&
            other.is_called_or_opened() == site.is_called_or_opened())
            names.emplace(other.own_text());
    }
    names.erase(std::string(site.own_text()));
    return names;
}

std::set<std::string> EditSites::members_of_others(const EditSite& site) const {
    const std::string name = site.text_of(site.term);
    const Datum* own = site.file().grammar().has_types ? site.ran.scope.part("this") : nullptr;
    std::set<std::string> members;
    if (own == nullptr || own->part(name) == nullptr) return members;
    for (const Datum& other : site.ran.scope.parts) {
        if (&other != own && have_one_shape(*own, other))
            members.insert(other.name + (is_pointer(other.name, site.file()) ? "->" : ".") + name);
    }
    return members;
}

std::set<std::string> EditSites::other_functions(const EditSite& site) const {
    const auto name_at = [](const EditSite& each) {
        return each.term.kind == TermKind::member ? std::string(each.own_text()) : each.text_of(each.term);
    };
    const std::string own = name_at(site);
    std::set<std::string> names = opposites_of(own);
    if (own == "abs" && site.file().grammar().has_types) names.insert("fabs");
    for (const EditSite& other : sites_) {
        if (other.is_first_part_of(TermKind::call) && other.term.kind == site.term.kind &&
            other.parent->parts.size() == site.parent->parts.size())
            names.insert(name_at(other));
    }
    names.erase(own);
    names.erase(site.ran.function);
    return names;
}

}  // namespace segstep
