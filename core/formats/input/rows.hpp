// Splits delimited text into rows of cells.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/input/input.hpp"

namespace segstep {

inline constexpr std::size_t max_columns = 100'000;

using Cells = std::span<const std::string_view>;

// A row may stop short of its last columns.
inline std::string_view cell_at(Cells cells, std::size_t column) {
    return column < cells.size() ? cells[column] : std::string_view();
}

bool is_blank(Cells cells);

// Rows with a quoted cell go to libcsv. The others are split in place, which is several times as fast.
class RowSplitter {
public:
    explicit RowSplitter(char delimiter);  // a space stands for any run of spaces and tabs
    ~RowSplitter();

    enum class End : std::uint8_t { line_end, text_end, open_quote, stray_quote, too_wide };
    struct Extent {
        std::size_t bytes;
        LineNumber lines;
        End end;
    };

    // Splits the first row of `text`, which a NUL must follow in memory. Cells lose their quotes and outer spaces.
    Extent split(std::string_view text);
    [[nodiscard]] Cells cells() const { return cells_; }

private:
    struct Quoted;
    Extent split_quoted(std::string_view text);
    void add(std::string_view cell);

    char delimiter_;
    std::string stops_;
    std::vector<std::string_view> cells_;
    std::unique_ptr<Quoted> quoted_;
};

// The rows of an input, less those that are blank or comments.
class Rows {
public:
    Rows(Input& input, char delimiter) : input_(input), splitter_(delimiter) {}

    // Moves to the next row, or returns false. A last row with no line end is not passed in the input, so it is given
    // again after each call to rewind_last().
    bool next();
    void rewind_last() { at_last_ = false; }

    [[nodiscard]] Cells cells() const { return splitter_.cells(); }
    [[nodiscard]] LineNumber line() const { return line_; }
    [[nodiscard]] bool lacks_line_end() const { return at_last_; }
    [[nodiscard]] bool has_open_quote() const { return open_quote_; }
    [[nodiscard]] std::uint64_t comments() const { return comments_; }

    // Throws if a quote is left open, or the row has cells beyond its columns.
    void check(std::size_t columns) const {
        if (open_quote_ || cells().size() > columns) check_slowly(columns);
    }

private:
    void check_slowly(std::size_t columns) const;

    Input& input_;
    RowSplitter splitter_;
    LineNumber line_ = 0;
    bool at_last_ = false;
    bool open_quote_ = false;
    std::uint64_t comments_ = 0;
};

}  // namespace segstep
