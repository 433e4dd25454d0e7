#include "core/query/tokens.hpp"

#include <algorithm>
#include <array>

#include "core/text/ascii.hpp"

namespace segstep {
namespace {

// Bytes beyond ASCII count as letters, so that a log's values can be named in any language.
bool is_in_word(char c) {
    return is_word_part(c) || c == '.' || static_cast<unsigned char>(c) >= 0x80;
}

bool starts_number(std::string_view text) {
    return is_digit(text.front()) || text.front() == '.';
}

// A number takes in any letters after it, so that `2x` is one bad number and not a number and a name.
std::size_t word_length(std::string_view text) {
    std::size_t length = 1;
    const auto exponent_sign = [&] {
        return starts_number(text) && (text[length] == '+' || text[length] == '-') &&
               (text[length - 1] == 'e' || text[length - 1] == 'E');
    };
    while (length < text.size() && (is_in_word(text[length]) || exponent_sign())) ++length;
    return length;
}

Token first_token(std::string_view text) {
    if (is_in_word(text.front())) {
        return {starts_number(text) ? Token::Kind::number : Token::Kind::name, text.substr(0, word_length(text))};
    }
    if (text.front() == '"' || text.front() == '\'') {
        std::size_t close = text.find(text.front(), 1);
        while (close < text.size() - 1 && text[close + 1] == text.front()) close = text.find(text.front(), close + 2);
        if (close != std::string_view::npos) return {Token::Kind::text, text.substr(1, close - 1)};
    }
    constexpr std::array<std::string_view, 6> double_signs{"&&", "||", "==", "!=", "<=", ">="};
    return {Token::Kind::sign, text.substr(0, std::ranges::count(double_signs, text.substr(0, 2)) + 1)};
}

}  // namespace

std::vector<Token> tokens_of(std::string_view text) {
    std::vector<Token> tokens;
    for (std::size_t at = 0; (at = text.find_first_not_of(" \t\r\n", at)) != std::string_view::npos;) {
        Token& token = tokens.emplace_back(first_token(text.substr(at)));
        token.position = at;
        at += token.spelling.size() + (token.kind == Token::Kind::text ? 2 : 0);
    }
    tokens.push_back({Token::Kind::end, {}, text.size()});
    return tokens;
}

std::string unquoted(const Token& token, char quote) {
    std::string text;
    for (std::size_t i = 0; i < token.spelling.size(); i += token.spelling[i] == quote ? 2 : 1)
        text += token.spelling[i];
    return text;
}

std::string as_identifier(std::string_view field_name) {
    std::string identifier(field_name);
    std::ranges::replace_if(identifier, [](char c) { return !is_in_word(c); }, '_');
    return starts_number(identifier) ? '_' + identifier : identifier;
}

}  // namespace segstep
