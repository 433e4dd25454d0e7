#include "core/system/platform.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <random>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "core/system/file_calls.hpp"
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
    constexpr std::size_t most_at_once = 1 << 30;
    while (!text.empty()) {
        const ssize_t written =
            ::write(descriptor, text.data(), static_cast<unsigned>(std::min(text.size(), most_at_once)));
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

std::pair<Descriptor, fs::path> create_unique(const fs::path& folder, std::string_view stem,
                                              std::string_view extension) {
    std::random_device random;
    for (;;) {
        fs::path file = folder / fmt::format("{}-{:06x}.{}", stem, random() & 0xffffffU, extension);
        Descriptor descriptor = open_descriptor(file, Opening::as_new);
        if (descriptor.get() >= 0 || errno != EEXIST) return {std::move(descriptor), std::move(file)};
    }
}

// A file that is written under another name, and takes its own only once it is whole.
class PendingFile {
public:
    PendingFile(const fs::path& file, const std::function<void(const Sink&)>& write) : file_(file) {
        const FileSort old = sort_of_file(file);
        if (old == FileSort::other) throw Error(fmt::format("cannot write {}: it is no plain file", file.string()));
        const bool exists = old == FileSort::plain;
        if (exists && !may_write(file)) fail_to_write(file);
        target_ = exists ? behind_links(file) : file;  // a symbolic link stays one
        const auto [descriptor, path] = create_unique(target_.parent_path(), ".segstep", "tmp");
        if (descriptor.get() < 0) fail_to_write(file);
        path_.reset(new fs::path(path));
        if (exists) copy_permissions(file, descriptor);
        write_buffered(descriptor.get(), write, file);
        if (!flush_to_disk(descriptor)) fail_to_write(file);
    }

    void put_in_place() {
        if (!rename_over(*path_, target_)) fail_to_write(file_);
        make_lasting(target_);
    }

private:
    struct Remove {
        void operator()(const fs::path* path) const {
            std::error_code has_its_name;
            fs::remove(*path, has_its_name);
            delete path;
        }
    };
    fs::path file_, target_;
    std::unique_ptr<const fs::path, Remove> path_;
};

fs::path chosen_folder(const char* variable, UsersFolder which) {
    const char* value = std::getenv(variable);
    return value != nullptr && fs::path(value).is_absolute() ? fs::path(value) / "segstep" : usual_folder(which);
}

bool is_in_use(const Descriptor& file) {
    return file.get() >= 0 && is_locked(file.get());
}

}  // namespace

Descriptor::~Descriptor() {
    if (number_ >= 0) ::close(number_);
}

void write_file(const fs::path& file, const std::function<void(const Sink&)>& write) {
    if (sort_of_file(file) == FileSort::other) {  // a pipe or a device is written to, never replaced
        const Descriptor device = open_descriptor(file, Opening::to_write);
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
    const Descriptor descriptor = open_descriptor(file, Opening::as_scratch);
    if (descriptor.get() < 0) fail_to_write(file);
    write_all(descriptor.get(), content, file);
}

Journal::Journal(const fs::path& folder, std::string_view stem, std::string_view extension, std::string_view start) {
    make_private_folder(folder);
    auto [descriptor, temporary] = create_unique(folder, stem, "tmp");
    file_ = fs::path(temporary).replace_extension(extension);
    if (descriptor.get() < 0) fail_to_write(file_);
    try {
        lock_file(descriptor);
        write_all(descriptor.get(), start, file_);
        if (!flush_to_disk(descriptor) || !rename_over(temporary, file_)) fail_to_write(file_);
    } catch (...) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
        throw;
    }
    descriptor_ = std::move(descriptor);
}

void Journal::append(std::string_view text) {
    write_all(descriptor_.get(), text, file_);
}

bool Journal::in_use(const fs::path& file) {
    return is_in_use(open_descriptor(file, Opening::to_read));
}

void make_private_folder(const fs::path& folder) {
    if (folder.empty() || sort_of_file(folder) != FileSort::absent) return;
    if (folder.has_relative_path()) make_private_folder(folder.parent_path());
    if (!make_folder_for_user(folder) && errno != EEXIST) fail_to_write(folder);
}

WorkFolder::WorkFolder(const fs::path& parent) {
    make_private_folder(parent);
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(parent, ignored)) {
        // A folder is made before it is locked, so a new one is left alone.
        const bool is_old = entry.last_write_time(ignored) < fs::file_time_type::clock::now() - std::chrono::minutes(1);
        if (is_old && entry.path().filename().string().starts_with("work-") &&
            !is_in_use(open_descriptor(entry.path(), Opening::to_lock_folder)))
            fs::remove_all(entry.path(), ignored);
    }
    for (std::random_device random;;) {
        path_ = fs::absolute(parent / fmt::format("work-{:06x}", random() & 0xffffffU));
        if (make_folder_for_user(path_)) break;
        if (errno != EEXIST) fail_to_write(parent);
    }
    lock_ = open_descriptor(path_, Opening::to_lock_folder);
    lock_file(lock_);
}

WorkFolder::~WorkFolder() {
    lock_ = Descriptor();
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

bool would_replace(const fs::path& output, const fs::path& input) {
    return sort_of_file(output) == FileSort::plain && identity_of_file(fs::absolute(output)) == identity_of_file(input);
}

fs::file_time_type time_written(const fs::path& file) {
    return stamp_of(file).value_or(FileStamp{}).written;
}

bool is_regular_file(std::FILE* stream) {
    struct stat status{};
    return ::fstat(::fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
}

fs::path state_folder() {
    return chosen_folder("XDG_STATE_HOME", UsersFolder::state);
}

fs::path cache_folder() {
    return chosen_folder("XDG_CACHE_HOME", UsersFolder::cache);
}

fs::path config_folder() {
    return chosen_folder("XDG_CONFIG_HOME", UsersFolder::config);
}

}  // namespace segstep
