// Asks a function or a method its own questions, and gives one failing pair for each cause.
#pragma once

#include <optional>
#include <vector>

#include "core/judge/run.hpp"
#include "segstep/error.hpp"
#include "segstep/trace.hpp"

namespace segstep {

struct HuntOptions {
    double smallest = 1e-6;  // of the sizes tried
    double largest = 1e5;
    std::uint64_t seed = 1;
    std::vector<Pair> own_pairs;
};

struct Catch {
    Step step;  // shrunk, and with its diagnosis. For the cause `point` its verdict is right.
    std::string sentence;
    std::optional<RunLine> line;  // where to look
};

struct Hunt {
    std::vector<Catch> catches;  // the plainest first
    std::size_t pairs_tried = 0;
    std::string note;  // why there are no lines, if there are none
};

Hunt hunt(const Settings& settings, const HuntOptions& options, Progress* progress);

// What a hunt takes from a file: pairs that meet or lie close, evenly thinned to some thousands.
std::vector<Pair> pairs_to_hunt(const Document& document, Progress* progress);

}  // namespace segstep
