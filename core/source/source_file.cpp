#include "core/source/source_file.hpp"

#include <algorithm>

#include "core/source/term_parser.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

// Finds the places where an expression must begin, and takes those that are read to their end.
class StatementFinder {
public:
    StatementFinder(const SourceFile& file, std::span<const SourceToken> tokens)
        : file_(file), tokens_(tokens), parser_(file, tokens) {}

    std::vector<SourceStatement> statements() && {
        std::vector<SourceStatement> found;
        for (std::size_t at = 0; at < tokens_.size();) {
            SourceStatement statement;
            std::size_t next = at;
            if (!read(at, statement, next)) {
                ++at;
                continue;
            }
            statement.first_line = file_.line_at(tokens_[at].range.begin);
            statement.last_line = file_.line_at(tokens_[next - 1].range.begin);
            if (!statement.terms.empty()) found.push_back(std::move(statement));
            at = next;
        }
        return found;
    }

private:
    using Kind = SourceToken::Kind;
    using Role = SourceStatement::Role;

    bool read(std::size_t at, SourceStatement& statement, std::size_t& next) {
        const bool is_keyword = parser_.is_kind(at, Kind::keyword);
        if (parser_.is_any(at, {"=", "+=", "-=", "*=", "/="})) {
            if (is_fixed_when_compiled(at)) return false;
            if (parser_.is_any(at, {"="})) read_target(at, statement);
            return read_values(at + 1, statement, next);
        }
        if (parser_.is_any(at, {"=>"}) || (is_keyword && parser_.is_any(at, {"return"}))) {
            statement.role = Role::result;
            return starts_on_same_line(at) && read_values(at + 1, statement, next);
        }
        statement.role = Role::condition;
        if (is_keyword && parser_.is_any(at, {"if", "elif", "while"})) {
            const bool has_brackets = !file_.grammar().needs_no_brackets;
            return (!has_brackets || parser_.is_any(at + 1, {"("})) &&
                   read_values(at + (has_brackets ? 2 : 1), statement, next);
        }
        if (is_before_condition_of_loop(at)) return read_values(at + 1, statement, next);
        statement.role = Role::arguments;
        return parser_.is_kind(at, Kind::name) && read_arguments(at + 1, statement, next);
    }

    [[nodiscard]] bool starts_on_same_line(std::size_t at) const {
        return file_.grammar().has_types || parser_.is_any(at, {"=>"}) || !is_last_of_line(at);
    }

    [[nodiscard]] bool is_last_of_line(std::size_t at) const {
        return at + 1 >= tokens_.size() ||
               file_.line_at(tokens_[at].range.end) != file_.line_at(tokens_[at + 1].range.begin);
    }

    [[nodiscard]] std::size_t start_of_statement(std::size_t at) const {
        constexpr std::size_t longest = 200;  // tokens. It keeps a huge table of values from taking long.
        const std::size_t limit = at - std::min(at, longest);
        while (at > limit && !parser_.is_any(at - 1, {";", "{", "}"})) --at;
        return at;
    }

    [[nodiscard]] bool is_fixed_when_compiled(std::size_t at) const {
        for (std::size_t i = file_.grammar().has_types ? start_of_statement(at) : at; i < at; ++i) {
            if (parser_.is_any(i, {"static", "constexpr"})) return true;
        }
        return false;
    }

    [[nodiscard]] bool is_before_condition_of_loop(std::size_t at) const {
        return parser_.is_any(at, {";"}) && parser_.is_any(start_of_statement(at), {"for"});
    }

    void read_target(std::size_t at, SourceStatement& statement) const {
        if (!parser_.is_kind(at - 1, Kind::name) || parser_.is_any(at - 2, {".", "->"})) return;
        if (file_.grammar().needs_no_brackets && parser_.is_any(at - 2, {","})) return;
        statement.target = parser_.text_at(at - 1);
        std::size_t first = at - 1;
        while (file_.grammar().has_types && names_a_whole_type(parser_.text_at(first - 1))) --first;
        if (first < at - 1 && !parser_.is_any(first - 1, {"::", "("}))
            statement.declared_type = {tokens_[first].range.begin, tokens_[at - 2].range.end};
    }

    // A statement of JavaScript may end with its line.
    [[nodiscard]] bool ends_before(std::size_t at) const {
        return parser_.is_any(at, {";", ",", ")", "]", "}", ":"}) || parser_.is_kind(at, Kind::end_of_statement) ||
               (is_last_of_line(at - 1) && !parser_.is_kind(at, Kind::symbol));
    }

    // Braces are no expression in C, and there is nothing to edit in a list but its parts.
    static void add_term(SourceTerm term, SourceStatement& statement) {
        if (term.kind != SourceTerm::Kind::list) return statement.terms.push_back(std::move(term));
        for (SourceTerm& part : term.parts) add_term(std::move(part), statement);
    }

    bool read_values(std::size_t first, SourceStatement& statement, std::size_t& next) {
        for (std::size_t after = 0;; first = after + 1) {
            std::optional<SourceTerm> term = parser_.term_at(first, after);
            if (!term || !ends_before(after)) return !statement.terms.empty();
            add_term(std::move(*term), statement);
            next = after;
            if (!file_.grammar().needs_no_brackets || !parser_.is_any(after, {","})) return true;
        }
    }

    // A name alone may be a parameter that is declared, or a variable that the call is to fill.
    bool read_arguments(std::size_t opening, SourceStatement& statement, std::size_t& next) {
        if (!parser_.is_any(opening, {"("}) && !(file_.grammar().has_types && parser_.is_any(opening, {"{"})))
            return false;
        std::optional<SourceTerm> list = parser_.term_at(opening, next);
        if (!list || !ends_before(next) || parser_.is_any(next, {":"})) return false;
        if (list->kind != SourceTerm::Kind::list && list->kind != SourceTerm::Kind::brackets) return false;
        for (SourceTerm& part : list->parts) {
            if (!file_.grammar().has_types || part.kind != SourceTerm::Kind::name) add_term(std::move(part), statement);
        }
        return true;
    }

    const SourceFile& file_;
    std::span<const SourceToken> tokens_;
    TermParser parser_;
};

}  // namespace

void SourceTerm::for_each(const Visit& visit, const SourceTerm* parent) const {
    visit(*this, parent);
    for (const SourceTerm& part : parts) part.for_each(visit, this);
}

SourceFile::SourceFile(std::string path, std::string text, std::span<const SourceToken> tokens, const Grammar& grammar)
    : path_(std::move(path)), text_(std::move(text)), grammar_(grammar) {
    for (std::size_t at = text_.find('\n'); at != std::string::npos; at = text_.find('\n', at + 1))
        line_ends_.push_back(at);
    statements_ = StatementFinder(*this, tokens).statements();
}

std::uint32_t SourceFile::line_at(std::size_t offset) const {
    return static_cast<std::uint32_t>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin() + 1);
}

bool SourceFile::is_operation(const SourceTerm& term, std::initializer_list<std::string_view> operators) const {
    return term.kind == SourceTerm::Kind::binary && std::ranges::count(operators, at(term.own)) > 0;
}

bool SourceFile::is_comparison(const SourceTerm& term) const {
    return is_operation(term, {"<", "<=", ">", ">=", "==", "!=", "===", "!=="});
}

bool SourceFile::is_logical(const SourceTerm& term) const {
    return is_operation(term, {grammar_.both, grammar_.either});
}

std::optional<double> SourceFile::number_in(const SourceTerm& term) const {
    if (term.kind != SourceTerm::Kind::number) return std::nullopt;
    const std::string_view written = at(term.range);
    return parse_number(written.substr(0, written.find_last_not_of("fFlLuUdDmM") + 1));
}

}  // namespace segstep
