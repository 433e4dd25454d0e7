// A child process that answers pairs. If it dies or hangs, that is its answer for one pair, and another takes over.
#pragma once

#include <chrono>
#include <list>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "core/predicates/predicate.hpp"
#include "core/system/process.hpp"

namespace segstep {

inline constexpr std::chrono::seconds time_for_an_answer{2};
inline constexpr std::chrono::seconds time_to_start{30};
inline constexpr std::chrono::minutes time_to_compile{2};

// Lets one task at a time talk to a process, in the order of their asking. Waiting for it can be cancelled.
class ProcessLock {
public:
    [[nodiscard]] std::shared_ptr<void> take(const Progress* progress);  // until the result is dropped

private:
    std::mutex mutex_;
    std::list<bool> queue_;  // the first has the lock
};

class Child {
public:
    Child() = default;
    virtual ~Child() = default;
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    std::vector<Answer> ask(std::span<const ShapePair> pairs, Until until, const Progress* progress);

protected:
    struct RequestFlags {
        bool stop_at_hit = false;
        bool each_at_once = false;  // so that it is known at which pair the child died
    };

    virtual std::unique_ptr<Process> start(const Progress* progress) = 0;  // one that is ready
    [[nodiscard]] virtual std::string request(std::span<const ShapePair> pairs, RequestFlags flags) const = 0;

    // Gives the process that is there, or else a new one. Whoever takes it puts it back once it has answered.
    std::unique_ptr<Process> take_process(const Progress* progress);

    // Adds what a line says to the answers so far. Returns true once the request is done.
    virtual bool read_line(std::string_view line, std::size_t asked, std::vector<Answer>& answers) const = 0;

    ProcessLock process_lock;
    std::unique_ptr<Process> process;
    bool answers_each_at_once = false;

private:
    std::vector<Answer> ask_some(std::span<const ShapePair> pairs, bool stop_at_hit, const Progress* progress);
};

// Starts a program of the user's. If it is missing, the Error says how to get it.
std::unique_ptr<Process> start_tool(const std::vector<std::string>& command, Process::Channel channel,
                                    const Process::Settings& settings);

struct ToolReport {
    bool succeeded = false;
    std::string text;  // all that it wrote
};
ToolReport run_tool(const std::vector<std::string>& command, const Process::Settings& settings,
                    const Progress* progress);

std::string last_complaint_of(const Process& process);  // ": ..." from its standard error, or empty

}  // namespace segstep
