// A child process that cannot outlive this one. In a page it is a Worker.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "segstep/error.hpp"

namespace segstep {

class ProgramMissing : public Error {
public:
    using Error::Error;
};

class Process {
public:
    using Clock = std::chrono::steady_clock;

    // Where the child reads and writes. `aside` is descriptors 3 and 4, so that what it prints disturbs nothing. With
    // `joined`, its errors come among its lines.
    enum class Channel : std::uint8_t { standard, joined, aside };
    using Settings = std::vector<std::string>;  // each is NAME=VALUE, for its environment

    // Throws ProgramMissing, or Error.
    Process(const std::vector<std::string>& command, Channel channel, const Settings& settings = {});
    ~Process();  // kills it, with all that it has started

    void send(std::string_view bytes);  // they go out while receive() waits
    void close_input();

    // The next line; or nothing if the child has ended, or the deadline has passed. Throws Cancelled.
    std::optional<std::string> receive(Clock::time_point deadline, const Progress* progress);

    [[nodiscard]] bool ended() const;
    [[nodiscard]] std::optional<int> exit_status() const;  // unless it is running, or died of a signal
    [[nodiscard]] bool succeeded() const { return exit_status() == 0; }
    [[nodiscard]] std::string ending() const;               // "exited with status 3", or "died of Segmentation fault"
    [[nodiscard]] const std::string& error_output() const;  // the end of its standard error

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace segstep
