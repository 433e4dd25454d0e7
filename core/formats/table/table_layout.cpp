// Finds a table's separator and its header, below any title.
#include "core/formats/table/tables.hpp"

#include <algorithm>
#include <array>

#include "core/formats/input/cells.hpp"
#include "core/formats/input/rows.hpp"
#include "core/formats/input/shape_cell.hpp"

namespace segstep {
namespace {

using Row = std::vector<std::string>;

// They are tried in this order. The comma comes late, since it may be a decimal mark.
constexpr std::string_view delimiters = "\t;|, ";

constexpr std::size_t sampled_rows = 50;  // from which the columns are chosen

struct Line {
    std::string_view text;
    LineNumber number;
    std::size_t start;
    std::size_t next;
    std::array<Row, delimiters.size()> cells;  // by each delimiter

    [[nodiscard]] const Row& split_by(char delimiter) const { return cells[delimiters.find(delimiter)]; }
};

Row split_line(std::string_view line, char delimiter) {
    const std::string terminated(line);
    RowSplitter splitter(delimiter);
    splitter.split(terminated);
    return {splitter.cells().begin(), splitter.cells().end()};
}

Row header_names(Row cells, char delimiter) {
    if (!cells.empty() && cells[0].starts_with('#') && cells[0].size() > 1) cells[0] = trimmed(cells[0].substr(1));
    if (delimiter != ' ') return cells;
    Row names;
    for (const std::string& word : cells) {
        if (!names.empty() && contains("([", word[0])) {
            names.back() += ' ' + word;  // Time (ms)
        } else if (word != "#" || !names.empty()) {
            names.push_back(word);
        }
    }
    return names;
}

bool holds_value(const std::string& cell) {
    return looks_like_number(cell) || looks_like_list(cell);
}

// jsPsych keeps all of a trial's samples in one cell.
bool holds_records(const std::string& cell) {
    return cell.starts_with('[') && contains(cell, '{');
}

// A line that names x and y. It is the header if numbers follow in those columns: titles speak of x and y too.
struct Candidate {
    std::size_t line;
    char delimiter;
    Row names;
    std::vector<Role> axes;

    [[nodiscard]] bool has(Role axis) const { return std::ranges::find(axes, axis) != axes.end(); }

    // Whether this is a title, such as "Positions x, y" above rows of three cells. A real header above rows of the
    // wrong width is an error instead.
    [[nodiscard]] bool is_prose_above(std::size_t row_width) const {
        if (row_width == names.size() || names_pairs(names)) return false;
        const auto is_time = [](const std::string& name) { return understand_name(name).role == Role::time; };
        if (delimiter == ' ') return names.size() > 3 && std::ranges::none_of(names, is_time);
        const auto qualifier = [&](Role axis) {
            return understand_name(names[std::ranges::find(axes, axis) - axes.begin()]).qualifier;
        };
        return names.size() < 4 && qualifier(Role::x) != qualifier(Role::y);
    }

    [[nodiscard]] bool fits(const Row& row) const {
        const auto has_value = [&](Role axis) {
            for (std::size_t i = 0; i < std::min(axes.size(), row.size()); ++i) {
                if (axes[i] == axis && holds_value(row[i])) return true;
            }
            return false;
        };
        return has_value(Role::x) && has_value(Role::y) && !is_prose_above(row.size());
    }
};

std::optional<Candidate> as_candidate(const Line& line, std::size_t index, char delimiter, const ReadOptions& options) {
    Candidate candidate{index, delimiter, header_names(line.split_by(delimiter), delimiter), {}};
    if (delimiter == ' ' && std::ranges::any_of(candidate.names, looks_like_number)) return std::nullopt;
    const bool pairs = names_pairs(candidate.names);
    for (const std::string& name : candidate.names) {
        const Role of_pair = same_word(name, "x1") ? Role::x : same_word(name, "y1") ? Role::y : Role::other;
        const bool is_name = !name.empty() && !is_digit(name[0]);
        candidate.axes.push_back(pairs ? of_pair : is_name ? axis_of(name, options) : Role::other);
    }
    if (const auto ends = segment_columns(candidate.names); ends && !pairs && options.x.empty()) {
        candidate.axes[(*ends)[0]] = Role::x;
        candidate.axes[(*ends)[1]] = Role::y;
    }
    if (!candidate.has(Role::x) || !candidate.has(Role::y)) return std::nullopt;
    return candidate;
}

class TableSearch {
public:
    TableSearch(std::string_view text, const ReadOptions& options) : text_(text), options_(options) {}

    std::optional<TableLayout> run() {
        std::string_view rest = text_;
        for (LineNumber number = 1;
             !rest.empty() && lines_.size() < max_title_lines && text_.size() - rest.size() < start_bytes; ++number) {
            const std::size_t start = text_.size() - rest.size();
            const std::string_view text = take_line(rest);
            if (text.find_first_not_of("\t;|, \"") == std::string_view::npos || text.starts_with("```")) continue;
            Line& line = lines_.emplace_back(Line{text, number, start, text_.size() - rest.size(), {}});
            for (std::size_t i = 0; i < delimiters.size(); ++i) {
                if (contains(text, delimiters[i])) line.cells[i] = split_line(text, delimiters[i]);
            }
            if (auto of_shapes = table_of_shapes()) return of_shapes;
            const auto header = std::find_if(candidates_.rbegin(), candidates_.rend(), [&](const Candidate& each) {
                return each.fits(line.split_by(each.delimiter));
            });
            if (header != candidates_.rend()) return below_header(header->line, header->delimiter);
            for (const char delimiter : delimiters) {
                auto candidate = as_candidate(line, lines_.size() - 1, delimiter, options_);
                if (!candidate) continue;
                candidates_.push_back(std::move(*candidate));
                break;
            }
        }
        return without_fitting_header();
    }

private:
    [[nodiscard]] std::optional<TableLayout> with_shapes_in(std::size_t index, char delimiter, std::string_view first,
                                                            std::string_view second) const {
        const auto place_in = [](const Row& names, std::string_view wanted) {
            const auto found =
                std::ranges::find_if(names, [&](const std::string& name) { return same_word(name, wanted); });
            return static_cast<std::size_t>(found - names.begin());
        };
        const Row names = header_names(lines_[index].split_by(delimiter), delimiter);
        if (std::max(place_in(names, first), place_in(names, second)) == names.size() || names_pairs(names) ||
            !options_.x.empty())
            return std::nullopt;
        TableLayout layout = below_header(index, delimiter);
        layout.shape_columns = {place_in(layout.heading.names, first), place_in(layout.heading.names, second)};
        return layout;
    }

    // Any table may have columns called a and b, so the newest line must hold a shape, and some line above it be its
    // header.
    [[nodiscard]] std::optional<TableLayout> table_of_shapes() const {
        for (const char delimiter : delimiters) {
            if (std::ranges::none_of(lines_.back().split_by(delimiter), starts_as_shape)) continue;
            for (std::size_t i = lines_.size() - 1; i-- > 0;) {
                if (auto layout = with_shapes_in(i, delimiter, "shape1", "shape2")) return layout;
                if (auto layout = with_shapes_in(i, delimiter, "a", "b")) return layout;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<TableLayout> without_fitting_header() const {
        for (const char delimiter : candidates_.empty() && !lines_.empty() ? delimiters : "") {
            if (auto layout = with_shapes_in(0, delimiter, "shape1", "shape2")) return layout;
        }
        auto by_rows = by_shape_of_rows();
        for (const Candidate& each : candidates_) {
            const bool is_prose = each.is_prose_above(by_rows ? by_rows->heading.names.size() : 0);
            if (!is_prose) return below_header(each.line, each.delimiter);
        }
        return by_rows ? by_rows : lacking_an_axis();
    }

    // Accepts a header that names only x or only y, so that the error can say which column is missing.
    [[nodiscard]] std::optional<TableLayout> lacking_an_axis() const {
        const auto is_axis = [&](const std::string& name) { return axis_of(name, options_) != Role::other; };
        for (const char delimiter : delimiters.substr(0, delimiters.find(' '))) {
            if (lines_.size() < 2 || std::ranges::none_of(lines_[0].split_by(delimiter), is_axis)) continue;
            if (std::ranges::any_of(lines_[1].split_by(delimiter), holds_value)) return below_header(0, delimiter);
        }
        return std::nullopt;
    }

    [[nodiscard]] static bool is_data(const Row& row) {
        return std::ranges::count_if(row, holds_value) >= 2 || std::ranges::any_of(row, holds_records);
    }

    // The rows start at the first line that holds numbers. The line above is a header if it is as wide.
    [[nodiscard]] std::optional<TableLayout> by_shape_of_rows() const {
        for (std::size_t i = 0; i < lines_.size(); ++i) {
            for (const char delimiter : delimiters) {
                const Row& row = lines_[i].split_by(delimiter);
                if (!is_data(row) || lines_[i].text.starts_with('#')) continue;
                if (delimiter == ' ' && !holds_value(row[0])) continue;                   // a title with numbers in it
                if (!holds_value(row[0]) && !is_as_wide_as_next(i, delimiter)) continue;  // screen,1920,1080
                if (delimiter == ',' && has_spaced_decimal_commas(lines_[i])) continue;
                return from_row(i, delimiter);
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool is_as_wide_as_next(std::size_t i, char delimiter) const {
        const Row& row = lines_[i].split_by(delimiter);
        return i + 1 == lines_.size() || lines_[i + 1].split_by(delimiter).size() == row.size() ||
               std::ranges::any_of(row, holds_records);
    }

    // 1,5 2,5
    [[nodiscard]] static bool has_spaced_decimal_commas(const Line& line) {
        const Row& words = line.split_by(' ');
        return words.size() > 1 && !contains(line.text, ", ") && !contains(line.text, " ,") &&
               std::ranges::all_of(words, looks_like_number);
    }

    [[nodiscard]] TableLayout from_row(std::size_t first, char delimiter) const {
        const std::size_t width = lines_[first].split_by(delimiter).size();
        const auto as_wide = [&](std::size_t i) {
            return header_names(lines_[i].split_by(delimiter), delimiter).size() == width;
        };
        const auto has_value = [&](std::size_t i) {
            return std::ranges::any_of(lines_[i].split_by(delimiter), holds_value);
        };
        // A first row with a fault in it is still a row, and gets its error.
        while (first > 0 && as_wide(first - 1) && has_value(first - 1) &&
               (delimiter != ' ' || holds_value(lines_[first - 1].split_by(' ')[0]))) {
            --first;
        }
        if (first > 0 && as_wide(first - 1) && is_header(first - 1, delimiter)) {
            return below_header(first - 1, delimiter);
        }
        if (std::ranges::any_of(lines_[first].split_by(delimiter), holds_records) && first > 0 && as_wide(0)) {
            return below_header(0, delimiter);
        }
        TableLayout layout{delimiter, {Row(width), {}, lines_[first].number, false}, lines_[first].start, first};
        const Row& top = lines_[first].split_by(delimiter);
        if (width > 2 && top[0].empty() && counts_from_zero({top.begin() + 1, top.end()})) {
            layout.heading.numbers_rows = true;
            layout.body = lines_[first].next;
        }
        sample_rows(layout);
        return layout;
    }

    // A title may be as wide as the rows by chance, in words or by a spreadsheet's padding.
    [[nodiscard]] bool is_header(std::size_t index, char delimiter) const {
        const Row names = header_names(lines_[index].split_by(delimiter), delimiter);
        if (std::all_of(names.begin() + 1, names.end(), [](const auto& name) { return name.empty(); })) return false;
        const auto is_short = [](const std::string& name) { return name.size() <= 2; };
        const auto has_role = [](const std::string& name) { return understand_name(name).role != Role::other; };
        return delimiter != ' ' || !options_.x.empty() || std::ranges::all_of(names, is_short) ||
               std::ranges::any_of(names, has_role);
    }

    [[nodiscard]] TableLayout below_header(std::size_t index, char delimiter) const {
        const Line& line = lines_[index];
        TableLayout layout{
            delimiter, {header_names(line.split_by(delimiter), delimiter), {}, line.number}, line.next, index};
        layout.names_axes = as_candidate(line, index, delimiter, options_).has_value();
        if (index + 1 < lines_.size()) {
            const Row& next = lines_[index + 1].split_by(delimiter);
            const auto unit_or_none = [](const std::string& cell) {
                return cell.empty() || cell == "-" || is_unit(cell);
            };
            if (!next.empty() && std::ranges::all_of(next, unit_or_none)) {
                layout.units = next;
                layout.body = lines_[index + 1].next;
            }
        }
        sample_rows(layout);
        if (has_row_names(layout.heading)) layout.heading.names.insert(layout.heading.names.begin(), "");
        return layout;
    }

    // R's write.table numbers its rows, and leaves that column out of the header.
    [[nodiscard]] static bool has_row_names(const Heading& heading) {
        for (std::size_t i = 0; i < heading.first_rows.size(); ++i) {
            const Row& row = heading.first_rows[i];
            if (row.size() != heading.names.size() + 1 || row[0] != std::to_string(i + 1) || row.back().empty()) {
                return false;
            }
        }
        return heading.first_rows.size() > 1;
    }

    // The first rows, and after them each row that is the first to fill some column.
    void sample_rows(TableLayout& layout) const {
        RowSplitter splitter(layout.delimiter);
        auto& rows = layout.heading.first_rows;
        std::vector<bool> filled(layout.heading.names.size());
        std::size_t unfilled = filled.size();
        for (std::size_t at = layout.body; at < text_.size() && at - layout.body < start_bytes;) {
            const auto extent = splitter.split(text_.substr(at));
            const Cells cells = splitter.cells();
            if (extent.bytes == 0) return;  // the reader of rows says why
            at += extent.bytes;
            const std::size_t unfilled_before = unfilled;
            for (std::size_t i = 0; i < std::min(cells.size(), filled.size()); ++i) {
                if (filled[i] || is_missing(cells[i]) || cells[i] == "[]") continue;
                filled[i] = true;
                --unfilled;
            }
            const bool wanted = rows.size() < sampled_rows || unfilled < unfilled_before;
            if (wanted && !is_blank(cells)) rows.emplace_back(cells.begin(), cells.end());
            if (rows.size() >= sampled_rows && unfilled == 0) return;
        }
    }

    std::string_view text_;
    const ReadOptions& options_;
    std::vector<Line> lines_;
    std::vector<Candidate> candidates_;
};

}  // namespace

bool names_pairs(const std::vector<std::string>& names) {
    return std::ranges::all_of(std::array{"x1", "y1", "x2", "y2", "u1", "v1", "u2", "v2"}, [&](const char* wanted) {
        return std::ranges::any_of(names, [&](const std::string& name) { return same_word(name, wanted); });
    });
}

bool counts_from_zero(const std::vector<std::string>& cells) {
    std::size_t next = 0;
    return std::ranges::all_of(cells, [&](const std::string& cell) { return cell == std::to_string(next++); });
}

std::optional<TableLayout> find_table(std::string_view text, const ReadOptions& options) {
    return TableSearch(text, options).run();
}

}  // namespace segstep
