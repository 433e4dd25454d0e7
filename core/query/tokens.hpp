// An expression's text, cut into words and signs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace segstep {

struct Token {
    enum class Kind : std::uint8_t { number, name, text, sign, end };
    Kind kind = Kind::end;
    std::string_view spelling;  // of a text, without its quotes
    std::size_t position = 0;
};

// Anything that is not a number, a name or a quoted text is a sign, known or not. The last token is `end`.
std::vector<Token> tokens_of(std::string_view text);

// The text that a quoted token stands for. Inside it, a doubled quote stands for one.
std::string unquoted(const Token& token, char quote);

// A field's name as an expression spells it: a log may name a value `t max`, which is `t_max` here.
std::string as_identifier(std::string_view field_name);

}  // namespace segstep
