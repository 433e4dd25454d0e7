#include "core/formats/input/input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#include "core/system/platform.hpp"
#include "core/system/surroundings.hpp"
#include "core/system/utf16.hpp"
#include "core/text/ascii.hpp"

namespace segstep {

Input::Input(const std::filesystem::path& file, Progress* progress)
    : name_(file == "-" ? "standard input" : (in_browser ? file.filename() : file).string()),
      path_(file),
      progress_(progress) {
    open();
    read_more();
    begin();
}

Input::Input(std::string text, std::string name, Progress* progress)
    : name_(std::move(name)), progress_(progress), buffer_(std::move(text)), size_(buffer_.size()) {
    check_size();
    begin();
}

void Input::open() {
    if (path_ == "-") {
        file_.reset(stdin, [](std::FILE*) {});
        return;
    }
    std::FILE* file = open_to_read(path_);
    if (file == nullptr) fail_to_read();
    file_.reset(file, [](std::FILE* opened) { std::fclose(opened); });
    const std::optional<FileStamp> stamp = stamp_of(path_);
    seekable_ = stamp.has_value();
    if (stamp) size_ = stamp->size;
    check_size();
}

void Input::begin() {
    if (rest().starts_with("\xFF\xFE") || rest().starts_with("\xFE\xFF")) {
        utf16_mark_ = rest().substr(0, 2);
        read_all();
        auto text = utf8_from_utf16(std::move(buffer_));
        if (!text) fail(0, "this starts as UTF-16 text, but is damaged or cut off");
        replace_text(std::move(*text));
    }
    if (rest().starts_with(byte_order_mark)) position_ = byte_order_mark.size();
    report_at(position_);
}

void Input::replace_text(std::string text) {
    buffer_ = std::move(text);
    file_.reset();
    seekable_ = false;
    position_ = discarded_ = next_report_ = 0;
    size_ = buffer_.size();
    line_ = 1;
    check_size();
}

std::optional<std::filesystem::path> Input::regular_file() const {
    return seekable_ ? std::optional(path_) : std::nullopt;
}

void Input::check_size() const {
    if (size_ > max_file_bytes) fail(0, too_large);
}

LineNumber Input::line_at(std::string_view part_of_rest) const {
    return line_ + count_line_ends(rest().substr(0, part_of_rest.data() - rest().data()));
}

void Input::pass(std::size_t bytes) {
    pass(bytes, count_line_ends(rest().substr(0, bytes)));
}

void Input::report_at(std::size_t position) {
    const std::uint64_t reached = std::min(discarded_ + position, size_);
    next_report_ = reached + report_interval;
    report(progress_, static_cast<double>(reached) / static_cast<double>(std::max<std::uint64_t>(size_, 1)));
}

bool Input::read_more() {
    if (!file_ || bytes_read() >= stop_) return false;
    check_cancelled();
    if (streaming_) {
        buffer_.erase(0, position_);
        discarded_ += std::exchange(position_, 0);
    }
    // Growing by half keeps the repeated scans of one very long row linear.
    const std::size_t held = buffer_.size();
    std::size_t wanted = std::max(start_bytes, rest().size() / 2);
    constexpr std::size_t overshoot = 4096;  // asking for more than is left shows that the file has ended
    if (seekable_ && size_ >= bytes_read()) wanted = std::min<std::uint64_t>(wanted, size_ - bytes_read() + overshoot);
    buffer_.resize(held + wanted);
    const std::size_t got = std::fread(buffer_.data() + held, 1, wanted, file_.get());
    if (std::ferror(file_.get()) != 0) fail_to_read();
    buffer_.resize(held + got);
    if (got < wanted) file_.reset();
    size_ = std::max(size_, bytes_read());
    check_size();
    return got > 0;
}

void Input::read_all() {
    if (file_ && seekable_) buffer_.reserve(size_ + start_bytes);
    while (read_more()) continue;
}

void Input::look_ahead(const std::function<void(std::string_view)>& look) {
    look(rest());
    if (!file_ || !seekable_) return;
    std::string piece(start_bytes / 4, '\0');
    while (const std::size_t got = std::fread(piece.data(), 1, piece.size(), file_.get())) {
        check_cancelled();
        look(std::string_view(piece).substr(0, got));
    }
    if (std::fseek(file_.get(), static_cast<long>(bytes_read()), SEEK_SET) != 0) fail_to_read();
}

void Input::resume(std::uint64_t bytes) {
    progress_ = nullptr;  // it belonged to the first reading, and may be gone
    if (!seekable_) return;
    open();
    if (std::fseek(file_.get(), static_cast<long>(bytes_read()), SEEK_SET) != 0) fail_to_read();
    stop_ = bytes_read() + bytes;
}

std::string Input::message(LineNumber line, std::string_view cause) const {
    return line == 0 ? fmt::format("{}: {}", name_, cause) : fmt::format("{}, line {}: {}", name_, line, cause);
}

void Input::fail_to_read() const {
    throw Error(fmt::format("cannot read {}: {}", name_, std::generic_category().message(errno)));
}

}  // namespace segstep
