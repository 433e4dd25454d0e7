// Reads one expression from a list of tokens, by the precedence of its operators.
#pragma once

#include "core/source/source_file.hpp"

namespace segstep {

class TermParser {
public:
    TermParser(const SourceFile& file, std::span<const SourceToken> tokens) : file_(file), tokens_(tokens) {}

    // Gives nothing if no expression that is understood starts at that token. Otherwise `next` is the token after it.
    std::optional<SourceTerm> term_at(std::size_t first, std::size_t& next);

    [[nodiscard]] std::string_view text_at(std::size_t token) const;  // empty beyond either end
    [[nodiscard]] bool is_kind(std::size_t token, SourceToken::Kind kind) const;
    [[nodiscard]] bool is_any(std::size_t token, std::initializer_list<std::string_view> texts) const;

private:
    using Term = std::optional<SourceTerm>;

    Term any_term();
    Term operation(int least_precedence);
    Term operand();
    Term with_prefix(SourceTerm::Kind kind, std::size_t tokens, int precedence_of_operand);
    Term atom();
    Term with_postfixes(SourceTerm term);
    Term in_brackets();
    bool skip_rest_of_brackets();
    void skip_scopes_and_template_arguments();
    [[nodiscard]] std::size_t length_of_cast() const;
    [[nodiscard]] int precedence_at(std::size_t token) const;
    [[nodiscard]] TextRange range_from(std::size_t first_token) const;

    const SourceFile& file_;
    std::span<const SourceToken> tokens_;
    std::size_t at_ = 0;
    int depth_ = 0;
};

bool names_a_whole_type(std::string_view word);

}  // namespace segstep
