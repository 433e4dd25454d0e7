// Rows of values, written as they come: an aligned table, CSV, or one JSON object a line.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/query/fields.hpp"
#include "core/report/report.hpp"

namespace segstep {

struct Column {
    // How a table shows the column. CSV and JSON always give every digit.
    enum class Style : std::uint8_t { number, exact, text };

    std::string name;
    Style style = Style::number;
    std::size_t room = 0;  // the width to leave in a table that has to start before all its rows are known
};

inline constexpr std::size_t widest_short_number = 12;  // -1.23457e+06
inline constexpr std::size_t usual_exact_number = 19;   // -123.45678901234567

using Row = std::vector<Value>;

std::string json_object(std::span<const Column> columns, const Row& row);

class RowWriter {
public:
    static constexpr std::size_t usual_lookahead = 1000;

    // A table holds back `lookahead` rows to find its widths. Throws Error unless the format is table, csv or json.
    RowWriter(std::vector<Column> columns, Format format, Sink sink, std::size_t lookahead = usual_lookahead);

    void write(const Row& row);
    void finish();  // writes the rows that are held back

private:
    void add_to_table(const Row& row);

    std::vector<Column> columns_;
    Format format_;
    Sink sink_;
    std::size_t lookahead_;
    std::vector<std::string> json_keys_;
    std::vector<std::size_t> widths_;
    std::vector<std::vector<std::string>> held_;
    std::string line_;
};

void write_row(std::vector<Column> columns, const Row& row, Format format, const Sink& sink);

inline constexpr std::size_t paragraph_width = 80;

// Breaks a paragraph into lines that fit a terminal, and ends it with a newline.
std::string wrapped(std::string_view paragraph, std::size_t indent = 0);

}  // namespace segstep
