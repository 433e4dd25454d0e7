#include "app/console.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>
#include <utility>

#include "core/system/desktop.hpp"
#include "core/system/threads.hpp"
#include "core/text/escapes.hpp"

namespace segstep::app {

using namespace std::chrono_literals;

Console::~Console() {
    end();
}

void Console::write(std::string_view text) {
    const std::lock_guard lock(mutex_);
    if (output_may_reach_screen_) erase_progress();
    wrote_ = true;
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) write_error_ = errno;
    throw_if_failed();
}

Sink Console::sink() {
    return [this](std::string_view text) { write(text); };
}

void Console::flush() {
    const std::lock_guard lock(mutex_);
    flush_output();
    throw_if_failed();
}

void Console::note(std::string_view message) {
    std::string text = "segstep: ";
    while (!message.empty()) {
        const std::size_t end = std::min(message.find('\n'), message.size());
        text += printable(message.substr(0, end)) + '\n';
        message.remove_prefix(std::min(end + 1, message.size()));
    }
    const std::lock_guard lock(mutex_);
    erase_progress();
    flush_output();  // so that the two streams keep their order in one terminal or file
    std::fputs(text.c_str(), stderr);
}

Progress* Console::begin(std::string_view activity) {
    const std::lock_guard lock(mutex_);
    activity_ = activity;
    if (!watcher_.valid()) watcher_ = start_thread(&Console::watch, this);
    return &progress_.emplace();
}

void Console::end() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
        erase_progress();
    }
    wake_.notify_all();
    watcher_ = {};
}

void Console::watch() {
    std::unique_lock lock(mutex_);
    while (!wake_.wait_for(lock, 100ms, [&] { return closing_; })) {
        flush_output();
        if (write_error_ != 0) progress_->cancel();
        if (std::exchange(wrote_, false) && output_may_reach_screen_) quiet_since_ = Clock::now();
        // Work that reports nothing may be waiting for the user to type its input.
        if (!shows_progress_ || Clock::now() - quiet_since_ < 500ms || progress_->fraction() == 0) continue;
        std::fprintf(stderr, "\r%.*s %.1f%%\033[K", static_cast<int>(activity_.size()), activity_.data(),
                     100 * progress_->fraction());
        progress_shown_ = true;
    }
}

void Console::flush_output() {
    if (std::fflush(stdout) != 0) write_error_ = errno;
}

void Console::erase_progress() {
    if (std::exchange(progress_shown_, false)) std::fputs("\r\033[K", stderr);
}

void Console::throw_if_failed() const {
    if (write_error_ == 0) return;
    end_if_output_is_unread();
    throw Error("cannot write to standard output: " + std::generic_category().message(write_error_));
}

}  // namespace segstep::app
