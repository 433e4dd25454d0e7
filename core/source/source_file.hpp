// A file of the user's, with the expressions in it. What is not understood is passed over, and is then never edited.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/source/grammar.hpp"

namespace segstep {

// It counts bytes.
struct TextRange {
    std::size_t begin = 0, end = 0;
    auto operator<=>(const TextRange&) const = default;
    [[nodiscard]] bool holds(TextRange other) const { return begin <= other.begin && other.end <= end; }
};

struct SourceToken {
    enum class Kind : std::uint8_t { name, keyword, number, symbol, text, end_of_statement };

    Kind kind = Kind::symbol;
    TextRange range;
};

// An expression, or a part of one.
struct SourceTerm {
    enum class Kind : std::uint8_t {
        name,
        number,
        word,      // true, null or a string
        member,    // of its one part
        index,     // its parts are what is indexed, and the index
        call,      // its parts are what is called, and the arguments
        prefix,    // a sign or a negation
        cast,      // as in (double)a
        binary,    // a sum, a comparison and so on
        choice,    // its parts are the condition and the two values, in the order of the text
        brackets,  // around one term
        list       // of any other content between brackets
    };

    Kind kind = Kind::name;
    TextRange range;
    TextRange own;  // the operator, the member's name, the cast with its brackets, or the opening bracket
    std::vector<SourceTerm> parts;

    [[nodiscard]] const SourceTerm& without_brackets() const {
        return kind == Kind::brackets ? parts[0].without_brackets() : *this;
    }
    // Visits this term and all within it. Each comes with the term that holds it, or with null.
    using Visit = std::function<void(const SourceTerm& term, const SourceTerm* parent)>;
    void for_each(const Visit& visit, const SourceTerm* parent = nullptr) const;
};

// The expressions that follow one `=`, `return` or `if`, or that are the arguments of a call which stands alone.
struct SourceStatement {
    enum class Role : std::uint8_t { assignment, result, condition, arguments };

    Role role = Role::assignment;
    std::vector<SourceTerm> terms;  // each can be replaced by any other expression
    std::uint32_t first_line = 0, last_line = 0;
    std::string target;       // the plain name that is assigned to, if there is one
    TextRange declared_type;  // the words before that name, if they declare it as a whole number
};

class SourceFile {
public:
    SourceFile(std::string path, std::string text, std::span<const SourceToken> tokens, const Grammar& grammar);

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] const Grammar& grammar() const { return grammar_; }
    [[nodiscard]] std::span<const SourceStatement> statements() const { return statements_; }
    [[nodiscard]] std::string_view at(TextRange range) const {
        return std::string_view(text_).substr(range.begin, range.end - range.begin);
    }
    [[nodiscard]] std::uint32_t line_at(std::size_t offset) const;  // from 1

    // These three are false of any term that is no such operation.
    [[nodiscard]] bool is_operation(const SourceTerm& term, std::initializer_list<std::string_view> operators) const;
    [[nodiscard]] bool is_comparison(const SourceTerm& term) const;
    [[nodiscard]] bool is_logical(const SourceTerm& term) const;

    [[nodiscard]] std::optional<double> number_in(const SourceTerm& term) const;  // if it is written out

private:
    std::string path_, text_;
    Grammar grammar_;
    std::vector<std::size_t> line_ends_;
    std::vector<SourceStatement> statements_;
};

}  // namespace segstep
