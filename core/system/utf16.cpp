#include "core/system/utf16.hpp"

#include <iconv.h>

#include <cstdint>

namespace segstep {

std::optional<std::string> utf8_from_utf16(std::string bytes) {
    iconv_t converter = ::iconv_open("UTF-8", "UTF-16");
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string text(bytes.size() / 2 * 3, '\0');
    char *from = bytes.data(), *to = text.data();
    std::size_t unread = bytes.size(), room = text.size();
    ::iconv(converter, &from, &unread, &to, &room);
    ::iconv_close(converter);
    if (unread > 0) return std::nullopt;
    text.resize(text.size() - room);
    return text;
}

}  // namespace segstep
