// Tables of points, and tables of one trial a row.
#pragma once

#include <array>
#include <optional>

#include "core/formats/samples/columns.hpp"

namespace segstep {

inline constexpr std::size_t max_title_lines = 200;

struct TableLayout {
    char delimiter = ',';
    Heading heading;
    std::size_t body = 0;                                       // where the rows start in the text
    std::size_t title_lines = 0;                                // that are not blank
    std::vector<std::string> units;                             // from a row of them below the header
    bool names_axes = false;                                    // the header says which columns are x and y
    std::optional<std::array<std::size_t, 2>> shape_columns{};  // of a log or a list of pairs of shapes
};

// `text` is the start of a file. Lines are tried one by one, so that nothing in a title can affect the rows.
std::optional<TableLayout> find_table(std::string_view text, const ReadOptions& options);

// 0, 1, 2, as pandas heads the columns of an array.
bool counts_from_zero(const std::vector<std::string>& cells);

// Whether a header has all of x1..v2.
bool names_pairs(const std::vector<std::string>& names);

// The input must stand at the table's first row.
void read_table(Reading& reading, const TableLayout& layout);

}  // namespace segstep
