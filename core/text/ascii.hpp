// The few ASCII characters that give a file its structure, the same in every locale. Other bytes pass through.
#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

namespace segstep {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

constexpr bool is_letter(char c) {
    return is_upper(c) || (c >= 'a' && c <= 'z');
}

constexpr bool is_space(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

constexpr bool is_word_part(char c) {
    return is_letter(c) || is_digit(c) || c == '_';
}
constexpr char lower(char c) {
    return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool contains(std::string_view text, char c) {
    return text.find(c) != std::string_view::npos;
}

constexpr bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

constexpr std::string_view trimmed_front(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    return text;
}

constexpr std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return trimmed_front(text);
}

constexpr std::string_view without_byte_order_mark(std::string_view text) {
    return text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

// The last part of a path, whether it is written with / or with \.
constexpr std::string_view without_folders(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

// Both ignore letter case.
constexpr bool same_word(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](char p, char q) { return lower(p) == lower(q); });
}

constexpr bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::any_of(words.begin(), words.end(), [&](std::string_view each) { return same_word(word, each); });
}

std::string lowered(std::string_view text);

// A line ends with LF, CR LF or CR.
std::uint32_t count_line_ends(std::string_view text);

// Removes the first line and its end from `text`, and returns the line.
std::string_view take_line(std::string_view& text);

// A user's text as a message shows it: in quotes, shortened, and without control characters.
std::string in_quotes(std::string_view text);

// "a, b or c"
std::string alternatives(std::span<const std::string_view> words);

}  // namespace segstep
