#include "core/formats/literal/brackets.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "core/system/from_chars.hpp"
#include "core/text/ascii.hpp"
#include "core/text/numbers.hpp"
#include "segstep/geometry.hpp"

namespace segstep {
namespace {

// How far ahead a closing bracket is looked for, which keeps the parser linear.
constexpr std::size_t max_look_ahead = 200;

bool is_number_type(std::string_view word) {
    word = word.substr(0, word.find_first_of("0123456789_"));
    return is_one_of(
        word, {"float", "double", "int", "long", "f", "i", "real", "scalar", "coord", "decimal", "ft", "cgfloat"});
}

bool is_number_suffix(std::string_view suffix) {
    if (suffix.starts_with('_')) suffix.remove_prefix(1);
    return is_one_of(suffix,
                     {"", "f", "d", "l", "m", "u", "ll", "ul", "f0", "f32", "f64", "i32", "i64", "u32", "u64", "px"});
}

class BracketParser {
public:
    explicit BracketParser(std::string_view text) : text_(text) {
        open_.push_back({.kind = Term::Kind::group, .line = 1, .text = text, .has_statements = true});
    }

    Term run() {
        while (at_ < text_.size()) step();
        while (open_.size() > 1) close_group(false);
        return std::move(open_.front());
    }

private:
    [[nodiscard]] char peek(std::size_t ahead = 0) const {
        return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
    }
    [[nodiscard]] char before(std::size_t back = 1) const { return at_ >= back ? text_[at_ - back] : '\n'; }
    [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }
    [[nodiscard]] std::vector<Term>& terms() { return open_.back().terms; }

    void pass(std::size_t bytes) {
        const std::string_view passed = text_.substr(at_, bytes);
        line_ += count_line_ends(passed);
        at_ += passed.size();
    }

    void step() {
        const char c = peek();
        if (c == '\n' || c == '\r') {
            pass(rest().starts_with("\r\n") ? 2 : 1);
            if (open_.back().has_statements && label_.empty()) end_element();
        } else if (rest().starts_with("//") || starts_lua_comment() ||
                   (c == '#' && is_space(before()) && !is_digit(peek(1)))) {
            pass(rest().find_first_of("\r\n"));
        } else if (rest().starts_with("/*")) {
            pass(std::min(rest().find("*/"), text_.size()) + 2);
        } else if (rest().starts_with("...") || rest().starts_with("\u2026")) {
            open_.back().is_abridged = true;
            pass(3);
        } else if (rest().starts_with("\x1B[")) {  // a terminal's colour
            pass(std::min(rest().find_first_not_of("0123456789;", 2), text_.size()) + 1);
        } else if (rest().starts_with("\xEF\xBC") &&
                   contains("(),:;[]", static_cast<char>(peek(2) - '\x81' + '!'))) {  // full-width forms
            at_ += 2;
            take_sign(static_cast<char>(peek() - '\x81' + '!'));
        } else if (starts_number()) {
            take_number();
        } else if (is_word_part(c)) {
            take_word();
        } else {
            take_sign(c);
        }
    }

    // TikZ joins points with the same two dashes, but puts a parenthesis after them.
    [[nodiscard]] bool starts_lua_comment() const {
        return rest().starts_with("--") && open_.back().bracket == '{' &&
               !trimmed_front(rest().substr(2)).starts_with('(') && is_space(before());
    }

    void take_sign(char c) {
        if (contains("([{", c) || (c == '<' && holds_only(rest().substr(1), "0123456789.eEf+-, ", '>', ',')))
            return open_group(c);
        if (c == '<' && is_word_part(before()) && skip_template_arguments()) return;
        ++at_;
        if (contains(")]}", c) || (c == '>' && open_.back().bracket == '<')) {
            if (open_.size() > 1) close_group(true);
        } else if (c == ',' || c == ';') {
            take_separator(c);
        } else if (c == '=' || (c == ':' && peek() != ':' && before(2) != ':')) {
            take_label();
        } else if (contains("+-*/%^", c) && !(c == '-' && peek() == '>')) {
            if (in_element_ && !terms().empty() && terms().back().is_number()) terms().back().kind = Term::Kind::other;
            after_operator_ = true;
            name_ = {};
        } else if (c == '.' || c == ':' || c == '>') {  // a.b, a::b and a->b are one name
            if (!name_.empty() && !terms().empty() && terms().back().kind == Term::Kind::other) terms().pop_back();
            name_ = {};
        }
    }

    // Whether `text` has only these characters up to `end`, and `needed` among them.
    static bool holds_only(std::string_view text, std::string_view characters, char end, char needed) {
        const std::size_t stop = text.substr(0, max_look_ahead).find_first_not_of(characters);
        return stop != std::string_view::npos && text[stop] == end && contains(text.substr(0, stop), needed);
    }

    bool skip_template_arguments() {
        int depth = 0;
        for (std::size_t i = 0; i < max_look_ahead && (is_word_part(peek(i)) || contains("<>:, ", peek(i))); ++i) {
            depth += peek(i) == '<' ? 1 : peek(i) == '>' ? -1 : 0;
            if (depth > 0) continue;
            at_ += i + 1;
            return true;
        }
        return false;
    }

    void end_element() {
        label_ = name_ = {};
        in_element_ = after_operator_ = false;
    }

    void take_separator(char c) {
        Term& group = open_.back();
        group.has_commas = true;
        if (c == ';' && group.bracket == '{') group.has_statements = true;
        if (c == ';' && group.bracket == '[') end_row();
        end_element();
    }

    // [0 0; 4 3], as MATLAB and Julia write points.
    void end_row() {
        const auto first = std::ranges::find_if_not(terms(), &Term::is_group);
        if (first == terms().end()) return;
        Term row{.kind = Term::Kind::group, .line = first->line, .text = first->text, .bracket = ';'};
        row.terms.assign(std::make_move_iterator(first), std::make_move_iterator(terms().end()));
        terms().erase(first, terms().end());
        terms().push_back(std::move(row));
    }

    void take_label() {
        const bool has_label = in_element_ && !terms().empty() && !terms().back().is_group();
        end_element();
        if (!has_label) return;
        label_ = terms().back().text;
        after_operator_ = terms().back().is_number() && is_digit(peek());  // a time of day, such as 11:22
        terms().pop_back();
    }

    void add(Term term) {
        term.line = term.line == 0 ? line_ : term.line;
        if (term.kind != Term::Kind::other) term.label = std::exchange(label_, {});
        terms().push_back(std::move(term));
        in_element_ = true;
        after_operator_ = false;
        name_ = {};
    }

    void take_word() {
        const std::string_view word(rest().begin(), std::ranges::find_if_not(rest(), is_word_part));
        at_ += word.size();
        if (is_one_of(word, {"new", "const", "px"})) return;
        if (same_word(word, "nan")) return add({.kind = Term::Kind::number, .text = word, .value = std::nan("")});
        add({.text = word});
        name_ = word;
    }

    [[nodiscard]] std::size_t sign_length() const {
        if (is_word_part(before()) || contains(")]", before())) return after_cast_ == at_ && peek() == '-' ? 1 : 0;
        return rest().starts_with(typeset_minus) ? typeset_minus.size() : contains("+-", peek()) ? 1 : 0;
    }

    [[nodiscard]] bool starts_number() const {
        const std::size_t sign = sign_length();
        return is_digit(peek(sign)) ||
               (peek(sign) == '.' && is_digit(peek(sign + 1)) && (sign > 0 || !is_word_part(before())));
    }

    // (1,5; 2,5), as .NET prints a point in many countries.
    [[nodiscard]] bool commas_are_decimal() const {
        const Term& group = open_.back();
        if (group.bracket != '(') return false;
        const std::string_view inside = text_.substr(group.text.data() + group.text.size() - text_.data());
        return holds_only(inside, "0123456789-,; ", ')', ';') && !contains(inside.substr(0, inside.find(')')), ", ");
    }

    void take_number() {
        const std::size_t start = at_;
        const bool negative = sign_length() > 0 && peek() != '+';
        at_ += sign_length();
        const bool hex = peek() == '0' && lower(peek(1)) == 'x';
        const char* digits = text_.data() + at_ + (hex ? 2 : 0);
        double value = infinity;  // stays so if out of range
        at_ = from_chars(digits, text_.data() + text_.size(), value,
                         hex ? std::chars_format::hex : std::chars_format::general)
                  .ptr -
              text_.data();
        if (peek() == ',' && is_digit(peek(1)) && commas_are_decimal()) {
            std::string pointed(digits, text_.data() + at_);
            for (pointed += '.', ++at_; is_digit(peek()); ++at_) pointed += peek();
            value = parse_number(pointed).value_or(infinity);
        }
        const std::string_view text = text_.substr(start, at_ - start);
        const auto is_attached = [&] { return is_word_part(peek()) || (contains("'.", peek()) && is_digit(peek(1))); };
        const std::size_t suffix = at_;
        while (is_attached()) ++at_;
        // An address is no coordinate; a float in hexadecimal is.
        const bool plain = !after_operator_ && is_number_suffix(text_.substr(suffix, at_ - suffix)) &&
                           (!hex || contains(lowered(text), 'p'));
        add({.kind = plain ? Term::Kind::number : Term::Kind::other, .text = text, .value = negative ? -value : value});
    }

    static std::string_view owner_before(std::string_view text) {
        if (text.ends_with("new")) text.remove_suffix(3);  // which is never a name
        if (!text.ends_with("::") && !text.ends_with('.')) return {};
        text.remove_suffix(text.ends_with('.') ? 1 : 2);
        return {std::find_if_not(text.rbegin(), text.rend(), is_word_part).base(), text.end()};
    }

    void open_group(char bracket) {
        if (open_.size() > max_nesting) {
            at_ = text_.size();
            return;
        }
        const char* start = name_.empty() ? text_.data() + at_ : name_.data();
        if (!name_.empty()) terms().pop_back();
        // The type in `Point a(1, 2)` names the group.
        const bool declares = !name_.empty() && bracket != '[' && label_.empty() && in_declaration();
        Term group{.kind = Term::Kind::group,
                   .line = line_,
                   .text = {start, text_.data() + at_ + 1},
                   .label = declares ? name_ : label_,
                   .name = declares ? terms().back().text : name_,
                   .owner = owner_before(text_.substr(0, start - text_.data())),
                   .bracket = bracket};
        if (declares) terms().pop_back();
        open_.push_back(std::move(group));
        ++at_;
        end_element();
    }

    [[nodiscard]] bool in_declaration() const {
        const std::vector<Term>& earlier = open_.back().terms;
        return open_.back().has_statements && !earlier.empty() && earlier.back().kind == Term::Kind::other &&
               is_upper(earlier.back().text.front()) &&
               earlier.back().text.data() + earlier.back().text.size() + 1 == name_.data();
    }

    void close_group(bool closed) {
        if (open_.back().bracket == '[' && !terms().empty() && terms().front().bracket == ';') end_row();
        Term group = std::move(open_.back());
        open_.pop_back();
        group.closed = closed;
        group.text = {group.text.begin(), text_.begin() + at_};
        const std::string_view earlier(text_.begin(), group.text.begin()), later = trimmed_front(rest());
        const bool is_negated =
            earlier.ends_with('-') && !trimmed(earlier.substr(0, earlier.size() - 1)).ends_with(')');
        const bool is_scaled = later.size() > 1 && contains("*/", later[0]) && !contains("*/", later[1]);
        group.is_operand = !group.name.empty() && (is_negated || is_scaled);
        end_element();
        label_ = group.label;
        const bool single = closed && group.terms.size() == 1 && !group.terms[0].is_group();
        if (closed && group.bracket == '[' && !group.name.empty() && (single || group.terms.empty())) {  // p[0]
            add({.text = group.name});
            name_ = group.name;
        } else if (single && group.name.empty() && is_number_type(group.terms[0].text) && !group.terms[0].is_number()) {
            after_cast_ = at_;
        } else if (single && !group.name.empty() && is_number_type(group.name)) {
            add(std::move(group.terms[0]));
        } else {
            add(std::move(group));
        }
    }

    std::string_view text_;
    std::size_t at_ = 0;
    LineNumber line_ = 1;
    std::vector<Term> open_;

    std::string_view label_;
    std::string_view name_;  // the last word, if nothing has come since
    bool in_element_ = false;
    bool after_operator_ = false;
    std::size_t after_cast_ = std::string_view::npos;
};

}  // namespace

Term parse_brackets(std::string_view text) {
    return BracketParser(text).run();
}

}  // namespace segstep
