#include "core/system/file_calls.hpp"

#include "core/system/surroundings.hpp"
#include "core/system/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>
#include <shlobj.h>

#include <cerrno>

namespace segstep {

namespace fs = std::filesystem;

namespace {

// The code above this layer words its messages from errno.
bool with_errno(bool succeeded) {
    if (succeeded) return true;
    const DWORD code = ::GetLastError();
    const std::error_condition reason = std::system_category().default_error_condition(static_cast<int>(code));
    errno = code == ERROR_SHARING_VIOLATION                ? EBUSY
            : reason.category() == std::generic_category() ? reason.value()
                                                           : EIO;
    return false;
}

Handle open_handle(const fs::path& file, DWORD access, DWORD disposition = OPEN_EXISTING) {
    constexpr DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    const DWORD flags = access == 0 ? FILE_FLAG_BACKUP_SEMANTICS : FILE_ATTRIBUTE_NORMAL;  // a folder may be looked at
    Handle handle = owned(::CreateFileW(file.c_str(), access, sharing, nullptr, disposition, flags, nullptr));
    with_errno(handle != nullptr);
    return handle;
}

HANDLE handle_of(int descriptor) {
    return reinterpret_cast<HANDLE>(::_get_osfhandle(descriptor));  // NOLINT(performance-no-int-to-ptr)
}

int descriptor_of(Handle handle) {
    return handle ? ::_open_osfhandle(reinterpret_cast<std::intptr_t>(handle.release()), _O_BINARY | _O_NOINHERIT) : -1;
}

std::uint64_t joined_halves(DWORD high, DWORD low) {
    return std::uint64_t{high} << 32 | low;
}

std::optional<BY_HANDLE_FILE_INFORMATION> facts_of_plain_file(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION facts{};
    const bool is_plain = file != nullptr && ::GetFileType(file) == FILE_TYPE_DISK &&
                          ::GetFileInformationByHandle(file, &facts) != 0 &&
                          (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
    return is_plain ? std::optional(facts) : std::nullopt;
}

// A lock here bars reading, so it is on a byte that no file reaches.
bool lock_far_byte(int descriptor, DWORD flags) {
    OVERLAPPED place{};
    place.OffsetHigh = 0x7fffffff;
    return ::LockFileEx(handle_of(descriptor), flags, 0, 1, 0, &place) != 0;
}

fs::path known_folder(const KNOWNFOLDERID& which) {
    wchar_t* name = nullptr;
    const bool is_known = SUCCEEDED(::SHGetKnownFolderPath(which, KF_FLAG_DONT_VERIFY, nullptr, &name));
    const std::unique_ptr<wchar_t, decltype(&::CoTaskMemFree)> to_free(name, ::CoTaskMemFree);
    return is_known ? name : L".";
}

}  // namespace

Descriptor open_descriptor(const fs::path& file, Opening opening) {
    if (opening == Opening::to_lock_folder)
        return Descriptor(descriptor_of(open_handle(file / ".lock", GENERIC_READ, OPEN_ALWAYS)));
    const DWORD disposition = opening == Opening::as_new       ? CREATE_NEW
                              : opening == Opening::as_scratch ? CREATE_ALWAYS
                                                               : OPEN_EXISTING;
    return Descriptor(
        descriptor_of(open_handle(file, opening == Opening::to_read ? GENERIC_READ : GENERIC_WRITE, disposition)));
}

std::FILE* open_to_read(const fs::path& file) {
    const int descriptor = descriptor_of(open_handle(file, GENERIC_READ));
    if (descriptor < 0 && sort_of_file(file) == FileSort::other) errno = EISDIR;
    return descriptor < 0 ? nullptr : ::_fdopen(descriptor, "rb");
}

FileSort sort_of_file(const fs::path& file) {
    const Handle handle = open_handle(file, 0);
    return !handle ? FileSort::absent : facts_of_plain_file(handle.get()) ? FileSort::plain : FileSort::other;
}

// The C library counts whole seconds, and takes the size from the folder's list, which lags while a file is written.
std::optional<FileStamp> stamp_of(const fs::path& file) {
    const auto facts = facts_of_plain_file(open_handle(file, 0).get());
    if (!facts) return std::nullopt;
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::seconds from_1601_to_1970{11'644'473'600};
    const Ticks ticks(joined_halves(facts->ftLastWriteTime.dwHighDateTime, facts->ftLastWriteTime.dwLowDateTime));
    return FileStamp{joined_halves(facts->nFileSizeHigh, facts->nFileSizeLow),
                     std::chrono::file_clock::from_sys(std::chrono::sys_time<Ticks>(ticks - from_1601_to_1970))};
}

bool may_write(const fs::path& file) {
    return ::_waccess(file.c_str(), W_OK) == 0;
}

fs::path behind_links(const fs::path& file) {
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(::GetFinalPathNameByHandleW(open_handle(file, 0).get(), name.data(), UNICODE_STRING_MAX_CHARS, 0));
    // It comes in the form for long names, which std::filesystem does not take apart rightly.
    constexpr std::wstring_view of_a_server = LR"(\\?\UNC)", of_a_drive = LR"(\\?\)";
    if (name.starts_with(of_a_server)) return L'\\' + name.substr(of_a_server.size());
    return name.starts_with(of_a_drive) ? fs::path(name.substr(of_a_drive.size())) : file;
}

void copy_permissions(const fs::path& /*from*/, const Descriptor& /*to*/) {}  // a new file has those of its folder

bool flush_to_disk(const Descriptor& file) {
    return with_errno(::FlushFileBuffers(handle_of(file.get())) != 0);
}

bool rename_over(const fs::path& from, const fs::path& to) {
    return with_errno(::MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0);
}

bool make_folder_for_user(const fs::path& folder) {
    return with_errno(::CreateDirectoryW(folder.c_str(), nullptr) != 0);  // the user's own folders are private
}

void lock_file(const Descriptor& file) {
    lock_far_byte(file.get(), LOCKFILE_EXCLUSIVE_LOCK);
}

bool is_locked(int descriptor) {
    return !lock_far_byte(descriptor, LOCKFILE_FAIL_IMMEDIATELY);
}

void require_room_for(const fs::path& /*file*/, std::uint64_t /*bytes*/) {}  // a full disk says so itself

void make_lasting(const fs::path& /*file*/) {}  // rename_over() has waited for the disk

std::optional<std::array<std::uint64_t, 2>> identity_of_file(const fs::path& file) {
    const auto facts = file == "-" ? facts_of_plain_file(::GetStdHandle(STD_INPUT_HANDLE))
                                   : facts_of_plain_file(open_handle(file, 0).get());
    if (!facts) return std::nullopt;
    return std::array<std::uint64_t, 2>{facts->dwVolumeSerialNumber,
                                        joined_halves(facts->nFileIndexHigh, facts->nFileIndexLow)};
}

fs::path usual_folder(UsersFolder which) {
    if (which == UsersFolder::config) return known_folder(FOLDERID_RoamingAppData) / "segstep";
    return known_folder(FOLDERID_LocalAppData) / "segstep" / (which == UsersFolder::state ? "autosave" : "cache");
}

fs::path home_folder() {
    return known_folder(FOLDERID_Profile);
}

fs::path program_folder() {
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(::GetModuleFileNameW(nullptr, name.data(), UNICODE_STRING_MAX_CHARS));
    return fs::path(name).parent_path();
}

bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return ::GetConsoleMode(handle_of(::_fileno(stream)), &mode) != 0;
}

}  // namespace segstep
