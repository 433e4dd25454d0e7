#include "core/system/file_calls.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

namespace segstep {

namespace fs = std::filesystem;

// A new file follows the umask, so that the user's exports are as readable to others as their other files.
Descriptor open_descriptor(const fs::path& file, Opening opening) {
    const int flags = opening == Opening::to_write     ? O_WRONLY
                      : opening == Opening::as_new     ? O_WRONLY | O_CREAT | O_EXCL
                      : opening == Opening::as_scratch ? O_WRONLY | O_CREAT | O_TRUNC
                                                       : O_RDONLY;
    return Descriptor(::open(file.c_str(), flags | O_CLOEXEC, opening == Opening::as_scratch ? 0600 : 0666));
}

FileSort sort_of_file(const fs::path& file) {
    struct stat status{};
    if (::stat(file.c_str(), &status) != 0) return FileSort::absent;
    return S_ISREG(status.st_mode) ? FileSort::plain : FileSort::other;
}

bool may_write(const fs::path& file) {
    return ::access(file.c_str(), W_OK) == 0;
}

fs::path behind_links(const fs::path& file) {
    return fs::canonical(file);
}

void copy_permissions(const fs::path& from, const Descriptor& to) {
    struct stat status{};
    if (::stat(from.c_str(), &status) == 0) ::fchmod(to.get(), status.st_mode & 0777);
}

bool flush_to_disk(const Descriptor& file) {
    return ::fsync(file.get()) == 0;
}

bool rename_over(const fs::path& from, const fs::path& to) {
    return ::rename(from.c_str(), to.c_str()) == 0;
}

bool make_folder_for_user(const fs::path& folder) {
    return ::mkdir(folder.c_str(), 0700) == 0;
}

void lock_file(const Descriptor& file) {
    ::flock(file.get(), LOCK_EX);
}

std::optional<std::array<std::uint64_t, 2>> identity_of_file(const fs::path& file) {
    struct stat status{};
    if ((file == "-" ? ::fstat(STDIN_FILENO, &status) : ::stat(file.c_str(), &status)) != 0) return std::nullopt;
    return std::array<std::uint64_t, 2>{status.st_dev, status.st_ino};
}

fs::path usual_folder(UsersFolder which) {
    constexpr std::array under_home{".local/state", ".cache", ".config"};
    return home_folder() / under_home[static_cast<std::size_t>(which)] / "segstep";
}

fs::path home_folder() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? home : ".";
}

fs::path program_folder() {
    std::error_code unknown;
    return fs::read_symlink("/proc/self/exe", unknown).parent_path();
}

std::FILE* open_to_read(const fs::path& file) {
    return std::fopen(file.c_str(), "rb");
}

std::optional<FileStamp> stamp_of(const fs::path& file) {
    std::error_code gone, not_plain;
    const auto written = fs::last_write_time(file, gone);
    const std::uint64_t size = fs::file_size(file, not_plain);
    return gone || not_plain ? std::nullopt : std::optional(FileStamp{size, written});
}

bool is_terminal(std::FILE* stream) {
    return ::isatty(::fileno(stream)) != 0;
}

}  // namespace segstep
