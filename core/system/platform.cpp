#include "core/system/platform.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <random>
#include <string>
#include <system_error>
#include <utility>

#include "segstep/error.hpp"

namespace segstep {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_to_write(const fs::path& file) {
    throw Error(fmt::format("cannot write {}: {}", file.string(), std::generic_category().message(errno)));
}

class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    ~Descriptor() {
        if (number_ >= 0) ::close(number_);
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    [[nodiscard]] int get() const { return number_; }

private:
    int number_;
};

void write_all(int descriptor, std::string_view text, const fs::path& file) {
    while (!text.empty()) {
        const ssize_t written = ::write(descriptor, text.data(), text.size());
        if (written < 0 && errno != EINTR) fail_to_write(file);
        if (written > 0) text.remove_prefix(static_cast<std::size_t>(written));
    }
}

void write_buffered(int descriptor, const std::function<void(const Sink&)>& write, const fs::path& file) {
    std::string buffer;
    write([&](std::string_view text) {
        buffer += text;
        if (buffer.size() >= 1U << 16) write_all(descriptor, std::exchange(buffer, {}), file);
    });
    write_all(descriptor, buffer, file);
}

// mkstemp would ignore the umask, and leave the user's exports unreadable to others.
std::pair<int, fs::path> create_unique(const fs::path& folder, std::string_view stem, std::string_view extension) {
    std::random_device random;
    for (;;) {
        fs::path file = folder / fmt::format("{}-{:06x}.{}", stem, random() & 0xffffffU, extension);
        const int descriptor = ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0 || errno != EEXIST) return {descriptor, std::move(file)};
    }
}

fs::path xdg_folder(const char* variable, const char* under_home) {
    const char* value = std::getenv(variable);
    if (value != nullptr && fs::path(value).is_absolute()) return fs::path(value) / "segstep";
    const char* home = std::getenv("HOME");
    return fs::path(home != nullptr ? home : ".") / under_home / "segstep";
}

}  // namespace

void write_file(const fs::path& file, const std::function<void(const Sink&)>& write) {
    struct stat old{};
    const bool exists = ::stat(file.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {  // a pipe or a device is written to, never replaced
        const Descriptor device(::open(file.c_str(), O_WRONLY | O_CLOEXEC));
        if (device.get() < 0) fail_to_write(file);
        write_buffered(device.get(), write, file);
        return;
    }
    if (exists && ::access(file.c_str(), W_OK) != 0) fail_to_write(file);

    const fs::path target = exists ? fs::canonical(file) : file;  // a symbolic link stays one
    const auto [number, draft] = create_unique(target.parent_path(), ".segstep", "tmp");
    if (number < 0) fail_to_write(file);
    const Descriptor descriptor(number);
    try {
        if (exists) ::fchmod(number, old.st_mode & 0777);
        write_buffered(number, write, file);
        if (::fsync(number) != 0 || ::rename(draft.c_str(), target.c_str()) != 0) fail_to_write(file);
    } catch (...) {
        ::unlink(draft.c_str());
        throw;
    }
}

void write_file(const fs::path& file, std::string_view content) {
    write_file(file, [&](const Sink& sink) { sink(content); });
}

Journal::Journal(const fs::path& folder, std::string_view stem, std::string_view extension) {
    std::error_code reported_below;
    fs::create_directories(folder, reported_below);
    std::tie(descriptor_, file_) = create_unique(folder, stem, extension);
    if (descriptor_ < 0) fail_to_write(file_);
    ::flock(descriptor_, LOCK_EX);
}

Journal::~Journal() {
    ::close(descriptor_);
}

void Journal::append(std::string_view text) {
    write_all(descriptor_, text, file_);
}

bool Journal::in_use(const fs::path& file) {
    const Descriptor descriptor(::open(file.c_str(), O_RDONLY | O_CLOEXEC));
    return descriptor.get() >= 0 && ::flock(descriptor.get(), LOCK_SH | LOCK_NB) != 0;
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

fs::path config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

}  // namespace segstep
