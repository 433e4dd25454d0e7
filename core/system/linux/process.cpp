#include "core/system/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <system_error>

#include "core/system/desktop/pipes.hpp"
#include "core/system/platform.hpp"

namespace segstep {
namespace {

std::vector<char*> pointers_to(const std::vector<std::string>& texts) {
    std::vector<char*> pointers;
    pointers.reserve(texts.size() + 1);
    for (const std::string& text : texts) pointers.push_back(const_cast<char*>(text.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

// `ends` are the child's descriptors from 0; -1 is /dev/null. A `group` of 0 starts a new one.
pid_t spawn(const std::vector<std::string>& command, const Process::Settings& settings, const std::vector<int>& ends,
            pid_t group) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int number = 0; number < std::ssize(ends); ++number) {
        ends[number] < 0 ? posix_spawn_file_actions_addopen(&actions, number, "/dev/null", O_RDWR, 0)
                         : posix_spawn_file_actions_adddup2(&actions, ends[number], number);
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    posix_spawnattr_setpgroup(&attributes, group);
    std::vector<std::string> own;
    for (char* const* each = environ; *each != nullptr; ++each) own.emplace_back(*each);
    const std::vector<std::string> environment = with_settings(std::move(own), settings);

    pid_t child = 0;
    const int failure = ::posix_spawnp(&child, command[0].c_str(), &actions, &attributes, pointers_to(command).data(),
                                       pointers_to(environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (failure == ENOENT) throw ProgramMissing(command[0] + " is not installed");
    if (failure != 0)
        throw Error(fmt::format("cannot run {}: {}", command[0], std::generic_category().message(failure)));
    return child;
}

// Returns false at the end of the pipe.
bool read_some(const Descriptor& pipe, std::string& text) {
    std::array<char, 1 << 16> buffer;
    const ssize_t count = ::read(pipe.get(), buffer.data(), buffer.size());
    if (count > 0) text.append(buffer.data(), static_cast<std::size_t>(count));
    return count > 0 || (count < 0 && errno == EINTR);
}

}  // namespace

struct Pipe {
    Descriptor read, write;

    // The child's ends become descriptors 0 to 4. Ours start above those, so that no dup2 undoes another.
    static constexpr int lowest_number = 10;

    Pipe() {
        std::array<int, 2> ends{};
        if (::pipe2(ends.data(), O_CLOEXEC) != 0)
            throw Error("cannot make a pipe: " + std::generic_category().message(errno));
        const Descriptor low_read(ends[0]), low_write(ends[1]);
        read = Descriptor(::fcntl(ends[0], F_DUPFD_CLOEXEC, lowest_number));
        write = Descriptor(::fcntl(ends[1], F_DUPFD_CLOEXEC, lowest_number));
    }
};

// The child runs in the process group of a guard, a shell that waits on a pipe which only we hold open. However we
// end, the pipe closes, and the guard kills the group.
struct Process::State {
    Pipe guard_input;
    Pipe input;  // we keep both ends, so that writing to a dead child raises no SIGPIPE
    Descriptor output, errors;
    pid_t guard = 0, child = 0;
    std::optional<int> status;
    std::string unsent, error_output;
    ReceivedLines received;
    bool closing_input = false;

    ~State() {
        if (guard != 0) ::kill(-guard, SIGKILL);
        if (child != 0 && !status) ::kill(child, SIGKILL);  // even if it has left the group
        if (child != 0 && !status) ::waitpid(child, nullptr, 0);
        if (guard != 0) ::waitpid(guard, nullptr, 0);
    }

    // Waits a few milliseconds at most. The child counts as ended only once all that it wrote has been read.
    void exchange() {
        if (closing_input && unsent.empty()) input.write = Descriptor();
        std::array<pollfd, 3> watched{{{output.get(), POLLIN, 0},
                                       {errors.get(), POLLIN, 0},
                                       {unsent.empty() ? -1 : input.write.get(), POLLOUT, 0}}};
        siginfo_t exit{};
        const bool exited = ::waitid(P_PID, child, &exit, WEXITED | WNOHANG | WNOWAIT) != 0 || exit.si_pid != 0;
        ::poll(watched.data(), watched.size(), exited ? 0 : output.get() < 0 ? 1 : 4);
        if (watched[0].revents != 0 && !read_some(output, received.text())) output = Descriptor();
        if (watched[1].revents != 0 && !read_some(errors, error_output)) errors = Descriptor();
        keep_end_of_errors(error_output);
        if (watched[2].revents != 0)
            unsent.erase(0, std::max<ssize_t>(::write(input.write.get(), unsent.data(), unsent.size()), 0));
        if (exited && watched[0].revents == 0 && watched[1].revents == 0) ::waitpid(child, &status.emplace(), 0);
    }
};

Process::Process(const std::vector<std::string>& command, Channel channel, const Settings& settings)
    : state_(std::make_unique<State>()) {
    State& s = *state_;
    Pipe output, errors;
    s.guard = spawn({"/bin/sh", "-c", "read never; kill -9 0"}, {}, {s.guard_input.read.get(), -1, -1}, 0);
    s.child = spawn(command, settings,
                    ends_for(channel, -1, s.input.read.get(), output.write.get(), errors.write.get()), s.guard);
    ::fcntl(s.input.write.get(), F_SETFL, O_NONBLOCK);
    s.output = std::move(output.read);
    s.errors = std::move(errors.read);
}

Process::~Process() = default;

void Process::send(std::string_view bytes) {
    state_->unsent += bytes;
}

void Process::close_input() {
    state_->closing_input = true;
}

std::optional<std::string> Process::receive(Clock::time_point deadline, const Progress* progress) {
    return await_line(*state_, deadline, progress);
}

bool Process::ended() const {
    return state_->status.has_value();
}

std::optional<int> Process::exit_status() const {
    return state_->status && WIFEXITED(*state_->status) ? std::optional(WEXITSTATUS(*state_->status)) : std::nullopt;
}

std::string Process::ending() const {
    const int status = state_->status.value();
    return WIFSIGNALED(status) ? fmt::format("died of \"{}\"", ::strsignal(WTERMSIG(status)))
                               : fmt::format("exited with status {}", WEXITSTATUS(status));
}

const std::string& Process::error_output() const {
    return state_->error_output;
}

}  // namespace segstep
