// Which of a text's numbers are points, and which points belong together.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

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
    bool is_a_tuple_a_line = false;  // and nothing else

    // The first thing that may hide a point: an expression, an ellipsis, or a list that is cut off.
    struct Doubt {
        LineNumber line;
        std::string cause;
    };
    std::optional<Doubt> doubt;

    [[nodiscard]] std::size_t point_count() const;
};

PointRuns find_point_runs(const Term& text);

}  // namespace segstep
