#include "core/system/utf16.hpp"

#include "core/system/windows/win32.hpp"

#include <cstdlib>
#include <cstring>

namespace segstep {
namespace {

// Turns big-endian units into this machine's, or back.
void order_bytes(std::string& bytes, std::string_view mark) {
    if (mark == "\xFE\xFF") ::_swab(bytes.data(), bytes.data(), static_cast<int>(bytes.size()));
}

}  // namespace

std::optional<std::string> utf8_from_utf16(std::string bytes) {
    if (bytes.size() % 2 != 0) return std::nullopt;
    order_bytes(bytes, bytes.substr(0, 2));
    std::wstring units(bytes.size() / 2 - 1, L'\0');
    std::memcpy(units.data(), bytes.data() + 2, bytes.size() - 2);
    const auto convert = [&](char* to, std::size_t room) {
        return ::WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units.data(), static_cast<int>(units.size()), to,
                                     static_cast<int>(room), nullptr, nullptr);
    };
    std::string text(convert(nullptr, 0), '\0');
    return units.empty() || convert(text.data(), text.size()) > 0 ? std::optional(text) : std::nullopt;
}

std::optional<std::string> utf16_from_utf8(const std::string& text, const std::string& mark) {
    const std::wstring units = wide(text);
    if (narrow(units) != text) return std::nullopt;
    std::string bytes(reinterpret_cast<const char*>(units.data()), 2 * units.size());
    order_bytes(bytes, mark);
    return mark + bytes;
}

}  // namespace segstep
