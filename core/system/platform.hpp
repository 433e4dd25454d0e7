// Files and folders. In a browser the files are in memory.
#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace segstep {

// Owns an open file or pipe, and closes it.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();
    [[nodiscard]] int get() const { return number_; }

private:
    int number_;
};

// Takes output piece by piece, and throws Error if it cannot.
using Sink = std::function<void(std::string_view)>;

// Replaces `file` with what `write` gives its sink, or throws and leaves the old file whole.
void write_file(const std::filesystem::path& file, const std::function<void(const Sink&)>& write);
void write_file(const std::filesystem::path& file, std::string_view content);
void write_scratch_file(const std::filesystem::path& file, std::string_view content);  // with no wait for the disk

// For a format of several files. None is replaced until all the copies are whole on the disk.
struct FileCopy {
    std::filesystem::path from, to;
};
void copy_files_together(std::span<const FileCopy> copies);

// A new file that grows by appending, and that other processes can see to be in use until this one closes it or dies.
class Journal {
public:
    // Creates STEM-XXXXXX.EXTENSION in `folder`, under a name that no other file has. It appears with all of `start`,
    // or not at all.
    Journal(const std::filesystem::path& folder, std::string_view stem, std::string_view extension,
            std::string_view start);

    // Once this returns, the text survives the death of the process.
    void append(std::string_view text);
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    static bool in_use(const std::filesystem::path& file);

private:
    std::filesystem::path file_;
    Descriptor descriptor_;
};

void make_private_folder(const std::filesystem::path& folder);  // with its parents, as far as they are missing

// A new folder that lasts as long as this object. Those that a killed process left beside it are removed.
class WorkFolder {
public:
    explicit WorkFolder(const std::filesystem::path& parent);
    ~WorkFolder();
    [[nodiscard]] std::string operator/(std::string_view name) const { return (path_ / name).string(); }

private:
    std::filesystem::path path_;
    Descriptor lock_;
};

// Whether writing `output` would replace what is read from `input`, by whatever link. "-" is standard input.
bool would_replace(const std::filesystem::path& output, const std::filesystem::path& input);

// As std::fopen, but meanwhile any other program may write, rename or remove the file.
std::FILE* open_to_read(const std::filesystem::path& file);

// Use these to see whether a file has changed. On Windows, std::filesystem is too coarse and too late for that.
struct FileStamp {
    std::uint64_t size = 0;
    std::filesystem::file_time_type written = std::filesystem::file_time_type::min();
};
std::optional<FileStamp> stamp_of(const std::filesystem::path& file);             // of a plain file
std::filesystem::file_time_type time_written(const std::filesystem::path& file);  // the least time, of any other

bool is_terminal(std::FILE* stream);
bool is_regular_file(std::FILE* stream);

// segstep's folders under $XDG_STATE_HOME, $XDG_CACHE_HOME and $XDG_CONFIG_HOME, or else where the system keeps such
// things. They may not exist yet.
std::filesystem::path state_folder();
std::filesystem::path cache_folder();
std::filesystem::path config_folder();

std::filesystem::path home_folder();
std::filesystem::path program_folder();  // of the running program; empty if the system does not say

}  // namespace segstep
