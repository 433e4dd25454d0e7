// From an expression's text to its tree. Precedence is C's.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <optional>

#include "core/query/program.hpp"
#include "core/query/tokens.hpp"
#include "core/text/escapes.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

// Both keep recursion, here and in evaluation, well within a thread's stack.
constexpr int max_depth = 64;
constexpr std::size_t max_tokens = 2000;

enum class Level : std::uint8_t { logical_or, logical_and, equality, order, sum, product, operand };

struct Infix {
    std::string_view sign;
    Op op;
    Level level;
};

constexpr std::array<Infix, 12> infixes{{
    {"||", Op::logical_or, Level::logical_or},
    {"&&", Op::logical_and, Level::logical_and},
    {"==", Op::equal, Level::equality},
    {"!=", Op::not_equal, Level::equality},
    {"<", Op::less, Level::order},
    {"<=", Op::less_equal, Level::order},
    {">", Op::greater, Level::order},
    {">=", Op::greater_equal, Level::order},
    {"+", Op::add, Level::sum},
    {"-", Op::subtract, Level::sum},
    {"*", Op::multiply, Level::product},
    {"/", Op::divide, Level::product},
}};

Quantity quantity_of(const Field& field) {
    switch (field.group) {
        case FieldGroup::position: return Quantity::position;
        case FieldGroup::coordinate: return Quantity::coordinate;
        case FieldGroup::value: return Quantity::value;
        case FieldGroup::point: return Quantity::point;
        case FieldGroup::test: return Quantity::test;
        case FieldGroup::hit: return Quantity::hit;
        case FieldGroup::audit: break;
        default: return Quantity::other;
    }
    if (field.name == "relation") return Quantity::relation;
    if (field.name == "verdict") return Quantity::verdict;
    if (field.name == "cause") return Quantity::cause;
    return field.name == "ex" || field.name == "ey" ? Quantity::exact_point : Quantity::other;
}

std::optional<double> truth_in(std::string_view word) {
    if (word == "true" || word == "yes") return 1;
    if (word == "false" || word == "no") return 0;
    return std::nullopt;
}

std::string syntax_error(const Token& token, std::string_view expected) {
    const std::string_view word = token.spelling;
    if (token.kind == Token::Kind::end) return fmt::format("expected {} at the end", expected);
    if (token.kind != Token::Kind::text) {
        if (word == "=") return "= does not compare: write ==, <= or >=";
        if (word == "&" || word == "and") return "write && for \"and\"";
        if (word == "|" || word == "or") return "write || for \"or\"";
        if (word == "\"" || word == "'") return "this quote is never closed";
        if (word == ",") return "a comma has no meaning here: write decimals with a point";
    }
    return fmt::format("expected {}, not \"{}\"", expected, word);
}

class Parser {
public:
    Parser(std::string_view text, std::vector<Field> fields)
        : text_(text), tokens_(tokens_of(text)), program_{std::move(fields)} {}

    Expression::Program parse() && {
        if (tokens_.size() == 1) refuse(next(), "the expression is empty");
        if (tokens_.size() > max_tokens + 1)
            refuse(tokens_[max_tokens], "the expression is longer than 2,000 words and signs");
        number(infix(Level::logical_or));
        if (next().kind != Token::Kind::end) refuse(next(), syntax_error(next(), "an operator"));
        return std::move(program_);
    }

private:
    // What has been read so far. Only a number has a node: a text gets one when it is compared with a field.
    struct Term {
        Token token;
        std::optional<std::size_t> node;
        std::optional<std::size_t> field;
        std::optional<std::string> text;
    };

    Term infix(Level level) {
        if (level == Level::operand) return operand();
        const auto tighter = static_cast<Level>(static_cast<int>(level) + 1);
        Term left = infix(tighter);
        for (bool first = true;; first = false) {
            const auto found =
                std::ranges::find_if(infixes, [&](const Infix& each) { return each.level == level && at(each.sign); });
            if (found == infixes.end()) return left;
            if (!first && (level == Level::order || level == Level::equality)) {
                refuse(next(), "comparisons do not chain: join them with &&");
            }
            ++next_;
            const Term right = infix(tighter);
            if (level == Level::equality && (left.text || right.text || (!left.node && !right.node))) {
                const std::size_t same = left.text ? has_text(right, left) : has_text(left, right);
                left = {left.token, found->op == Op::equal ? same : unary(Op::logical_not, same)};
            } else {
                left = {left.token, add({found->op, number(left), number(right)})};
            }
        }
    }

    Term operand() {
        if (++depth_ > max_depth) refuse(next(), "the expression is nested more than 64 deep");
        const Term term = operand_at_depth();
        --depth_;
        return term;
    }

    Term operand_at_depth() {
        const Token token = next();
        if (take("(")) return bracketed();
        if (take("!")) return {token, unary(Op::logical_not, number(operand()))};
        if (take("-")) return {token, unary(Op::negate, number(operand()))};
        if (take("+")) return {token, number(operand())};
        if (token.kind == Token::Kind::sign || token.kind == Token::Kind::end) {
            refuse(token, syntax_error(token, "a field or a number"));
        }
        ++next_;
        if (token.kind == Token::Kind::text) return {.token = token, .text = unquoted(token, text_[token.position])};
        if (token.kind == Token::Kind::name) return take("(") ? call(token) : named(token);
        const std::optional<double> value = parse_number(token.spelling);
        if (!value) refuse(token, fmt::format("{} is not a number that a double can hold", token.spelling));
        return {token, constant(*value)};
    }

    Term bracketed() {
        const Term inner = infix(Level::logical_or);
        if (!take(")")) refuse(next(), syntax_error(next(), "an operator or )"));
        return inner;
    }

    Term call(const Token& function) {
        for (const auto& [word, op] : {std::pair{"abs", Op::abs}, {"isnan", Op::isnan}, {"isinf", Op::isinf}}) {
            if (function.spelling == word) return {function, unary(op, number(bracketed()))};
        }
        refuse(function, fmt::format("there is no function \"{}\": there are abs, isnan and isinf", function.spelling));
    }

    Term named(const Token& token) {
        const std::string_view word = token.spelling;
        if (const auto field = find_field(word)) {
            const bool is_number = !program_.fields[*field].is_text;
            return {token, is_number ? std::optional(add(reader(*field))) : std::nullopt, field};
        }
        // These are the words that the output has where there is no plain number.
        if (const std::optional<double> truth = truth_in(word)) return {token, constant(*truth)};
        if (word == "inf") return {token, constant(std::numeric_limits<double>::infinity())};
        if (word == "nan" || word == "null") return {.token = token, .text = word == "nan" ? "nan" : ""};
        const bool judged = find_field("verdict").has_value();
        if (judged && word == "wrong")
            return {token, unary(Op::logical_not, has_word(*find_field("verdict"), name(Verdict::right)))};
        if (judged && word != "right" && from_name<Verdict>(word))
            return {token, has_word(*find_field("verdict"), word)};
        const bool is_word = from_name<Relation>(word) || from_name<Verdict>(word) || from_name<Cause>(word);
        refuse(token, fmt::format("there is no field \"{}\"{}", word, is_word ? ": a word goes in quotes" : ""));
    }

    std::size_t has_text(const Term& subject, const Term& quoted) {
        if (!subject.field || !quoted.text) refuse(quoted.token, "compare a field with a text in quotes");
        const Field& field = program_.fields[*subject.field];
        const std::string_view word = !field.words.empty() && *quoted.text == "-" ? std::string_view() : *quoted.text;
        if (!field.words.empty() && std::ranges::count(field.words, word) == 0) {
            refuse(quoted.token, fmt::format(R"({} is never "{}": it is one of "{}")", field.name, *quoted.text,
                                             fmt::join(field.words, R"(", ")")));
        }
        if (!field.words.empty() && quantity_of(field) != Quantity::other) return has_word(*subject.field, word);
        const std::optional<double> value = truth_in(word) ? truth_in(word) : parse_number(word);
        if (!field.is_text && !field.may_be_text && !value && !word.empty() && word != "-")
            refuse(quoted.token, fmt::format(R"({} holds numbers, so it is never "{}")", field.name, word));
        return add({.op = Op::has_text,
                    .number = value.value_or(empty_cell),
                    .field = *subject.field,
                    .text = std::string(word)});
    }

    std::size_t has_word(std::size_t field, std::string_view word) {
        // No step is a spike, so the words that a relation may be do not stand at their enumerators' places.
        const auto words = quantity_of(program_.fields[field]) == Quantity::relation ? names(Relation{})
                                                                                     : program_.fields[field].words;
        const auto place = static_cast<double>(std::ranges::find(words, word) - words.begin());
        return add({Op::equal, add(reader(field)), constant(place)});
    }

    std::size_t number(const Term& term) const {
        if (term.node) return *term.node;
        if (!term.field) refuse(term.token, "a text can only be compared with a field, by == or !=");
        const Field& field = program_.fields[*term.field];
        const auto words = field.words;
        refuse(term.token, fmt::format(R"({0} holds text: compare it with a text in quotes, as in {0} == "{1}")",
                                       field.name, words.empty() ? "..." : words[1]));
    }

    [[nodiscard]] std::optional<std::size_t> find_field(std::string_view word) const {
        const std::vector<Field>& fields = program_.fields;
        auto found = std::ranges::find(fields, word, &Field::name);
        if (found == fields.end())
            found = std::ranges::find(fields, word, [](const Field& f) { return as_identifier(f.name); });
        return found == fields.end() ? std::nullopt : std::optional<std::size_t>(found - fields.begin());
    }

    [[nodiscard]] Node reader(std::size_t field) const {
        const std::span<const Field> fields = program_.fields;
        const Quantity quantity = quantity_of(fields[field]);
        const auto part = static_cast<std::size_t>(std::ranges::count(fields.first(field), quantity, quantity_of));
        return {.op = Op::field, .field = field, .quantity = quantity, .part = part};
    }

    std::size_t add(Node node) {
        program_.nodes.push_back(std::move(node));
        return program_.nodes.size() - 1;
    }
    std::size_t constant(double value) { return add({.op = Op::constant, .number = value}); }
    std::size_t unary(Op op, std::size_t of) { return add({op, of, of}); }

    [[nodiscard]] const Token& next() const { return tokens_[next_]; }
    [[nodiscard]] bool at(std::string_view sign) const {
        return next().kind == Token::Kind::sign && next().spelling == sign;
    }
    bool take(std::string_view sign) {
        const bool found = at(sign);
        if (found) ++next_;
        return found;
    }

    [[noreturn]] void refuse(const Token& token, const std::string& cause) const {
        std::string line(text_);
        std::ranges::replace_if(line, [](unsigned char c) { return c < ' '; }, ' ');
        const std::size_t column = character_count(text_.substr(0, token.position));
        std::string fields;
        for (const Field& field : program_.fields) fields += as_identifier(field.name) + ' ';
        throw ExpressionError(fmt::format("{}\n  {}\n  {}^\nfields: {}{}", cause, line, std::string(column, ' '),
                                          fields, find_field("verdict") ? "wrong missed phantom crashed invalid" : ""),
                              token.position);
    }

    std::string_view text_;
    std::vector<Token> tokens_;
    Expression::Program program_;
    std::size_t next_ = 0;
    int depth_ = 0;
};

}  // namespace

Expression::Program parse(std::string_view text, std::vector<Field> fields) {
    return Parser(text, std::move(fields)).parse();
}

}  // namespace segstep
