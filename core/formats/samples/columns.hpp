// Chooses the columns of x, y and time, by their names or by the user's options.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/formats/samples/column_names.hpp"

namespace segstep {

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
    std::optional<TimeScale> scale;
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
