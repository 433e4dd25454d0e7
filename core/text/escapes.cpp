#include "core/text/escapes.hpp"

#include <fmt/format.h>
#include <simdjson.h>
#include <algorithm>

namespace segstep {
namespace {

template <class Visit>
void for_each_character(std::string_view text, Visit visit) {
    while (!text.empty()) {
        const std::size_t size = character_size(text);
        visit(size == 0 ? "\xef\xbf\xbd" : text.substr(0, size));
        text.remove_prefix(size == 0 ? 1 : size);
    }
}

// The code of a control character is also its last byte in UTF-8.
unsigned control_code(std::string_view character) {
    return static_cast<unsigned char>(character.back());
}

bool is_control(std::string_view character) {
    const unsigned code = control_code(character);
    return character.size() == 1 ? code < 0x20 || code == 0x7f : character.front() == '\xc2' && code < 0xa0;
}

}  // namespace

std::size_t character_size(std::string_view text) {
    if (static_cast<unsigned char>(text.front()) < 0x80) return 1;
    for (std::size_t size = 2; size <= 4 && size <= text.size(); ++size) {
        if (simdjson::validate_utf8(text.substr(0, size))) return size;
    }
    return 0;
}

bool is_utf8(std::string_view text) {
    return simdjson::validate_utf8(text);
}

std::size_t character_count(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

char32_t take_character(std::string_view& text) {
    const std::size_t size = std::max<std::size_t>(character_size(text), 1);
    char32_t code = static_cast<unsigned char>(text[0]) & (0xFFU >> (size == 1 ? 0 : size + 1));
    for (const char byte : text.substr(1, size - 1)) code = code << 6 | (byte & 0x3F);
    text.remove_prefix(size);
    return code;
}

std::string json_string(std::string_view text) {
    std::string result = "\"";
    for_each_character(text, [&](std::string_view character) {
        if (character == "\"" || character == "\\") result += '\\';
        if (is_control(character)) {
            result += fmt::format("\\u{:04x}", control_code(character));
        } else {
            result += character;
        }
    });
    return result += '"';
}

std::string csv_cell(std::string_view text) {
    std::string result;
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first != std::string_view::npos && text.find_first_of("=+-@") == first) result += '\'';
    for_each_character(text, [&](std::string_view character) {
        if (character == "\"") result += '"';
        if (is_control(character) && character != "\n" && character != "\r" && character != "\t") {
            result += printable(character);
        } else {
            result += character;
        }
    });
    // Spreadsheets in some locales split at semicolons and tabs too.
    return text.find_first_of(",;\t\"\r\n") == std::string_view::npos ? result : '"' + result + '"';
}

std::string printable(std::string_view text) {
    std::string result;
    for_each_character(text, [&](std::string_view character) {
        if (is_control(character)) {
            result += fmt::format("\\x{:02x}", control_code(character));
        } else {
            result += character;
        }
    });
    return result;
}

std::string printable_source(std::string_view line) {
    std::string spaced;
    for (const char c : line) spaced += c == '\t' ? std::string(4, ' ') : std::string(1, c);
    return printable(spaced);
}

}  // namespace segstep
