#include "core/formats/input/rows.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <new>

#include "core/text/ascii.hpp"

namespace segstep {
namespace {

// The rules, fences and row counts that psql and Markdown put around a table count as comments too.
// A spreadsheet's #N/A or a colour such as #ff0000 starts a row, not a comment.
bool is_comment(Cells cells) {
    const std::string_view first = cells.front();
    if (!first.empty() && is_digit(first.back()) && first.front() != '#') return false;
    if (first.starts_with("```") || (cells.size() == 1 && first.ends_with(" rows)"))) return true;
    const auto is_rule = [](std::string_view cell) { return cell.find_first_not_of("-+:") == std::string_view::npos; };
    if (contains(cell_at(cells, first.empty() ? 1 : 0), "---") && std::ranges::all_of(cells, is_rule)) return true;
    return first.starts_with('#') && (first.size() == 1 || first[1] == ' ' || cells.size() == 1);
}

}  // namespace

bool is_blank(Cells cells) {
    return std::ranges::all_of(cells, &std::string_view::empty);
}

struct RowSplitter::Quoted {
    csv_parser parser{};
    std::string text;
    std::vector<std::size_t> ends;  // of each cell in `text`
    bool row_ended = false;

    static void on_cell(void* cell, std::size_t size, void* self) {
        auto& quoted = *static_cast<Quoted*>(self);
        if (quoted.ends.size() > max_columns) return;
        if (size > 0) quoted.text.append(static_cast<const char*>(cell), size);
        quoted.ends.push_back(quoted.text.size());
    }
    static void on_row(int /*terminator*/, void* self) { static_cast<Quoted*>(self)->row_ended = true; }

    bool feed(std::string_view piece) {
        if (csv_parse(&parser, piece.data(), piece.size(), on_cell, on_row, this) == piece.size()) return true;
        if (csv_error(&parser) != CSV_EPARSE) throw std::bad_alloc();
        return false;
    }
};

RowSplitter::RowSplitter(char delimiter)
    : delimiter_(delimiter),
      stops_(delimiter == ' ' ? " \t\n\r" : std::string{delimiter, '\n', '\r'}),
      quoted_(std::make_unique<Quoted>()) {
    csv_init(&quoted_->parser, 0);
    csv_set_delim(&quoted_->parser, delimiter);
    csv_set_blk_size(&quoted_->parser, 1U << 16);
}

RowSplitter::~RowSplitter() {
    csv_free(&quoted_->parser);
}

void RowSplitter::add(std::string_view cell) {
    if (delimiter_ != ' ' || !cell.empty()) cells_.emplace_back(cell.data(), cell.size());
}

RowSplitter::Extent RowSplitter::split(std::string_view text) {
    cells_.clear();
    for (std::size_t start = 0, end = 0;; start = ++end) {
        end += std::strcspn(text.data() + end, stops_.c_str());
        while (end < text.size() && text[end] == '\0') end += 1 + std::strcspn(text.data() + end + 1, stops_.c_str());
        const std::string_view cell = trimmed({text.data() + start, end - start});
        if (cell.starts_with('"')) return split_quoted(text);
        add(cell);
        if (cells_.size() > max_columns) return {0, 0, End::too_wide};
        if (end == text.size()) return {end, 0, End::text_end};
        if (text[end] == '\n') return {end + 1, 1, End::line_end};
        if (text[end] == '\r') return {end + (text.substr(end + 1, 1) == "\n" ? 2 : 1), 1, End::line_end};
    }
}

RowSplitter::Extent RowSplitter::split_quoted(std::string_view text) {
    Quoted& quoted = *quoted_;
    csv_set_opts(&quoted.parser, 0);
    csv_fini(&quoted.parser, nullptr, nullptr, nullptr);
    quoted.text.clear();
    quoted.ends.clear();
    quoted.row_ended = false;

    Extent extent{0, 0, End::open_quote};
    for (std::string_view rest = text; !rest.empty() && !quoted.row_ended;) {
        const std::string_view line = take_line(rest);
        if (!quoted.feed(line) || !quoted.feed("\n")) return {0, 0, End::stray_quote};
        if (quoted.ends.size() > max_columns) return {0, 0, End::too_wide};
        extent.bytes = text.size() - rest.size();
        const bool has_line_end = line.data() + line.size() != rest.data();
        extent.lines += has_line_end ? 1 : 0;
        if (quoted.row_ended) extent.end = has_line_end ? End::line_end : End::text_end;
        // A quote that was never meant to open a cell would otherwise swallow rows up to the next quote.
        csv_set_opts(&quoted.parser, CSV_STRICT);
    }
    cells_.clear();
    std::size_t start = 0;
    for (const std::size_t end : quoted.ends) {
        add(trimmed(std::string_view(quoted.text).substr(start, end - start)));
        start = end;
    }
    return extent;
}

bool Rows::next() {
    using End = RowSplitter::End;
    while (!at_last_) {
        const std::string_view rest = input_.rest();
        RowSplitter::Extent row = splitter_.split(rest);
        line_ = input_.line();
        if (row.end == End::stray_quote) input_.fail(line_, "a quote opens a cell and does not close it");
        if (row.end == End::too_wide) input_.fail(line_, "more than the limit of 100,000 cells in a row");
        if (row.bytes == rest.size() && !(row.end == End::line_end && rest.ends_with('\n'))) {
            if (input_.read_more()) continue;
            row = splitter_.split(input_.rest());  // the text may have moved
        }
        at_last_ = row.end != End::line_end;
        open_quote_ = row.end == End::open_quote;
        if (!at_last_) input_.pass(row.bytes, row.lines);
        if (open_quote_) return true;
        if (is_blank(cells())) continue;
        if (!is_comment(cells())) return true;
        ++comments_;
    }
    return false;
}

void Rows::check_slowly(std::size_t columns) const {
    if (open_quote_) input_.fail(line_, "a quote opens a cell and does not close it");
    if (is_blank(cells().subspan(columns))) return;
    input_.fail(line_, fmt::format("the row has {} cells, but the table has {} columns; a cell that holds the "
                                   "separator, such as a decimal comma or a list, needs quotes",
                                   cells().size(), columns));
}

}  // namespace segstep
