// What is the same about a child's pipes on Linux and on Windows.
#pragma once

#include "core/system/cancellation.hpp"
#include "core/system/process.hpp"
#include "core/system/received_lines.hpp"

namespace segstep {

// Gives the child's descriptors, from 0.
template <class End>
std::vector<End> ends_for(Process::Channel channel, End nothing, End in, End out, End errors) {
    if (channel == Process::Channel::aside) return {nothing, nothing, errors, in, out};
    return {in, out, channel == Process::Channel::joined ? out : errors};
}

inline std::vector<std::string> with_settings(std::vector<std::string> environment, const Process::Settings& settings) {
    for (const std::string& setting : settings) {
        const std::string name = setting.substr(0, setting.find('=') + 1);
        std::erase_if(environment, [&](const std::string& each) { return each.starts_with(name); });
        environment.push_back(setting);
    }
    return environment;
}

inline void keep_end_of_errors(std::string& errors) {
    constexpr std::size_t most_bytes = 1 << 14;
    if (errors.size() > most_bytes) errors.erase(0, errors.size() - most_bytes);
}

// The child has the lines that it has `received`, a `status` once it has ended, and a way to `exchange()` more.
template <class Child>
std::optional<std::string> await_line(Child& child, Process::Clock::time_point deadline, const Progress* progress) {
    constexpr std::size_t longest_line = 1 << 24;  // a line that grows beyond this many bytes is dropped
    for (bool late = false;;) {
        if (auto line = child.received.take()) return line;
        if (child.received.text().size() > longest_line) child.received = {};
        child.received.forget_taken();
        if (child.status || late) return std::nullopt;
        stop_if_cancelled(progress);
        late = Process::Clock::now() > deadline;  // and one more look, in case it was we who were held up
        child.exchange();
    }
}

}  // namespace segstep
