// Asks a function or a method its own questions, and gives one failing pair for each cause.
#pragma once

#include <optional>
#include <vector>

#include "core/causes/evidence/evidence.hpp"
#include "core/generator/pair_generator.hpp"
#include "core/judge/run.hpp"
#include "core/source/patch.hpp"
#include "segstep/error.hpp"
#include "segstep/trace.hpp"

namespace segstep {

struct HuntOptions {
    double smallest = PairLimits().smallest;
    // If it is given, no pair has a larger coordinate. If not, experiments and own pairs may go beyond the usual limit.
    std::optional<double> largest;
    std::uint64_t seed = 1;
    std::vector<Pair> own_pairs;
    std::vector<ShapePair> own_shapes;
    ShapeKinds kinds = two_segments;  // for a built-in method. A function has its own.
    // Which rows get their line, which can take a debugger. Crashes count as serious here.
    enum class Lines : std::uint8_t { all, serious, none } lines = Lines::all;
};

// A hunt's example of one cause.
struct Failure {
    Step step;                    // shrunk, and with its diagnosis. For the cause `point` its verdict is right.
    std::string sentence;         // all its words: the verdict, the statistics and the advice
    std::optional<RunLine> line;  // where to look
    Severity severity = Severity::serious;  // of the gravest pair that was found with this cause
    Rate rate;
    std::vector<ChangedLines> fix;  // if one has been found
};

struct Hunt {
    std::vector<Failure> failures;  // the gravest first
    std::size_t pairs_tried = 0;
    std::size_t pairs_left_out = 0;  // as their sort had killed the function every time
    std::size_t deaths = 0;          // of the function's process
    bool is_finished = true;         // it is not if the function hung, or died too often
    std::string note;                // why there are no lines, if there are none
};

inline bool has_serious_failure(const Hunt& hunt) {
    return !hunt.failures.empty() && hunt.failures.front().severity == Severity::serious;
}

// The result depends on the function and the options alone.
Hunt hunt(const Settings& settings, const HuntOptions& options, Progress* progress);

}  // namespace segstep
