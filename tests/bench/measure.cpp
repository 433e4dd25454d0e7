// The benchmark reads Linux's accounts of time and memory.
#include "tests/bench/measure.hpp"

#include <fmt/format.h>
#include <malloc.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <limits>
#include <stdexcept>

namespace segstep::bench {
namespace {

// Of this process, and of the children that it has waited for.
double cpu_seconds() {
    timespec own{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &own);
    rusage children{};
    getrusage(RUSAGE_CHILDREN, &children);
    return static_cast<double>(own.tv_sec + children.ru_utime.tv_sec + children.ru_stime.tv_sec) +
           1e-9 * static_cast<double>(own.tv_nsec) +
           1e-6 * static_cast<double>(children.ru_utime.tv_usec + children.ru_stime.tv_usec);
}

double wall_seconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double peak_mebibytes() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    double kibibytes = 0;
    if (!(status >> kibibytes)) throw std::runtime_error("cannot read /proc/self/status");
    return kibibytes / 1024;
}

// What `work` prints in a child process.
std::string output_of_child(const std::string& name, const std::function<void()>& work) {
    std::array<int, 2> ends{};
    if (std::fflush(stdout) != 0 || pipe(ends.data()) != 0) throw std::runtime_error("cannot start " + name);
    const pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        work();
        _exit(std::fflush(stdout) == 0 ? 0 : 1);
    }
    close(ends[1]);
    std::string output;
    std::array<char, 256> buffer{};
    for (ssize_t count = 0; (count = read(ends[0], buffer.data(), buffer.size())) > 0;)
        output.append(buffer.data(), count);
    close(ends[0]);
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) throw std::runtime_error(name + " failed");
    return output;
}

}  // namespace

std::vector<double> best_seconds(const std::vector<std::function<void()>>& jobs, int least_rounds, Clock clock) {
    const auto now = clock == Clock::cpu ? cpu_seconds : wall_seconds;
    std::vector<double> best(jobs.size(), std::numeric_limits<double>::infinity());
    std::vector<int> repeats(jobs.size(), 1);
    const double begin = now();
    for (int round = 0; round < least_rounds || now() - begin < 0.3; ++round) {
        for (std::size_t i = 0; i < jobs.size(); ++i) {
            const double start = now();
            for (int repeat = 0; repeat < repeats[i]; ++repeat) jobs[i]();
            const double seconds = now() - start;
            best[i] = std::min(best[i], seconds / repeats[i]);
            if (seconds < 2e-4) repeats[i] *= 2;  // reading the clock takes a microsecond
        }
    }
    return best;
}

double added_mebibytes(const std::function<void()>& work) {
    malloc_trim(0);  // or the work could reuse freed pages unseen
    return std::stod(output_of_child("a measurement of memory", [&] {
        const double before = peak_mebibytes();
        work();
        fmt::print("{}", peak_mebibytes() - before);
    }));
}

std::string output_of(const std::vector<std::string>& command) {
    return output_of_child(command.front(), [&] {
        std::vector<std::string> words = command;
        std::vector<char*> arguments(words.size() + 1);
        std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
        execv(arguments.front(), arguments.data());
        _exit(1);
    });
}

std::filesystem::path program_beside_this(const std::string& name) {
    return std::filesystem::read_symlink("/proc/self/exe").replace_filename(name);
}

void print_header() {
    fmt::print("| work | segstep | against | ratio | target | |\n|---|---|---|---|---|---|\n");
}

void print_row(const std::string& work, const std::string& ours, const std::string& against, double ratio,
               Target target) {
    std::string judgement = " | ";
    if (target.kind != Target::Kind::none) {
        const bool least = target.kind == Target::Kind::at_least;
        const bool met = least ? ratio >= target.ratio : ratio <= target.ratio;
        judgement = fmt::format("{} {} | {}", least ? "≥" : "≤", target.ratio, met ? "met" : "**not met**");
    }
    fmt::print("| {} | {} | {} | {:.2f} | {} |\n", work, ours, against, ratio, judgement);
    if (std::fflush(stdout) != 0) throw std::runtime_error("cannot write the table");
}

std::string as_time(double seconds) {
    if (seconds < 0.999e-6) return fmt::format("{:.3g} ns", seconds * 1e9);
    if (seconds < 0.999e-3) return fmt::format("{:.3g} µs", seconds * 1e6);
    return seconds < 0.999 ? fmt::format("{:.3g} ms", seconds * 1e3) : fmt::format("{:.3g} s", seconds);
}

std::string as_rate(double count, double seconds) {
    return fmt::format("{:.0f} M/s", count / seconds / 1e6);
}

std::string as_memory(double mebibytes) {
    return fmt::format("{:.0f} MiB", mebibytes);
}

void require_agreement(bool agree, const std::string& work) {
    if (!agree) throw std::runtime_error("the answers differ: " + work);
}

}  // namespace segstep::bench
