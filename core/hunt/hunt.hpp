// Asks a function or a method its own questions, and gives one failing pair for each cause.
#pragma once

#include <optional>
#include <vector>

#include "core/generator/pair_generator.hpp"
#include "core/judge/run.hpp"
#include "segstep/error.hpp"
#include "segstep/trace.hpp"

namespace segstep {

struct HuntOptions {
    double smallest = PairLimits().smallest;
    double largest = PairLimits().largest;
    std::uint64_t seed = 1;
    std::vector<Pair> own_pairs;
};

// A hunt's example of one cause.
struct Failure {
    Step step;  // shrunk, and with its diagnosis. For the cause `point` its verdict is right.
    std::string sentence;
    std::optional<RunLine> line;  // where to look
};

struct Hunt {
    std::vector<Failure> failures;  // the plainest first
    std::size_t pairs_tried = 0;
    std::string note;  // why there are no lines, if there are none
};

Hunt hunt(const Settings& settings, const HuntOptions& options, Progress* progress);

}  // namespace segstep
