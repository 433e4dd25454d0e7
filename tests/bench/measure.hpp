// Time and memory, and the table that they go into.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace segstep::bench {

enum class Clock : std::uint8_t { cpu, wall };  // CPU time is over all threads

// The least time that each job took. The jobs take turns, so that they meet the same noise.
std::vector<double> best_seconds(const std::vector<std::function<void()>>& jobs, int least_rounds = 5,
                                 Clock clock = Clock::cpu);

// How far the work raises the peak of resident memory. It runs in a process of its own.
double added_mebibytes(const std::function<void()>& work);

// What a program printed.
std::string output_of(const std::vector<std::string>& command);

std::filesystem::path program_beside_this(const std::string& name);

struct Target {
    enum class Kind : std::uint8_t { none, at_least, at_most };
    Kind kind = Kind::none;
    double ratio = 0;
};

inline Target at_least(double ratio) {
    return {Target::Kind::at_least, ratio};
}
inline Target at_most(double ratio) {
    return {Target::Kind::at_most, ratio};
}

void print_header();
void print_row(const std::string& work, const std::string& ours, const std::string& against, double ratio,
               Target target = {});

std::string as_time(double seconds);
std::string as_rate(double count, double seconds);
std::string as_memory(double mebibytes);

// A figure means nothing if the answer is wrong. Throws unless `agree`.
void require_agreement(bool agree, const std::string& work);

}  // namespace segstep::bench
