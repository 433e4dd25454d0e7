// A file's bytes, read a piece at a time, with the line that has been reached.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "segstep/error.hpp"

namespace segstep {

using LineNumber = std::uint32_t;  // from 1; 0 is the file as a whole

inline constexpr std::size_t start_bytes = 1U << 20;  // how much of a file is read at once, and searched for its kind
inline constexpr std::size_t report_interval = 1U << 16;  // bytes or points between two looks at the Progress
inline constexpr int max_nesting = 64;  // the parsers recurse, so the depth of a file must have a limit
inline constexpr std::string_view typeset_minus = "\u2212";
inline constexpr std::string_view too_many_points = "more than the limit of 20 million points";
inline constexpr std::string_view too_deep = "nested deeper than the limit of 64 levels";

class Input {
public:
    Input(const std::filesystem::path& file, Progress* progress);  // "-" is standard input
    Input(std::string text, std::string name, Progress* progress);

    // What has been read and not yet passed: at first a megabyte, less any byte-order mark. A NUL follows it in memory.
    [[nodiscard]] std::string_view rest() const { return std::string_view(buffer_).substr(position_); }
    [[nodiscard]] std::string_view start() const { return rest().substr(0, start_bytes); }
    [[nodiscard]] LineNumber line() const { return line_; }
    [[nodiscard]] LineNumber line_at(std::string_view part_of_rest) const;
    [[nodiscard]] std::uint64_t offset() const { return discarded_ + position_; }
    [[nodiscard]] std::uint64_t size() const { return size_; }  // of a pipe, what has come so far
    [[nodiscard]] const std::string& name() const { return name_; }

    // Both report progress. The second is for callers that have already counted the line ends.
    void pass(std::size_t bytes);
    void pass(std::size_t bytes, LineNumber lines) {
        position_ += bytes;
        line_ += lines;
        if (offset() >= next_report_) report_at(position_);
    }

    // For long work on text that has not been passed. Both throw Cancelled.
    void report_ahead(std::size_t bytes) {
        if (offset() + bytes >= next_report_) report_at(position_ + bytes);
    }
    void check_cancelled() const {
        if (progress_ != nullptr && progress_->cancelled()) throw Cancelled();
    }

    // Lengthens rest() and ends all views of it. False at the end of the file.
    bool read_more();
    void read_all();

    // From now on, what has been passed is forgotten, so that memory does not follow the size of the file.
    void stream() { streaming_ = true; }
    // The whole text of an input that has been read to its end and was not streamed.
    std::string take_text() { return std::move(buffer_); }

    // Goes on with a translation of the whole input. A file that was translated cannot be followed.
    void replace_text(std::string text);

    [[nodiscard]] const std::string& utf16_mark() const { return utf16_mark_; }  // empty unless it came as UTF-16

    // The file, if the input is still all of a regular one.
    [[nodiscard]] std::optional<std::filesystem::path> regular_file() const;

    // How many bytes may be read from the start of rest(), for parsers that look beyond the end.
    [[nodiscard]] std::size_t readable() const { return buffer_.capacity() - position_; }

    // Shows the remainder of the file in pieces, without passing it. Of a pipe, shows only rest().
    void look_ahead(const std::function<void(std::string_view)>& look);

    // Lets read_more() go on in a file that has grown, by at most so many bytes.
    void resume(std::uint64_t bytes);
    [[nodiscard]] std::uint64_t bytes_read() const { return discarded_ + buffer_.size(); }

    [[nodiscard]] std::string message(LineNumber line, std::string_view cause) const;
    [[noreturn]] void fail(LineNumber line, std::string_view cause) const { throw Error(message(line, cause)); }
    [[noreturn]] void fail_at(std::string_view part_of_rest, std::string_view cause) const {
        fail(line_at(part_of_rest), cause);
    }

private:
    void open();
    void begin();
    void check_size() const;
    void report_at(std::size_t position);
    [[noreturn]] void fail_to_read() const;

    std::string name_;
    std::filesystem::path path_;
    std::shared_ptr<std::FILE> file_;
    bool seekable_ = false;
    Progress* progress_;

    std::string buffer_;
    std::string utf16_mark_;
    std::size_t position_ = 0;
    std::uint64_t discarded_ = 0;
    std::uint64_t size_ = 0;
    std::uint64_t stop_ = UINT64_MAX;
    std::uint64_t next_report_ = 0;
    LineNumber line_ = 1;
    bool streaming_ = false;
};

}  // namespace segstep
