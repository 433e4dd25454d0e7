// The edits that undo a mistake of thought: a tolerance, a missing bound or square, a test too many, a narrow type.
#include <fmt/format.h>

#include <cmath>

#include "core/mend/sites.hpp"
#include "core/text/ascii.hpp"

namespace segstep {
namespace {

const SourceTerm& other_part(const EditSite& site) {
    return site.parent->parts[site.is_first_part() ? 1 : 0];
}

// It takes the operator with it.
TermEdit without_operand(const EditSite& site) {
    const SourceTerm& other = other_part(site);
    return site.is_first_part() ? site.edit({site.term.range.begin, other.range.begin}, "")
                                : site.edit({other.range.end, site.term.range.end}, "");
}

bool is_ordering(const SourceFile& file, const SourceTerm* term) {
    return term != nullptr && file.is_operation(*term, {"<", "<=", ">", ">="});
}

// Says whether its comparison passes when the site is the smaller side.
bool is_lesser_side(const EditSite& site) {
    return (site.file().at(site.parent->own)[0] == '<') == site.is_first_part();
}

// It is a small number, or a name that does not depend on the pair and whose value is small or unknown.
bool may_be_a_tolerance(const EditSite& site) {
    using enum SourceTerm::Kind;
    if (site.is_called_or_opened() || (site.term.kind != number && site.term.kind != name && site.term.kind != member))
        return false;
    const std::optional<Datum> value = site.value_of(site.term);
    if (site.term.kind == member && (value || site.value_of(site.term.parts[0]))) return false;
    return !site.ran.changing.contains(site.text_of(site.term)) &&
           (!value || (value->kind == Datum::Kind::number && value->number != 0 && std::abs(value->number) < 1));
}

// Gives the tolerance with its sign and its factors.
EditSite whole_tolerance(const EditSites& sites, const EditSite& site) {
    const bool goes_on =
        site.parent != nullptr &&
        (site.file().is_operation(*site.parent, {"*"}) || site.parent->kind == SourceTerm::Kind::brackets ||
         (site.parent->kind == SourceTerm::Kind::prefix && site.file().at(site.parent->own) == "-"));
    return goes_on ? whole_tolerance(sites, *sites.parent_of(site)) : site;
}

const SourceTerm* under_absolute(const SourceFile& file, const SourceTerm& term) {
    const bool is_absolute = term.kind == SourceTerm::Kind::call && term.parts.size() == 2 &&
                             contains(lowered(file.at(term.parts[0].range)), "abs");
    return is_absolute ? &term.parts[1] : nullptr;
}

// `abs(a - b) < EPSILON` becomes `a == b`.
TermEdit as_test_for_zero(const EditSite& tolerance) {
    const SourceFile& file = tolerance.file();
    const SourceTerm* const within = under_absolute(file, other_part(tolerance));
    const SourceTerm& value = within != nullptr ? *within : other_part(tolerance);
    const std::string_view sign = is_lesser_side(tolerance) ? file.grammar().unequal : file.grammar().equal;
    const bool is_difference = file.is_operation(value, {"-"});
    return tolerance.edit(tolerance.parent->range,
                          fmt::format("{} {} {}", tolerance.text_of(is_difference ? value.parts[0] : value), sign,
                                      is_difference ? tolerance.text_of(value.parts[1]) : "0"));
}

// A tolerance is one mistake, however often it is used.
void add_exact_tests(const EditSites& sites, FixCandidates& found) {
    std::map<std::string, FixCandidate> all_uses;
    const auto add_use = [&](const std::string& key, const TermEdit& edit) {
        if (const auto both = both_of(all_uses[key], {{edit}})) all_uses[key].parts = both->parts;
    };
    for (const EditSite& site : sites.all()) {
        if (!may_be_a_tolerance(site)) continue;
        const EditSite whole = whole_tolerance(sites, site);
        const SourceFile& file = site.file();
        const bool is_compared = is_ordering(file, whole.parent);
        const bool is_added =
            whole.parent != nullptr && file.is_operation(*whole.parent, {"+", whole.is_first_part() ? "+" : "-"});
        const bool bounds_a_size = is_compared && under_absolute(file, other_part(whole)) != nullptr;
        if (!is_compared && !is_added && (whole.parent == nullptr || whole.parent->kind != SourceTerm::Kind::call))
            continue;
        const TermEdit edit = bounds_a_size ? as_test_for_zero(whole)
                              : is_added    ? without_operand(whole)
                                            : whole.edit(whole.term.range, "0");
        found.push_back({{edit}});
        if (is_compared && !bounds_a_size) found.push_back({{as_test_for_zero(whole)}, EditSize::few_tokens});
        add_use(site.text_of(site.term), edit);
        add_use(fmt::format("{} {}", site.text_of(site.term), bounds_a_size), edit);
        add_use("", edit);
    }
    all_uses[""].edits = 2;
    for (auto& [key, candidate] : all_uses) {
        if (candidate.parts.size() > 1) found.push_back(std::move(candidate));
    }
}

// Gives a test with another joined to it.
FixCandidate joined(const EditSite& test, std::string_view joint, const std::string& other, std::string sort) {
    const SourceFile& file = test.file();
    const bool binds_enough = test.parent == nullptr || test.parent->kind == SourceTerm::Kind::brackets ||
                              file.is_operation(*test.parent, {joint, file.grammar().either});
    const bool is_looser = file.is_operation(test.term, {file.grammar().either}) && joint != file.grammar().either;
    const std::string first = is_looser ? '(' + test.text_of(test.term) + ')' : test.text_of(test.term);
    const std::string text = fmt::format("{} {} {}", first, joint, other);
    return {{test.edit(test.term.range, binds_enough ? text : '(' + text + ')')}, EditSize::clause, std::move(sort)};
}

// The missing bound is 0, 1, or something that the code holds another value against.
std::set<std::string> bounds_near(const EditSites& sites, const EditSite& site) {
    constexpr std::size_t most_bounds = 8;
    std::set<std::string> bounds{"0", "1"};
    for (const EditSite& other : sites.all()) {
        if (bounds.size() < most_bounds && other.ran.function == site.ran.function &&
            is_ordering(other.file(), other.parent) && other.term.kind != SourceTerm::Kind::number &&
            !other.file().is_comparison(other.term) && site.value_of(other.term))
            bounds.insert(other.text_of(other.term));
    }
    for (const SourceTerm& side : site.parent->parts) bounds.erase(site.text_of(side));
    return bounds;
}

// A value that is bounded on one side gets a bound on the other. Its test may let it in or keep it out.
void add_other_bounds(const EditSites& sites, const EditSite& site, FixCandidates& found) {
    const EditSite test = *sites.parent_of(site);
    const Grammar& grammar = site.file().grammar();
    if (test.parent != nullptr && site.file().is_comparison(*test.parent)) return;
    const std::string value = site.text_of(site.term);
    const char opposite = is_lesser_side(site) ? '>' : '<';
    for (const std::string& bound : bounds_near(sites, site)) {
        const std::string in = fmt::format("{}= {}", opposite, bound), out = fmt::format("{} {}", opposite, bound);
        if (grammar.chains_comparisons && !site.is_first_part())
            found.push_back({{site.insertion(site.term.range.end, ' ' + in)}, EditSize::clause, in});
        else
            found.push_back(joined(test, grammar.both, fmt::format("{} {}", value, in), in));
        found.push_back(joined(test, grammar.either, fmt::format("{} {}", value, out), out));
    }
}

void add_both_bounds(const EditSite& test, FixCandidates& found) {
    const Grammar& grammar = test.file().grammar();
    for (const std::string& share : test.ran.shares) {
        const std::string in = grammar.chains_comparisons ? fmt::format("0 <= {} <= 1", share)
                                                          : fmt::format("{0} >= 0 {1} {0} <= 1", share, grammar.both);
        const std::string out = fmt::format("{0} < 0 {1} {0} > 1", share, grammar.either);
        for (const FixCandidate& each : {joined(test, grammar.both, in, ""), joined(test, grammar.either, out, "")})
            found.push_back({each.parts, EditSize::two_clauses});
    }
}

// In most languages `0 <= t <= 1` compares a truth value with 1.
void add_unchained(const EditSite& chain, FixCandidates& found) {
    const SourceTerm& middle = chain.term.parts[0].parts[1];
    const std::string again = fmt::format(" {} {}", chain.file().grammar().both, chain.text_of(middle));
    found.push_back({{chain.insertion(middle.range.end, again)}, EditSize::token, "chain"});
}

void add_square(const EditSite& site, FixCandidates& found) {
    const std::string text =
        site.term.kind == SourceTerm::Kind::binary ? '(' + site.text_of(site.term) + ')' : site.text_of(site.term);
    found.push_back({{site.edit(site.term.range, fmt::format("{0} * {0}", text))}, EditSize::operand});
}

// `dx ^ 2` is no square in any of these languages, and whoever writes it once writes it everywhere.
void add_powers(const EditSites& sites, FixCandidates& found) {
    FixCandidate all;
    for (const EditSite& site : sites.all()) {
        if (!site.file().is_operation(site.term, {"^"})) continue;
        TermEdit edit = site.edit(site.term.own, "**");
        if (site.file().grammar().has_types) {  // which have no power, and read this as dx ^ (2 + dy) ^ 2
            const SourceTerm *base = site.term.parts.data(), *exponent = &site.term.parts[1];
            while (base->kind == SourceTerm::Kind::binary) base = &base->parts[1];
            while (exponent->kind == SourceTerm::Kind::binary) exponent = exponent->parts.data();
            if (site.file().number_in(*exponent) != 2.0) continue;
            edit = site.edit({site.term.own.begin, exponent->range.end}, "* " + site.text_of(*base));
        }
        if (const auto both = both_of(all, {{edit}})) all.parts = both->parts;
    }
    if (!all.parts.empty()) found.push_back(std::move(all));
}

// Gives the types of the declarations that hold such an operation, and a cast for each of those operations.
std::pair<FixCandidate, FixCandidate> widened(const EditSites& sites, std::string_view operation,
                                              const std::string& type) {
    FixCandidate types{.size = EditSize::few_tokens, .edits = 0}, casts = types;
    const RanStatement* declaration = nullptr;
    for (const EditSite& site : sites.all()) {
        const SourceStatement& statement = *site.ran.statement;
        if (statement.declared_type.end > 0) declaration = &site.ran;
        const bool is_declared_there = declaration != nullptr && declaration->file == site.ran.file &&
                                       declaration->statement->first_line == statement.first_line;
        if (!is_declared_there || !site.file().is_operation(site.term, {operation})) continue;
        const FixCandidate retyped{{{declaration->file, {}, {declaration->statement->declared_type, type}}}};
        types = both_of(types, retyped).value_or(types);
        casts = both_of(casts, {{site.insertion(site.term.range.begin, '(' + type + ')')}}).value_or(casts);
    }
    return {types, casts};
}

}  // namespace

FixCandidates rewrites(const EditSites& sites) {
    using enum SourceTerm::Kind;
    FixCandidates found;
    add_exact_tests(sites, found);
    add_powers(sites, found);
    for (const EditSite& site : sites.all()) {
        const SourceFile& file = site.file();
        if (is_ordering(file, &site.term) && is_ordering(file, site.term.parts.data()) &&
            !file.grammar().chains_comparisons)
            add_unchained(site, found);
        if (site.parent == nullptr) {
            if (file.is_logical(site.term) || file.is_comparison(site.term)) add_both_bounds(site, found);
            continue;
        }
        if (file.is_logical(*site.parent)) found.push_back({{without_operand(site)}, EditSize::clause});
        if (file.is_operation(*site.parent, {"+", "-"}) && !site.is_first_part())
            found.push_back({{without_operand(site)}, EditSize::operand});
        if (!is_ordering(file, site.parent) || site.term.kind == number || file.is_comparison(site.term)) continue;
        if (site.term.kind == name || site.term.kind == member) add_other_bounds(sites, site, found);
        add_square(site, found);
    }
    return found;
}

FixCandidates wider_types(const EditSites& sites) {
    constexpr int most_declarations = 2;
    FixCandidates found;
    if (sites.all().empty()) return found;
    const std::string long_type(sites.all()[0].file().grammar().long_type);
    for (const auto& [operation, type] : {std::pair("/", "double"), {"*", "double"}, {"*", long_type.c_str()}}) {
        const auto [types, casts] = widened(sites, operation, type);
        if (types.edits == 0 || types.edits > most_declarations) continue;
        if (std::string_view(type) == "double") found.push_back(types);
        if (auto both = both_of(types, casts)) found.push_back(std::move(*both));
    }
    return found;
}

}  // namespace segstep
