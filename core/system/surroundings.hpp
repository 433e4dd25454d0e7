// Whether this is a program on a desktop, or a page in a browser. The folders of those names hold what differs.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "segstep/error.hpp"

namespace segstep {

#ifdef __EMSCRIPTEN__
inline constexpr bool in_browser = true;
#else
inline constexpr bool in_browser = false;
#endif

// The largest file that may be read. A page has 2 GiB of memory for everything.
inline constexpr std::uint64_t max_file_bytes = std::uint64_t{in_browser ? 64 : 2048} << 20;
inline constexpr std::string_view too_large =
    in_browser ? "larger than this page's limit of 64 MiB; the desktop program reads up to 2 GiB"
               : "larger than the limit of 2 GiB";

inline Error needs_desktop(std::string_view doing) {
    return Error{std::string(doing) + " needs segstep on a desktop; a page cannot do that"};
}

inline void require_desktop(std::string_view doing) {
    if (in_browser) throw needs_desktop(doing);
}

// write_file() calls the first as a file grows, and the second when it is whole. A browser refuses a file that it
// cannot hold, and keeps one only as a download.
void require_room_for(const std::filesystem::path& file, std::uint64_t bytes);
void make_lasting(const std::filesystem::path& file);

// Whether the file is locked through another descriptor. A browser has no locks, so there any other that is open
// counts.
bool is_locked(int descriptor);

}  // namespace segstep
