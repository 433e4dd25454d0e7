#include "core/code/compiled/c_tokens.hpp"

#include <algorithm>
#include <array>

#include "core/text/ascii.hpp"

#define STB_C_LEXER_IMPLEMENTATION
#include <stb_c_lexer.h>

namespace segstep {
namespace {

using Kind = SourceToken::Kind;

// Only those that could be taken for an operand or a call. Types count as names.
constexpr std::array<std::string_view, 18> keywords{
    "return", "if",     "else",  "while",    "for",      "do",       "switch",        "case",  "new",
    "delete", "sizeof", "throw", "operator", "decltype", "noexcept", "static_assert", "catch", "using"};

Kind kind_of(long token, std::string_view text) {
    if (token == CLEX_id) return std::ranges::count(keywords, text) > 0 ? Kind::keyword : Kind::name;
    if (token == CLEX_intlit || token == CLEX_floatlit) return Kind::number;
    return token == CLEX_dqstring || token == CLEX_charlit ? Kind::text : Kind::symbol;
}

// The lexer gives 1.0f, .5 and :: in two parts.
bool join(SourceToken& last, const SourceToken& next, std::string_view text) {
    if (last.range.end != next.range.begin) return false;
    const std::string_view before = text.substr(last.range.begin, last.range.end - last.range.begin);
    const bool is_number =
        (last.kind == Kind::number && next.kind == Kind::name) || (before == "." && next.kind == Kind::number);
    if (!is_number && !(before == ":" && text[next.range.begin] == ':')) return false;
    last = {is_number ? Kind::number : Kind::symbol, {last.range.begin, next.range.end}};
    return true;
}

}  // namespace

std::vector<SourceToken> tokens_of_c(const std::string& text) {
    const std::string padded = text + "\n\n\"\"\"\"";  // the lexer reads a string to its quote, even beyond the end
    const char* const end = padded.data() + text.size() + 1;
    std::vector<char> storage(padded.size() + 1);
    stb_lexer lexer{};
    stb_c_lexer_init(&lexer, padded.data() + text.size() - without_byte_order_mark(text).size(), end, storage.data(),
                     static_cast<int>(storage.size()));
    std::vector<SourceToken> tokens;
    while (lexer.parse_point < end) {
        const char* const before = lexer.parse_point;
        if (stb_c_lexer_get_token(&lexer) == 0) break;
        if (lexer.token == CLEX_charlit) lexer.parse_point = lexer.where_lastchar--;  // it takes one character too many
        if (lexer.parse_point <= before) lexer.parse_point += before + 1 - lexer.parse_point;
        if (lexer.token == CLEX_parse_error || lexer.parse_point >= end) continue;
        const TextRange range{static_cast<std::size_t>(lexer.where_firstchar - padded.data()),
                              static_cast<std::size_t>(lexer.where_lastchar + 1 - padded.data())};
        const SourceToken token{kind_of(lexer.token, {lexer.where_firstchar, range.end - range.begin}), range};
        if (tokens.empty() || !join(tokens.back(), token, text)) tokens.push_back(token);
    }
    return tokens;
}

}  // namespace segstep
