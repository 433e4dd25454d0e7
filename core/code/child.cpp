#include "core/code/child.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/system/cancellation.hpp"
#include "core/system/programs.hpp"
#include "core/system/task.hpp"
#include "core/text/ascii.hpp"

namespace segstep {

using namespace std::chrono_literals;

std::shared_ptr<void> ProcessLock::take(const Progress* progress) {
    std::unique_lock lock(mutex_);
    const auto place = queue_.insert(queue_.end(), true);
    lock.unlock();
    std::shared_ptr<void> turn(this, [place](ProcessLock* owner) {
        const std::lock_guard guard(owner->mutex_);
        owner->queue_.erase(place);
    });
    const auto is_first = [&] {
        const std::lock_guard guard(mutex_);
        return queue_.begin() == place;
    };
    for (; !is_first(); let_tasks_work()) stop_if_cancelled(progress);
    return turn;
}

std::unique_ptr<Process> start_tool(const std::vector<std::string>& command, Process::Channel channel,
                                    const Process::Settings& settings) try {
    return std::make_unique<Process>(command, channel, settings);
} catch (const ProgramMissing& error) {
    throw Error(fmt::format("{}; {}", error.what(), how_to_install(command[0])));
}

ToolReport run_tool(const std::vector<std::string>& command, const Process::Settings& settings,
                    const Progress* progress) {
    const std::unique_ptr<Process> tool = start_tool(command, Process::Channel::joined, settings);
    tool->close_input();
    ToolReport report;
    const auto deadline = Process::Clock::now() + time_to_compile;
    while (const auto line = tool->receive(deadline, progress)) report.text += *line + '\n';
    if (!tool->ended())
        throw Error(fmt::format("{} had not finished after {} minutes", command[0], time_to_compile.count()));
    report.succeeded = tool->succeeded();
    return report;
}

std::string last_complaint_of(const Process& process) {
    std::string_view words = trimmed(process.error_output());
    words.remove_prefix(words.rfind('\n') + 1);
    return words.empty() ? "" : ": " + std::string(words.substr(0, 200));
}

// The Workers of a page may all end at once, the idle ones too.
std::unique_ptr<Process> Child::take_process(const Progress* progress) {
    return process && !process->ended() ? std::move(process) : start(progress);
}

std::vector<Answer> Child::ask(std::span<const ShapePair> pairs, Until until, const Progress* progress) {
    constexpr std::size_t pairs_a_request = 2048;
    std::vector<Answer> answers;
    answers.reserve(pairs.size());
    while (answers.size() < pairs.size()) {
        const auto some = pairs.subspan(answers.size(), std::min(pairs.size() - answers.size(), pairs_a_request));
        for (Answer& answer : ask_some(some, until == Until::hit, progress)) {
            answers.push_back(std::move(answer));
            if (until == Until::hit ? answers.back().hit : until == Until::process_dies && answers.back().fatal)
                return answers;
        }
    }
    return answers;
}

// A harness saves up its answers, which is quick. Once one has died or gone quiet, its successors send each at once.
std::vector<Answer> Child::ask_some(std::span<const ShapePair> pairs, bool stop_at_hit, const Progress* progress) {
    const auto lock = process_lock.take(progress);
    stop_if_cancelled(progress);
    std::unique_ptr<Process> child = take_process(progress);  // so that an exception kills it
    const bool sure = answers_each_at_once || pairs.size() == 1;
    child->send(request(pairs, {stop_at_hit, sure}));

    std::vector<Answer> answers;
    const auto patience = sure ? Process::Clock::duration(time_for_an_answer) : 500ms;
    auto deadline = Process::Clock::now() + patience;
    // Work that is cancelled gets a moment to end, since starting again takes far longer.
    for (int grace = 3; grace > 0 && !child->ended() && Process::Clock::now() < deadline;) {
        const auto glance = Process::Clock::now() + 4ms;
        while (const auto line = child->receive(glance, nullptr)) {
            const std::size_t before = answers.size();
            if (read_line(*line, pairs.size(), answers)) {
                process = std::move(child);
                return answers;
            }
            if (answers.size() > before) deadline = Process::Clock::now() + patience;
            if (Process::Clock::now() > glance) break;
        }
        if (progress != nullptr && progress->cancelled()) --grace;
    }
    stop_if_cancelled(progress);
    if (sure && answers.size() < pairs.size()) {
        const std::string how = child->ended() ? child->ending() + last_complaint_of(*child)
                                               : fmt::format("gave no answer in {} s", time_for_an_answer.count());
        answers.push_back({.crash = std::make_shared<const std::string>(how), .fatal = true, .hung = !child->ended()});
    }
    answers_each_at_once = true;
    return answers;
}

}  // namespace segstep
