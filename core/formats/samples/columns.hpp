// Chooses the columns of x, y and time, by their names or by the user's options.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/formats/input/reading.hpp"

namespace segstep {

// The limit on the keys of a JSON record, and on the columns among which the ends of a segment are looked for.
inline constexpr std::size_t max_searched_names = 500;

enum class Role : std::uint8_t { other, x, y, time, path, vertex_index, button };

struct ColumnName {
    Role role = Role::other;
    bool geographic = false;
    std::string qualifier;                     // the other words, less units: "client" for clientX
    std::vector<std::string> qualifier_words;  // the same, one by one
    std::optional<TimeUnit> time_unit;
};

// By its words, split at punctuation and case changes.
ColumnName understand_name(std::string_view name);

// The columns of a table with a segment a row: x1, y1, x2 and y2, or start_x and so on.
std::optional<std::array<std::size_t, 4>> segment_columns(const std::vector<std::string>& names);

// A cell of a row of units, such as "px" or "(ms)".
bool is_unit(std::string_view cell);

// The top of a table.
struct Heading {
    std::vector<std::string> names;  // all empty if there is no header
    std::vector<std::vector<std::string>> first_rows;
    LineNumber line = 0;
    bool has_header = true;
    bool numbers_rows = false;  // in its first column, as pandas does
};

struct Columns {
    std::size_t x = 0;
    std::size_t y = 1;
    std::optional<std::size_t> t;
    std::optional<std::array<std::size_t, 2>> end;  // x and y of the other end, if each row is a segment
    std::vector<std::size_t> paths;                 // a change in any of them starts a path
    std::optional<std::size_t> vertex_index;        // QGIS counts each feature's vertices from 0
    std::optional<std::size_t> button;
    std::optional<TimeUnit> time_unit;
    bool time_is_a_guess = false;  // the third column of a table with no header
    bool geographic = false;
};

// Whether a column is x or y, by its name or because an option names it.
Role axis_of(std::string_view name, const ReadOptions& options);

// Only columns that are `eligible` are found by name; empty means all. Throws AmbiguousColumns.
Columns choose_columns(Reading& reading, const Heading& heading, const std::vector<bool>& eligible = {});

// As messages call it.
std::string column_label(const Heading& heading, std::size_t column);

}  // namespace segstep
