// The edits that undo a slip of the finger: another name, operator or constant, a sign, a swap, or a cast.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/mend/sites.hpp"
#include "core/text/ascii.hpp"

namespace segstep {
namespace {

class SmallEditor {
public:
    SmallEditor(const EditSites& sites, const EditSite& site, FixCandidates& found)
        : sites_(sites), site_(site), term_(site.term), file_(site.file()), grammar_(file_.grammar()), found_(found) {}

    void add_all() {
        using enum SourceTerm::Kind;
        if (term_.kind == cast && term_.parts[0].kind == list) return;  // it makes a record, as in (Vec){x, y}
        switch (term_.kind) {
            case name: names(); break;
            case member: members(); break;
            case number: numbers(); break;
            case word: truths(); break;
            case binary: operators(); break;
            case prefix: prefixes(); break;
            case cast: add(term_.own, "", EditSize::few_tokens, "cast dropped"); break;
            case call: calls(); break;
            case choice: swap(term_.parts[grammar_.needs_no_brackets ? 0 : 1], term_.parts[2]); break;
            case list: swaps(term_.parts); break;
            case index: keys(); break;
            case brackets: break;
        }
        signs();
        if (site_.parent == nullptr) swap_with_next_value();
    }

private:
    using Kind = SourceTerm::Kind;

    void add(TextRange range, std::string text, EditSize size = EditSize::token, std::string sort = "") {
        if (text == file_.at(range)) return;
        found_.push_back({{site_.edit(range, std::move(text))}, size, std::move(sort)});
        found_.back().parts[0].test = test_;
    }

    // Gives the innermost. A chain of comparisons is one test, and another function can be as impossible as a
    // comparison.
    [[nodiscard]] const SourceTerm* test_around() const {
        if (file_.is_logical(term_)) return &term_;
        const SourceTerm* test = nullptr;
        site_.outermost.for_each([&](const SourceTerm& term, const SourceTerm* parent) {
            const bool is_link = parent != nullptr && file_.is_comparison(*parent);
            const bool is_test = (file_.is_comparison(term) && !is_link) ||
                                 (file_.is_logical(term) && site_.is_first_part_of(Kind::call));
            if (is_test && term.range.holds(term_.range)) test = &term;
        });
        return test;
    }

    [[nodiscard]] bool is_compared() const { return site_.parent != nullptr && file_.is_comparison(*site_.parent); }

    // To pass one value twice is seldom what was meant.
    [[nodiscard]] bool is_passed_already(const std::string& name) const {
        return site_.parent != nullptr && site_.parent->kind == Kind::call &&
               std::ranges::any_of(site_.parent->parts,
                                   [&](const SourceTerm& other) { return file_.at(other.range) == name; });
    }

    void names() {
        const bool is_called = site_.is_first_part_of(Kind::call);
        if (site_.is_first_part_of(Kind::member) && !site_.value_of(term_) &&
            sites_.parent_of(site_)->is_first_part_of(Kind::call))
            return;  // it is a library
        // The share of the wrong segment is mostly taken for both x and y.
        const auto is_share = [&](const std::string& name) { return std::ranges::count(site_.ran.shares, name) > 0; };
        const bool is_a_factor =
            site_.parent != nullptr && file_.is_operation(*site_.parent, {"*"}) && is_share(site_.text_of(term_));
        for (const std::string& name : is_called ? sites_.other_functions(site_) : sites_.other_names(site_))
            add(term_.range, name, is_passed_already(name) ? EditSize::operand : EditSize::token,
                is_called || (is_a_factor && is_share(name)) ? name : "");
        for (const std::string& member : sites_.members_of_others(site_)) add(term_.range, member, EditSize::operand);
        for (const char* constant : {"0", "1"}) {
            if (is_compared()) add(term_.range, constant, EditSize::operand);
        }
    }

    void members() {
        const bool is_called = site_.is_first_part_of(Kind::call);
        for (const std::string& name : is_called ? sites_.other_functions(site_) : sites_.other_members(site_))
            add(term_.own, name);
        // Java's least value is the least above 0, which is seldom what a search for the greatest should start from.
        if (site_.own_text() == "MIN_VALUE")
            add(term_.range, '-' + site_.text_of(term_.parts[0]) + ".MAX_VALUE", EditSize::few_tokens, "lowest value");
    }

    // In box["w"], the key is a member's name in quotes.
    void keys() {
        const std::string key = term_.parts.size() == 2 ? site_.text_of(term_.parts[1]) : "";
        const auto record = key.size() > 2 && contains("'\"", key[0]) ? site_.value_of(term_.parts[0]) : std::nullopt;
        for (const Datum& member : record ? record->parts : std::vector<Datum>()) {
            if (std::ranges::all_of(member.name, is_word_part))
                add(term_.parts[1].range, key[0] + member.name + key[0]);
        }
    }

    // A new number is written as the old one is, so that 2.0f becomes 1.0f.
    void numbers() {
        const std::optional<double> old = file_.number_in(term_);
        if (!old) return;
        const std::string written = site_.text_of(term_);
        const std::string ending =
            (contains(written, '.') ? ".0" : "") +
            (contains(written, '.') ? written.substr(written.find_last_not_of("fFlLdDmM") + 1) : "");
        const bool is_index = site_.parent != nullptr && site_.parent->kind == Kind::index;
        const bool has_sign = site_.is_first_part_of(Kind::prefix) && file_.at(site_.parent->own) == "-";
        std::vector<double> values{0, 1, 2};
        if (*old == std::trunc(*old) && *old < 1000) values.insert(values.end(), {*old - 1, *old + 1});
        if (is_index) values.insert(values.end(), {3, *old - 2, *old + 2});
        std::set<double> done{*old};
        if (!grammar_.has_types && site_.parent != nullptr && !site_.is_first_part() &&
            file_.is_operation(*site_.parent, {"*", "/"}) && done.insert(1).second)
            add({site_.parent->parts[0].range.end, term_.range.end}, "");  // which reads better than `/ 1`
        for (const double value : values) {
            if (done.insert(value).second && (value >= 0 || !is_index))
                add(value <= 0 && has_sign ? site_.parent->range : term_.range,
                    fmt::format("{:.0f}{}", has_sign ? std::abs(value) : value, ending));
        }
        for (const Datum& variable : site_.ran.scope.parts) {
            if (variable.kind == Datum::Kind::number && !is_index)
                add(term_.range, variable.name, EditSize::few_tokens);
        }
    }

    void truths() {
        const std::string written = site_.text_of(term_);
        if (same_word(written, "true")) add(term_.range, is_upper(written[0]) ? "False" : "false");
        if (same_word(written, "false")) add(term_.range, is_upper(written[0]) ? "True" : "true");
    }

    void operators() {
        const std::string_view old = site_.own_text();
        if (file_.is_comparison(term_)) {
            for (const std::string_view sign :
                 std::initializer_list<std::string_view>{grammar_.equal, grammar_.unequal, "<", "<=", ">", ">="}) {
                const bool moves_the_border = sign[0] == old[0] && (sign[0] == '<' || sign[0] == '>');
                add(term_.own, std::string(sign), EditSize::token,
                    moves_the_border ? fmt::format("border {}", sign.size()) : "");
            }
        } else if (file_.is_logical(term_)) {
            add(term_.own, std::string(old == grammar_.both ? grammar_.either : grammar_.both), EditSize::token,
                std::string(old));
        } else if (file_.is_operation(term_, {"&", "|", "^"})) {
            for (const char* sign : {"&", "|", "^"}) add(term_.own, sign);
        } else if (file_.is_operation(term_, {"+", "-", "*", "/", "//", "%", "**"})) {
            for (const char* sign : {"+", "-", "*", "/"})
                add(term_.own, sign, EditSize::token, old == "//" ? sign : "");
        }
        if (file_.is_operation(term_, {"+", "-"})) missing_brackets();
        if (file_.is_operation(term_, {"-", "/"})) swap(term_.parts[0], term_.parts[1]);
        if (file_.is_operation(term_, {"|", ">>"}) && file_.number_in(term_.parts[1]) == 0.0)
            add({term_.parts[0].range.end, term_.range.end}, "", EditSize::few_tokens, "cast dropped");
        if (!grammar_.has_types || file_.is_operation(term_.parts[0], {"*", "/"})) return;
        const TextRange start{term_.range.begin, term_.range.begin};
        if (old == "/" || (old == "*" && site_.is_first_part() && file_.is_operation(*site_.parent, {"/"}))) {
            add(start, "(double)", EditSize::few_tokens, "cast to divide");
            if (grammar_.is_managed) add(start, "(float)", EditSize::few_tokens, "cast to divide in float");
        }
        if (old == "*") add(start, fmt::format("({})", grammar_.long_type), EditSize::few_tokens, "cast to multiply");
    }

    // As in `y2 - y1 / x2 - x1`, where a product or a quotient has taken one term of a sum away.
    void missing_brackets() {
        const auto is_product = [&](const SourceTerm& term) { return file_.is_operation(term, {"*", "/"}); };
        const auto enclose = [&](std::size_t begin, std::size_t end) {
            found_.push_back(
                {{site_.insertion(begin, "("), site_.insertion(end, ")")}, EditSize::few_tokens, "brackets"});
        };
        const SourceTerm &left = term_.parts[0], &right = term_.parts[1];
        const SourceTerm& neighbour = file_.is_operation(left, {"+", "-"}) ? left.parts[1] : left;
        for (const SourceTerm* factor = &right; is_product(*factor); factor = factor->parts.data()) {
            enclose(left.range.begin, factor->parts[0].range.end);
            if (&neighbour != &left) enclose(neighbour.range.begin, factor->parts[0].range.end);
        }
        if (is_product(neighbour)) enclose(neighbour.parts[1].range.begin, right.range.end);
    }

    void prefixes() {
        const SourceTerm& operand = term_.parts[0];
        const std::string_view sign = site_.own_text();
        if (sign == "-" || sign == grammar_.negation) add({term_.range.begin, operand.range.begin}, "");
        if (sign == "+") add(term_.own, "-");
        if (sign == "~" && operand.kind == Kind::prefix && file_.at(operand.own) == "~")
            add({term_.range.begin, operand.own.end}, "", EditSize::few_tokens, "cast dropped");
    }

    // To drop a call of one argument undoes int(), floor() and abs() alike.
    void calls() {
        swaps(std::span(term_.parts).subspan(1));
        if (term_.parts.size() != 2 || site_.own_text() != "(") return;
        const SourceTerm& argument = term_.parts[1];
        const bool needs_brackets =
            site_.parent != nullptr && (argument.kind == Kind::binary || argument.kind == Kind::choice);
        add(term_.range, needs_brackets ? '(' + site_.text_of(argument) + ')' : site_.text_of(argument),
            EditSize::few_tokens, "without " + site_.text_of(term_.parts[0]));
    }

    // A sign within a sum or a product has the same effect as one at its start, or as another operator.
    void signs() {
        const SourceTerm* parent = site_.parent;
        if (term_.kind == Kind::binary || term_.kind == Kind::prefix || term_.kind == Kind::choice ||
            term_.kind == Kind::word || term_.kind == Kind::list || site_.is_called_or_opened() ||
            (parent != nullptr && (parent->kind == Kind::prefix || parent->kind == Kind::index)))
            return;
        if (site_.own_text() == "{" || (term_.kind == Kind::name && contains(file_.at(term_.range), "::"))) return;
        const TextRange start{term_.range.begin, term_.range.begin};
        const SourceTerm& within = term_.without_brackets();
        const bool is_tested = parent != nullptr ? file_.is_logical(*parent) || parent->kind == Kind::choice
                                                 : site_.ran.statement->role != SourceStatement::Role::arguments;
        if (is_tested && term_.kind != Kind::number)
            add(start, std::string(grammar_.negation) + (is_letter(grammar_.negation[0]) ? " " : ""),
                EditSize::few_tokens);
        const std::optional<Datum> value = site_.value_of(term_);
        const bool is_no_number = file_.is_comparison(within) || file_.is_logical(within) ||
                                  (value && value->kind != Datum::Kind::number) || file_.number_in(term_) == 0.0;
        const bool follows_an_operator =
            parent != nullptr && parent->kind == Kind::binary && !is_compared() && !site_.is_first_part();
        if (!is_no_number && !follows_an_operator) add(start, "-", EditSize::few_tokens);
    }

    void swap(const SourceTerm& a, const SourceTerm& b) {
        if (site_.text_of(a) == site_.text_of(b)) return;
        const auto text_of = [&](const SourceTerm& moved) {
            const bool needs_brackets = term_.kind == Kind::binary && file_.is_operation(moved, {"+", "-"});
            return needs_brackets ? '(' + site_.text_of(moved) + ')' : site_.text_of(moved);
        };
        found_.push_back({{site_.edit(a.range, text_of(b)), site_.edit(b.range, text_of(a))}});
    }

    void swaps(std::span<const SourceTerm> terms) {
        constexpr std::size_t most_swapped = 8;
        for (std::size_t i = 0; i < terms.size() && terms.size() <= most_swapped; ++i) {
            for (std::size_t j = 0; j < i; ++j) swap(terms[j], terms[i]);
        }
    }

    // As in `return y, x`.
    void swap_with_next_value() {
        const std::vector<SourceTerm>& all = site_.ran.statement->terms;
        if (&term_ == &all.back()) return;
        const SourceTerm& next = (&term_)[1];
        found_.push_back(
            {{site_.edit(term_.range, site_.text_of(next)), {&file_, &next, {next.range, site_.text_of(term_)}}},
             EditSize::few_tokens});
    }

    const EditSites& sites_;
    const EditSite& site_;
    const SourceTerm& term_;
    const SourceFile& file_;
    const Grammar& grammar_;
    FixCandidates& found_;
    const SourceTerm* test_ = test_around();
};

}  // namespace

FixCandidates small_edits(const EditSites& sites) {
    FixCandidates found;
    for (const EditSite& site : sites.all()) SmallEditor(sites, site, found).add_all();
    return found;
}

}  // namespace segstep
