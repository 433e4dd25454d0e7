#include "core/system/utf16.hpp"

#include <iconv.h>

#include <cstdint>

namespace segstep {

namespace {

std::optional<std::string> recoded(std::string bytes, const char* source, const char* target) {
    iconv_t converter = ::iconv_open(target, source);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string text(bytes.size() * 2, '\0');
    char *from = bytes.data(), *to = text.data();
    std::size_t unread = bytes.size(), room = text.size();
    ::iconv(converter, &from, &unread, &to, &room);
    ::iconv_close(converter);
    if (unread > 0) return std::nullopt;
    text.resize(text.size() - room);
    return text;
}

}  // namespace

std::optional<std::string> utf8_from_utf16(std::string bytes) {
    return recoded(std::move(bytes), "UTF-16", "UTF-8");
}

std::optional<std::string> utf16_from_utf8(const std::string& text, const std::string& mark) {
    const auto bytes = recoded(text, "UTF-8", mark == "\xFF\xFE" ? "UTF-16LE" : "UTF-16BE");
    return bytes ? std::optional(mark + *bytes) : std::nullopt;
}

}  // namespace segstep
