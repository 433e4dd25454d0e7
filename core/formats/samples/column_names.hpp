// What a column's name says about it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/input/path_builder.hpp"

namespace segstep {

enum class Role : std::uint8_t { other, x, y, time, path, vertex_index, button };

struct ColumnName {
    Role role = Role::other;
    bool geographic = false;
    std::string qualifier;                     // the other words, less units: "client" for clientX
    std::vector<std::string> qualifier_words;  // the same, one by one
    std::optional<TimeScale> scale;            // of a time
};

// By its words, split at punctuation and case changes.
ColumnName understand_name(std::string_view name);

// The columns of a table with a segment a row: x1, y1, x2 and y2, or start_x and so on.
std::optional<std::array<std::size_t, 4>> segment_columns(const std::vector<std::string>& names);

// A cell of a row of units, such as "px" or "(ms)".
bool is_unit(std::string_view cell);

}  // namespace segstep
