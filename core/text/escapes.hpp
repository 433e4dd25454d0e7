// Users' text, made safe for the place it is written to. Bytes that are not UTF-8 become U+FFFD.
#pragma once

#include <string>
#include <string_view>

namespace segstep {

// The bytes of the first character, or 0 if the text does not start with one.
std::size_t character_size(std::string_view text);

bool is_utf8(std::string_view text);

// These two are for text that is UTF-8 throughout.
std::size_t character_count(std::string_view text);
char32_t take_character(std::string_view& text);

// The text as a JSON string, with its quotes.
std::string json_string(std::string_view text);

// Quoted where CSV needs it. What a spreadsheet would run as a formula gets an apostrophe in front.
std::string csv_cell(std::string_view text);

// Control characters, which a terminal would obey, are spelled out as \x1b.
std::string printable(std::string_view text);
std::string printable_source(std::string_view line);  // the same, but that a tab becomes spaces

}  // namespace segstep
