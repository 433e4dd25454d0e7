#include "core/text/ascii.hpp"

namespace segstep {

std::string lowered(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

std::uint32_t count_line_ends(std::string_view text) {
    auto count = std::count(text.begin(), text.end(), '\n');
    for (std::size_t at = text.find('\r'); at != std::string_view::npos; at = text.find('\r', at + 1)) {
        if (text.substr(at + 1, 1) != "\n") ++count;
    }
    return static_cast<std::uint32_t>(count);
}

std::string_view take_line(std::string_view& text) {
    const auto end = std::find_if(text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line(text.begin(), end);
    text.remove_prefix(line.size());
    if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    return line;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t max_bytes_shown = 40;
    std::size_t length = std::min(text.size(), max_bytes_shown);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;  // inside a UTF-8 character
    std::string shown(text.substr(0, length));
    std::replace_if(shown.begin(), shown.end(), [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    return '"' + shown + (length < text.size() ? "...\"" : "\"");
}

std::string alternatives(std::span<const std::string_view> words) {
    std::string result;
    for (std::size_t i = 0; i < words.size(); ++i) {
        result.append(i == 0 ? "" : i + 1 == words.size() ? " or " : ", ").append(words[i]);
    }
    return result;
}

}  // namespace segstep
