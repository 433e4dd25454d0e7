#include "core/source/term_parser.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text/ascii.hpp"

namespace segstep {
namespace {

using TermKind = SourceTerm::Kind;
using TokenKind = SourceToken::Kind;

// Those that bind least come first. Each operator has a space on both sides.
constexpr std::array<std::string_view, 12> operators_by_precedence{
    " || or ?? ",      " && and ",    " in is ",     " | ",   " ^ ",        " & ",
    " == != === !== ", " < <= > >= ", " << >> >>> ", " + - ", " * / // % ", " ** "};
constexpr int of_chained_comparisons = 2, of_equality = 6, of_order = 7, of_power = 11;
constexpr int deepest_term = 200;  // so that no file can overflow the stack

SourceTerm term_around(TermKind kind, TextRange own, SourceTerm first, std::size_t end) {
    SourceTerm term{kind, {first.range.begin, end}, own};
    term.parts.push_back(std::move(first));
    return term;
}

}  // namespace

bool names_a_whole_type(std::string_view word) {
    return word == "int" || word == "long" || word == "short" || word == "unsigned" || word == "signed" ||
           (word.ends_with("_t") && contains(word, "int"));
}

std::string_view TermParser::text_at(std::size_t token) const {
    return token < tokens_.size() ? file_.at(tokens_[token].range) : "";
}

bool TermParser::is_kind(std::size_t token, TokenKind kind) const {
    return token < tokens_.size() && tokens_[token].kind == kind;
}

bool TermParser::is_any(std::size_t token, std::initializer_list<std::string_view> texts) const {
    return std::ranges::count(texts, text_at(token)) > 0;
}

TextRange TermParser::range_from(std::size_t first_token) const {
    return {tokens_[first_token].range.begin, tokens_[at_ - 1].range.end};
}

int TermParser::precedence_at(std::size_t token) const {
    if (!is_kind(token, TokenKind::symbol) && !is_kind(token, TokenKind::keyword)) return -1;
    if (file_.grammar().chains_comparisons && is_any(token, {"not"})) return of_chained_comparisons;
    const std::string spaced = ' ' + std::string(text_at(token)) + ' ';
    const auto found =
        std::ranges::find_if(operators_by_precedence, [&](std::string_view row) { return contains(row, spaced); });
    if (found == operators_by_precedence.end()) return -1;
    const auto precedence = static_cast<int>(found - operators_by_precedence.begin());
    const bool is_chained = file_.grammar().chains_comparisons && (precedence == of_equality || precedence == of_order);
    return is_chained ? of_chained_comparisons : precedence;
}

std::optional<SourceTerm> TermParser::term_at(std::size_t first, std::size_t& next) {
    at_ = first;
    Term term = any_term();
    next = at_;
    return term;
}

TermParser::Term TermParser::any_term() {
    Term first = operation(0);
    const bool is_in_words = file_.grammar().needs_no_brackets;
    if (!first || text_at(at_) != (is_in_words ? "if" : "?") || depth_ > deepest_term) return first;
    const std::size_t mark = at_++;
    ++depth_;
    Term second = any_term();
    Term third = second && text_at(at_++) == (is_in_words ? "else" : ":") ? any_term() : std::nullopt;
    --depth_;
    if (!third) return std::nullopt;
    SourceTerm choice = term_around(TermKind::choice, tokens_[mark].range, std::move(*first), third->range.end);
    choice.parts.push_back(std::move(*second));
    choice.parts.push_back(std::move(*third));
    return choice;
}

TermParser::Term TermParser::operation(int least_precedence) {
    if (depth_ > deepest_term) return std::nullopt;
    const int depth_before = depth_++;
    Term left = operand();
    while (left && precedence_at(at_) >= least_precedence) {
        const std::size_t first = at_;
        const int precedence = precedence_at(at_);
        const bool has_two_words =
            (is_any(at_, {"not"}) && is_any(at_ + 1, {"in"})) || (is_any(at_, {"is"}) && is_any(at_ + 1, {"not"}));
        at_ += has_two_words ? 2 : 1;
        const TextRange own = range_from(first);
        ++depth_;
        Term right = operation(precedence == of_power ? precedence : precedence + 1);
        if (!right) {
            left.reset();
            break;
        }
        left = term_around(TermKind::binary, own, std::move(*left), right->range.end);
        left->parts.push_back(std::move(*right));
    }
    depth_ = depth_before;
    return left;
}

// A name alone in brackets is a type only if what follows could not go on with an expression.
std::size_t TermParser::length_of_cast() const {
    if (!file_.grammar().has_types || text_at(at_) != "(") return 0;
    std::size_t last = at_ + 1;
    bool is_surely_a_type = false;
    for (; is_kind(last, TokenKind::name) || is_any(last, {"::"}); ++last)
        is_surely_a_type = is_surely_a_type || names_a_whole_type(text_at(last)) || is_any(last, {"double", "float"});
    const bool is_before_operand =
        is_kind(last + 1, TokenKind::name) || is_kind(last + 1, TokenKind::number) || is_any(last + 1, {"{"});
    return last > at_ + 1 && text_at(last) == ")" && (is_surely_a_type || is_before_operand) ? last + 1 - at_ : 0;
}

TermParser::Term TermParser::with_prefix(TermKind kind, std::size_t tokens, int precedence_of_operand) {
    const std::size_t first = std::exchange(at_, at_ + tokens);
    const TextRange own = range_from(first);
    Term rest = operation(precedence_of_operand);
    if (!rest) return std::nullopt;
    SourceTerm term = term_around(kind, own, std::move(*rest), 0);
    term.range = range_from(first);
    return term;
}

TermParser::Term TermParser::operand() {
    if (const std::size_t length = length_of_cast()) return with_prefix(TermKind::cast, length, of_power);
    if (is_any(at_, {"not"}) && is_kind(at_, TokenKind::keyword))
        return with_prefix(TermKind::prefix, 1, of_chained_comparisons);
    if (is_any(at_, {"-", "+", "!", "~"}) || (is_any(at_, {"new", "typeof"}) && is_kind(at_, TokenKind::keyword)) ||
        (file_.grammar().has_types && is_any(at_, {"*", "&"})))
        return with_prefix(TermKind::prefix, 1, of_power);
    Term term = atom();
    return term ? with_postfixes(std::move(*term)) : std::nullopt;
}

// Template arguments are told from two comparisons by holding only names, and by what follows them.
void TermParser::skip_scopes_and_template_arguments() {
    for (;;) {
        std::size_t last = at_ + 1;
        while (text_at(at_) == "<" && (is_kind(last, TokenKind::name) || is_any(last, {"::", ","}))) ++last;
        if (text_at(at_) == "<" && text_at(last) == ">" && is_any(last + 1, {"(", "{", "::"})) at_ = last + 1;
        if (text_at(at_) != "::" || !is_kind(at_ + 1, TokenKind::name)) return;
        at_ += 2;
    }
}

TermParser::Term TermParser::atom() {
    if (is_any(at_, {"(", "[", "{"})) return in_brackets();
    const std::size_t first = at_;
    const bool is_word = is_kind(at_, TokenKind::text) || is_any(at_, {"true", "false", "True", "False", "null", "None",
                                                                       "undefined", "NULL", "nullptr"});
    const bool is_name = is_kind(at_, TokenKind::name) || is_any(at_, {"this"});
    if (!is_word && !is_name && !is_kind(at_, TokenKind::number)) return std::nullopt;
    ++at_;
    if (is_name && file_.grammar().has_types) skip_scopes_and_template_arguments();
    return SourceTerm{is_word ? TermKind::word : is_name ? TermKind::name : TermKind::number, range_from(first)};
}

TermParser::Term TermParser::with_postfixes(SourceTerm term) {
    for (int count = 0; count < deepest_term; ++count) {
        const bool is_before_a_word = is_kind(at_ + 1, TokenKind::name) || is_kind(at_ + 1, TokenKind::keyword);
        if (is_any(at_, {".", "->", "?."}) && is_before_a_word) {
            const TextRange member = tokens_[at_ + 1].range;
            at_ += 2;
            term = term_around(TermKind::member, member, std::move(term), member.end);
            continue;
        }
        const bool is_a_type = term.kind == TermKind::name || (term.kind == TermKind::index && term.parts.size() == 1);
        const bool is_constructed = file_.grammar().has_types && is_a_type && text_at(at_) == "{";
        if (!is_constructed && !is_any(at_, {"(", "["})) return term;
        const TermKind kind = text_at(at_) == "[" ? TermKind::index : TermKind::call;
        Term within = in_brackets();
        if (!within) return std::nullopt;
        term = term_around(kind, within->own, std::move(term), within->range.end);
        std::ranges::move(within->parts, std::back_inserter(term.parts));
    }
    return std::nullopt;
}

// What is skipped may be a comprehension or a slice. It may not hold statements, since those are edited by themselves.
bool TermParser::skip_rest_of_brackets() {
    for (int open = 1; at_ < tokens_.size() && !is_any(at_, {"{", ";", "=>"}); ++at_) {
        open += is_any(at_, {"(", "["}) ? 1 : is_any(at_, {")", "]", "}"}) ? -1 : 0;
        if (open == 0) return true;
    }
    return false;
}

TermParser::Term TermParser::in_brackets() {
    const std::size_t first = at_++;
    const bool has_keys = text_at(first) == "{";
    SourceTerm list{.kind = TermKind::list, .own = tokens_[first].range};
    bool is_one_term = text_at(first) == "(";
    while (!is_any(at_, {")", "]", "}"})) {
        const std::size_t start = at_;
        if (has_keys && is_any(at_, {"."})) ++at_;
        if (is_any(at_ + 1, {"="}) || (has_keys && is_any(at_ + 1, {":"}))) at_ += 2;
        if (!file_.grammar().has_types && is_any(at_, {"*", "**", "..."})) ++at_;
        const bool is_bare = at_ == start;
        Term part = any_term();
        const bool is_whole = part && is_any(at_, {",", ")", "]", "}"});
        // In a record, a name alone is a key too.
        const bool is_key = part && has_keys && is_bare && !file_.grammar().has_types;
        if (part && !is_key && (is_whole || is_any(at_, {"for"}))) list.parts.push_back(std::move(*part));
        is_one_term = is_one_term && is_whole && is_bare && text_at(at_) != ",";
        if (!is_whole) at_ = start;
        if (!is_whole && (has_keys || !skip_rest_of_brackets())) return std::nullopt;
        if (text_at(at_) == ",") ++at_;
    }
    ++at_;
    list.range = range_from(first);
    if (is_one_term && list.parts.size() == 1) list.kind = TermKind::brackets;
    return list;
}

}  // namespace segstep
