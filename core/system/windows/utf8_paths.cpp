// The library of g++ 12.2 writes a path as UTF-8, but reads one as Latin-1. The linker is told to send that reading
// here, so that a name survives the way from a string to a path and back.
#include "core/system/windows/win32.hpp"

#include <algorithm>
#include <locale>

namespace segstep {

// It stands for std::codecvt<wchar_t, char, std::mbstate_t>::do_in.
std::codecvt_base::result read_as_utf8(const void* facet, std::mbstate_t& state, const char* from, const char* from_end,
                                       const char*& unread, wchar_t* to, const wchar_t* to_end,
                                       wchar_t*& unwritten) asm("__wrap_" SEGSTEP_READING_OF_PATHS);

std::codecvt_base::result read_as_utf8(const void* /*facet*/, std::mbstate_t& /*state*/, const char* from,
                                       const char* from_end, const char*& unread, wchar_t* to, const wchar_t* to_end,
                                       wchar_t*& unwritten) {
    const std::wstring units = wide({from, from_end});
    const bool has_room = std::ssize(units) <= to_end - to;
    unread = has_room ? from_end : from;
    unwritten = has_room ? std::ranges::copy(units, to).out : to;
    return has_room ? std::codecvt_base::ok : std::codecvt_base::error;
}

}  // namespace segstep
