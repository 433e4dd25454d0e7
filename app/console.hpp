// Results go to standard output; notes, errors and progress to standard error.
#pragma once

#include <chrono>
#include <condition_variable>
#include <future>
#include <mutex>
#include <optional>
#include <string_view>

#include "core/system/platform.hpp"
#include "segstep/error.hpp"

namespace segstep::app {

class Console {
public:
    Console() = default;
    ~Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    // These throw Error once a write to standard output has failed.
    void write(std::string_view text);
    [[nodiscard]] Sink sink();
    void flush();

    // A line or several, after "segstep: ".
    void note(std::string_view message);

    // Starts a stage of long work, such as "reading". The result is valid until the next call. Meanwhile a terminal
    // shows the progress, and results reach a pipe as they are found and not when a buffer happens to fill.
    Progress* begin(std::string_view activity);
    void end();  // for work that no output follows

private:
    using Clock = std::chrono::steady_clock;

    void watch();
    void flush_output();
    void erase_progress();
    void throw_if_failed() const;

    const bool shows_progress_ = is_terminal(stderr);
    const bool output_may_reach_screen_ = !is_regular_file(stdout);  // as through `| head`

    std::mutex mutex_;
    std::condition_variable wake_;
    std::future<void> watcher_;
    std::optional<Progress> progress_;
    std::string_view activity_;
    Clock::time_point quiet_since_ = Clock::now();
    int write_error_ = 0;
    bool wrote_ = false;
    bool progress_shown_ = false;
    bool closing_ = false;
};

}  // namespace segstep::app
