#include "core/system/platform.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <random>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "core/system/surroundings.hpp"
#include "segstep/error.hpp"

namespace segstep {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t buffer_bytes = 1 << 16;  // how much is read or written at a time

[[noreturn]] void fail_to_write(const fs::path& file) {
    throw Error(fmt::format("cannot write {}: {}", file.string(), std::generic_category().message(errno)));
}

void write_all(int descriptor, std::string_view text, const fs::path& file) {
    while (!text.empty()) {
        const ssize_t written = ::write(descriptor, text.data(), text.size());
        if (written < 0 && errno != EINTR) fail_to_write(file);
        if (written > 0) text.remove_prefix(static_cast<std::size_t>(written));
    }
}

void write_buffered(int descriptor, const std::function<void(const Sink&)>& write, const fs::path& file) {
    std::string buffer;
    std::uint64_t written = 0;
    write([&](std::string_view text) {
        buffer += text;
        if (buffer.size() < buffer_bytes) return;
        require_room_for(file, written += buffer.size());
        write_all(descriptor, std::exchange(buffer, {}), file);
    });
    write_all(descriptor, buffer, file);
}

// mkstemp would ignore the umask, and leave the user's exports unreadable to others.
std::pair<Descriptor, fs::path> create_unique(const fs::path& folder, std::string_view stem,
                                              std::string_view extension) {
    std::random_device random;
    for (;;) {
        fs::path file = folder / fmt::format("{}-{:06x}.{}", stem, random() & 0xffffffU, extension);
        const int descriptor = ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0 || errno != EEXIST) return {Descriptor(descriptor), std::move(file)};
    }
}

// A file that is written under another name, and takes its own only once it is whole.
class PendingFile {
public:
    PendingFile(const fs::path& file, const std::function<void(const Sink&)>& write) : file_(file) {
        struct stat old{};
        const bool exists = ::stat(file.c_str(), &old) == 0;
        if (exists && !S_ISREG(old.st_mode))
            throw Error(fmt::format("cannot write {}: it is no plain file", file.string()));
        if (exists && ::access(file.c_str(), W_OK) != 0) fail_to_write(file);
        target_ = exists ? fs::canonical(file) : file;  // a symbolic link stays one
        const auto [descriptor, path] = create_unique(target_.parent_path(), ".segstep", "tmp");
        if (descriptor.get() < 0) fail_to_write(file);
        path_.reset(new fs::path(path));
        if (exists) ::fchmod(descriptor.get(), old.st_mode & 0777);
        write_buffered(descriptor.get(), write, file);
        if (::fsync(descriptor.get()) != 0) fail_to_write(file);
    }

    void put_in_place() {
        if (::rename(path_->c_str(), target_.c_str()) != 0) fail_to_write(file_);
        make_lasting(target_);
    }

private:
    struct Remove {
        void operator()(const fs::path* path) const {
            ::unlink(path->c_str());
            delete path;
        }
    };
    fs::path file_, target_;
    std::unique_ptr<const fs::path, Remove> path_;
};

fs::path xdg_folder(const char* variable, const char* under_home) {
    const char* value = std::getenv(variable);
    if (value != nullptr && fs::path(value).is_absolute()) return fs::path(value) / "segstep";
    const char* home = std::getenv("HOME");
    return fs::path(home != nullptr ? home : ".") / under_home / "segstep";
}

}  // namespace

Descriptor::~Descriptor() {
    if (number_ >= 0) ::close(number_);
}

void write_file(const fs::path& file, const std::function<void(const Sink&)>& write) {
    struct stat old{};
    const bool exists = ::stat(file.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {  // a pipe or a device is written to, never replaced
        const Descriptor device(::open(file.c_str(), O_WRONLY | O_CLOEXEC));
        if (device.get() < 0) fail_to_write(file);
        write_buffered(device.get(), write, file);
        return;
    }
    PendingFile(file, write).put_in_place();
}

void copy_files_together(std::span<const FileCopy> copies) {
    std::vector<PendingFile> pending;
    pending.reserve(copies.size());
    for (const FileCopy& copy : copies) {
        pending.emplace_back(copy.to, [&](const Sink& sink) {
            std::ifstream from(copy.from, std::ios::binary);
            std::string piece(buffer_bytes, '\0');
            while (from.read(piece.data(), std::ssize(piece)).gcount() > 0)
                sink(std::string_view(piece).substr(0, from.gcount()));
            if (!from.eof()) throw Error("cannot read " + copy.from.string());
        });
    }
    for (PendingFile& temporary : pending) temporary.put_in_place();
}

void write_file(const fs::path& file, std::string_view content) {
    write_file(file, [&](const Sink& sink) { sink(content); });
}

void write_scratch_file(const fs::path& file, std::string_view content) {
    const Descriptor descriptor(::open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
    if (descriptor.get() < 0) fail_to_write(file);
    write_all(descriptor.get(), content, file);
}

Journal::Journal(const fs::path& folder, std::string_view stem, std::string_view extension, std::string_view start) {
    make_private_folder(folder);
    auto [descriptor, temporary] = create_unique(folder, stem, "tmp");
    file_ = fs::path(temporary).replace_extension(extension);
    if (descriptor.get() < 0) fail_to_write(file_);
    try {
        ::flock(descriptor.get(), LOCK_EX);
        write_all(descriptor.get(), start, file_);
        if (::fsync(descriptor.get()) != 0 || ::rename(temporary.c_str(), file_.c_str()) != 0) fail_to_write(file_);
    } catch (...) {
        ::unlink(temporary.c_str());
        throw;
    }
    descriptor_ = std::move(descriptor);
}

void Journal::append(std::string_view text) {
    write_all(descriptor_.get(), text, file_);
}

bool Journal::in_use(const fs::path& file) {
    const Descriptor descriptor(::open(file.c_str(), O_RDONLY | O_CLOEXEC));
    return descriptor.get() >= 0 && is_locked(descriptor.get());
}

void make_private_folder(const fs::path& folder) {
    if (folder.empty() || ::access(folder.c_str(), F_OK) == 0) return;
    make_private_folder(folder.parent_path());
    if (::mkdir(folder.c_str(), 0700) != 0 && errno != EEXIST) fail_to_write(folder);
}

WorkFolder::WorkFolder(const fs::path& parent) {
    make_private_folder(parent);
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(parent, ignored)) {
        // A folder is made before it is locked, so a new one is left alone.
        const bool is_old = entry.last_write_time(ignored) < fs::file_time_type::clock::now() - std::chrono::minutes(1);
        if (is_old && entry.path().filename().string().starts_with("work-") && !Journal::in_use(entry.path()))
            fs::remove_all(entry.path(), ignored);
    }
    std::string name = parent / "work-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) fail_to_write(parent);
    path_ = fs::absolute(name);
    lock_ = Descriptor(::open(name.c_str(), O_RDONLY | O_CLOEXEC));
    ::flock(lock_.get(), LOCK_EX);
}

WorkFolder::~WorkFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

bool would_replace(const fs::path& output, const fs::path& input) {
    struct stat written{}, read{};
    if (::stat(output.c_str(), &written) != 0 || !S_ISREG(written.st_mode)) return false;
    if ((input == "-" ? ::fstat(STDIN_FILENO, &read) : ::stat(input.c_str(), &read)) != 0) return false;
    return written.st_dev == read.st_dev && written.st_ino == read.st_ino;
}

bool is_terminal(std::FILE* stream) {
    return ::isatty(::fileno(stream)) != 0;
}

bool is_regular_file(std::FILE* stream) {
    struct stat status{};
    return ::fstat(::fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
}

void set_up_signals() {
    std::signal(SIGPIPE, SIG_DFL);
    std::signal(SIGXFSZ, SIG_IGN);
}

fs::path state_folder() {
    return xdg_folder("XDG_STATE_HOME", ".local/state");
}

fs::path cache_folder() {
    return xdg_folder("XDG_CACHE_HOME", ".cache");
}

fs::path program_folder() {
    std::error_code unknown;
    return fs::read_symlink("/proc/self/exe", unknown).parent_path();
}

fs::path config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

}  // namespace segstep
