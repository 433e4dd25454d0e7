// What the files of this folder share. No other file includes <windows.h>.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <filesystem>
#include <memory>
#include <string>
#include <system_error>

namespace segstep {

struct CloseOwnedHandle {
    void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseOwnedHandle>;

// Some calls fail with null, and others with INVALID_HANDLE_VALUE.
inline Handle owned(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

// Narrow text is UTF-8, as the manifest says. Bytes that are not become U+FFFD.
inline std::wstring wide(const std::string& text) {
    std::wstring units(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    units.resize(::MultiByteToWideChar(CP_UTF8, 0, text.data(), size, units.data(), size));
    return units;
}

inline std::string narrow(std::wstring_view units) {
    return std::filesystem::path(units).string();
}

inline std::string last_system_error() {
    return std::system_category().message(static_cast<int>(::GetLastError()));
}

}  // namespace segstep
