// What a table's cell may hold: a number, a time, a list of numbers, or nothing.
#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/input/reading.hpp"
#include "core/system/from_chars.hpp"

namespace segstep {

// Empty, or a word for that, such as NA or null. NaN is a value, and a wrong one.
bool is_missing(std::string_view cell);

// With either decimal mark.
bool looks_like_number(std::string_view cell);
bool looks_like_list(std::string_view cell);

// The items of `[1, 2, 3]`, `1,2,,3`, `1;2;3`, `c(1, 2, 3)`, `[1. 2. 3.]` or `[np.float64(1), ...]`. False if a bracket
// is left open.
bool split_list(std::string_view cell, std::vector<std::string_view>& items);

// Rounded once, straight to that precision.
std::optional<double> parse_number(std::string_view text, Precision precision);

// Why `text`, in the column or field called `name`, is no finite number.
std::string not_a_coordinate(std::string_view name, std::string_view text);

// Reads the numbers of one table, which has decimal points or decimal commas but never both: in a mixture one of them
// separates thousands, and there is no telling which.
class NumberCells {
public:
    explicit NumberCells(Reading& reading, bool commas_separate_cells = true)
        : reading_(reading), commas_separate_cells_(commas_separate_cells) {}

    std::optional<double> read(std::string_view cell, LineNumber line, Precision precision = Precision::f64);
    double coordinate(std::string_view cell, std::string_view name, LineNumber line,
                      Precision precision = Precision::f64) {
        double value = 0;
        if (precision == Precision::f64 && read_plain(cell, line, value)) return value;
        return any_coordinate(cell, name, line, precision);
    }

    // The usual case, a finite double as from_chars takes it. Returning an optional here slows a table by a fifth.
    bool read_plain(std::string_view cell, LineNumber line, double& value) {
        const auto [end, error] = from_chars(cell.data(), cell.data() + cell.size(), value);
        if (error != std::errc() || end != cell.data() + cell.size() || !std::isfinite(value)) return false;
        if (point_.line == 0 && std::ranges::find(cell, '.') != cell.end()) saw_mark(point_, cell, line);
        return true;
    }

    // Throws if all the commas that were taken as decimal could as well separate thousands.
    void finish();

private:
    struct CellWithMark {
        std::string cell;
        LineNumber line = 0;
    };
    double any_coordinate(std::string_view cell, std::string_view name, LineNumber line, Precision precision);
    void saw_mark(CellWithMark& first, std::string_view cell, LineNumber line);

    Reading& reading_;
    bool commas_separate_cells_;
    CellWithMark point_;
    CellWithMark comma_;
    bool commas_may_group_ = true;
};

// Reads the times of one file: 2024-06-25T11:22:12.990+02:00 and its near spellings, 25.06.2024 11:22:12, or 11:22:12.
// A date in any other form, such as 1/2/2024, is not guessed at. It is fine for as long as it stays the same.
class ClockTimes {
public:
    std::optional<double> read(std::string_view text);

private:
    std::optional<std::string> unread_date_;
};

// Checks one column for 900 beside 1.050 or 1,050, where the mark is as likely to separate thousands as to be decimal.
class ThousandsCheck {
public:
    void see(std::string_view cell, LineNumber line) {
        if (!mark_is_decimal_) examine(cell, line);
    }
    // For a column such as milliseconds, in which 15.585 is ambiguous even with no 900 beside it.
    void expect_large() { has_large_values_ = true; }
    void finish(Reading& reading) const;  // throws unless some cell has shown the mark to be decimal

private:
    void examine(std::string_view cell, LineNumber line);

    bool mark_is_decimal_ = false;
    bool has_large_values_ = false;
    std::string grouped_;
    LineNumber line_ = 0;
};

}  // namespace segstep
