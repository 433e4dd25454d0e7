// Coordinates as they stand in source code or a program's output.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/formats/input/reading.hpp"
#include "core/formats/literal/brackets.hpp"

namespace segstep {

// Its terms are those of the parsed text.
struct WrittenPoint {
    std::array<const Term*, 3> axes{};  // the last may be null
    std::string_view name;              // of its type or constructor
    char bracket = '\0';
    bool appended = false;  // by a call such as add or lineTo
    bool starts_path = false;

    [[nodiscard]] LineNumber line() const { return axes[0]->line; }
};

using PointRun = std::vector<WrittenPoint>;

struct PointRuns {
    std::vector<PointRun> runs;  // in the order of the text
    std::uint64_t other_numbers = 0;
    bool has_one_tuple_per_line = false;  // and nothing else

    // The first thing that may hide a point: an expression, an ellipsis, or a list that is cut off.
    struct Problem {
        LineNumber line;
        std::string cause;
    };
    std::optional<Problem> problem;

    [[nodiscard]] std::size_t point_count() const;
};

PointRuns find_point_runs(const Term& text);

// Whether points in brackets or with labels make up most of the numbers at the start of a text.
bool holds_literals(std::string_view start);

// Whether a whole text is numbers that no table of points would hold: eight on one or two lines, `x,y x,y x,y`, or
// what `shape` can only mean.
bool holds_bare_coordinates(std::string_view text, std::optional<PathShape> shape);

void read_literals(Reading& reading);

}  // namespace segstep
