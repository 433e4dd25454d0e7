#include "core/formats/table/tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/formats/json/json_paths.hpp"
#include "core/formats/samples/samples.hpp"

namespace segstep {
namespace {

bool is_from_psychopy(const Heading& heading) {
    return std::ranges::any_of(heading.names, [](std::string_view name) {
        const std::string_view last_part = name.substr(name.rfind('.') + 1);
        return same_word(name, "psychopyVersion") || same_word(name, "expName") ||
               (last_part != name && is_one_of(last_part, {"thisN", "thisRepN", "thisTrialN", "leftButton"}));
    });
}

template <class Predicate>
std::vector<bool> columns_that_hold(const Heading& heading, Predicate holds) {
    std::vector<bool> found(heading.names.size());
    for (const auto& row : heading.first_rows) {
        for (std::size_t i = 0; i < std::min(row.size(), found.size()); ++i) found[i] = found[i] || holds(row[i]);
    }
    return found;
}

// Lists in other columns, such as the keys that were pressed, do not make a table of points one of trials.
bool is_of_trials(const Heading& heading, const std::vector<bool>& lists, const ReadOptions& options) {
    bool has_plain_x = false;
    for (std::size_t i = 0; i < lists.size(); ++i) {
        const bool is_x = options.x.empty()
                              ? axis_of(heading.names[i], options) == Role::x
                              : same_word(heading.names[i], options.x) || std::to_string(i + 1) == options.x;
        if (is_x && lists[i]) return true;
        has_plain_x = has_plain_x || is_x;
    }
    return !has_plain_x && std::ranges::count(lists, true) >= 2;
}

class TableReader {
public:
    TableReader(Reading& reading, const TableLayout& layout)
        : reading_(reading),
          layout_(layout),
          heading_(layout.heading),
          rows_(reading.input, layout.delimiter),
          samples_(reading, layout.delimiter == ',') {}

    void read() {
        const std::vector<bool> lists = columns_that_hold(heading_, looks_like_list);
        // Lists without quotes fall apart into too many cells, which is the error to give.
        const bool too_wide = !heading_.first_rows.empty() && heading_.first_rows[0].size() > lists.size() &&
                              !heading_.first_rows[0].back().empty();
        if (!too_wide && is_of_trials(heading_, lists, reading_.options)) {
            read_trials(lists);
        } else if (const auto column = column_of_records()) {
            read_records(*column);
        } else {
            read_points();
        }
        if (is_from_psychopy(heading_)) reading_.document.y_up = true;
        reading_.note_count("skipped", rows_.comments(), "comment line");
        reading_.note_count("started a new path at", repeated_headers_, "repeated header");
        samples_.finish();
    }

private:
    void choose(const std::vector<bool>& eligible) {
        Columns columns = choose_columns(reading_, heading_, eligible);
        if (columns.t && !columns.time_unit && *columns.t < layout_.units.size()) {
            columns.time_unit = understand_name(layout_.units[*columns.t]).time_unit;
        }
        samples_.use_columns(heading_, std::move(columns));
    }

    // Files that were joined end to end repeat their header.
    bool next_row(std::size_t column) {
        while (rows_.next()) {
            rows_.check(heading_.names.size());
            if (!heading_.has_header || !repeats_header(column)) return true;
            ++repeated_headers_;
            samples_.start_run({.one_point_a_line = true});
        }
        return false;
    }

    [[nodiscard]] bool repeats_header(std::size_t column) const {
        std::string_view cell = cell_at(rows_.cells(), column);
        if (cell.starts_with(byte_order_mark)) cell.remove_prefix(byte_order_mark.size());
        return !cell.empty() && cell == heading_.names[column];
    }

    // Keeps every column except the samples themselves and those that already make up the path's name.
    void keep_trial_cells(const std::vector<bool>& lists) {
        const Columns& columns = samples_.columns();
        samples_.trial = TrialCells(heading_);
        for (std::size_t i = 0; i < heading_.names.size(); ++i) {
            const bool is_sample = lists.empty() ? i == columns.x || i == columns.y || i == columns.t : lists[i];
            if (is_sample || std::ranges::count(columns.paths, i) > 0) samples_.trial.leave_out(i);
        }
    }

    // PsychoPy has a list of 0 and 1 for each button.
    [[nodiscard]] std::vector<bool> presses_in(const std::vector<std::size_t>& button_columns,
                                               std::size_t samples) const {
        std::vector<bool> presses(samples);
        std::vector<std::string_view> items;
        for (const std::size_t column : button_columns) {
            if (!split_list(cell_at(rows_.cells(), column), items) || items.size() != samples) continue;
            for (std::size_t i = 0; i < samples; ++i)
                presses[i] = presses[i] || (is_button_down(items[i]) && (i == 0 || !is_button_down(items[i - 1])));
        }
        return presses;
    }

    void read_points() {
        choose({});
        if (!heading_.has_header && !heading_.first_rows.empty() && counts_from_zero(heading_.first_rows[0])) {
            reading_.note("took the first row as a point (if it is pandas's header, save with header=False)");
        }
        Input& input = reading_.input;
        refuse_too_many_points(input, [](char before, char c) {
            return ((before == '\n') | (before == '\r')) & (c != '\n') & (c != '\r');
        });
        const std::string_view start = input.start();
        const std::uint64_t rows_expected = (count_line_ends(start) + 1) * input.size() / (start.size() + 1);
        samples_.paths().reserve(rows_expected + rows_expected / 8);

        const Columns& columns = samples_.columns();
        // With spaces for separators, nothing shows which cell a short row lacks.
        const bool needs_all = layout_.delimiter == ' ' && heading_.has_header;
        const std::size_t needed = needs_all ? heading_.names.size() : std::max(columns.x, columns.y) + 1;
        samples_.rows_describe_trials = !columns.paths.empty() && !columns.end;
        if (samples_.rows_describe_trials) keep_trial_cells({});
        samples_.start_run({.one_point_a_line = true});
        while (next_row(columns.x)) {
            if (rows_.cells().size() < needed) {
                input.fail(rows_.line(), fmt::format("the row has {}, but the table has {} columns",
                                                     counted(rows_.cells().size(), "cell"), heading_.names.size()));
            }
            samples_.add_row(rows_.cells(), rows_.line(), rows_.line());
        }
    }

    void read_list(std::size_t column, std::vector<std::string_view>& items) const {
        const std::string_view cell = cell_at(rows_.cells(), column);
        if (split_list(is_missing(cell) ? "" : cell, items)) return;
        reading_.input.fail(rows_.line(), fmt::format("the list in {} has no closing bracket; a spreadsheet cuts cells "
                                                      "off at 32,767 characters",
                                                      column_label(heading_, column)));
    }

    // Counts the numbers that end in one column.
    void refuse_too_many_items(std::size_t wanted) {
        std::size_t column = 0;
        bool quoted = false;
        refuse_too_many_points(reading_.input, [&](char before, char c) {
            const bool ends_item = column == wanted && is_digit(before) && (c == ',' || c == ']' || c == '"');
            if (c == '"') quoted = !quoted;
            if (!quoted) column = c == '\n' || c == '\r' ? 0 : c == layout_.delimiter ? column + 1 : column;
            return ends_item;
        });
    }

    void read_trials(const std::vector<bool>& lists) {
        reading_.document.kind = FileKind::trials;
        choose(lists);
        const Columns& columns = samples_.columns();
        refuse_too_many_items(columns.x);
        keep_trial_cells(lists);
        const PressDetector buttons(heading_);
        std::vector<std::string_view> xs;
        std::vector<std::string_view> ys;
        std::vector<std::string_view> times;
        while (next_row(columns.x)) {
            read_list(columns.x, xs);
            read_list(columns.y, ys);
            if (columns.t) read_list(*columns.t, times);
            samples_.trial.start(rows_.cells());
            samples_.add_lists({samples_.name_in(rows_.cells()), {.line = rows_.line()}}, xs, ys, times, rows_.line(),
                               presses_in(buttons.button_columns(), xs.size()));
        }
    }

    // jsPsych's mouse_tracking_data, a JSON array of {x, y, t} in one cell.
    [[nodiscard]] std::optional<std::size_t> column_of_records() const {
        const auto is_x = [&](const std::string& name) { return axis_of(name, reading_.options) == Role::x; };
        if (std::ranges::any_of(heading_.names, is_x)) return std::nullopt;
        const std::vector<bool> found = columns_that_hold(heading_, holds_json_points);
        const auto first = std::ranges::find(found, true);
        return first == found.end() ? std::nullopt : std::optional<std::size_t>(first - found.begin());
    }

    void read_records(std::size_t column) {
        reading_.document.kind = FileKind::trials;
        reading_.note(fmt::format("took points from {}", column_label(heading_, column)));
        JsonTree tree(reading_.input);
        JsonPaths paths(reading_, samples_);
        std::uint64_t empty_rows = 0;
        keep_trial_cells(columns_that_hold(heading_, holds_json_points));
        while (next_row(column)) {
            const std::string_view cell = cell_at(rows_.cells(), column);
            if (is_missing(cell)) {
                ++empty_rows;
            } else {
                samples_.trial.start(rows_.cells());
                paths.add(tree.parse(cell, rows_.line()));
            }
        }
        reading_.note_count("skipped", empty_rows, "row", "with no points");
    }

    Reading& reading_;
    const TableLayout& layout_;
    const Heading& heading_;
    Rows rows_;
    Samples samples_;
    std::uint64_t repeated_headers_ = 0;
};

}  // namespace

void read_table(Reading& reading, const TableLayout& layout) {
    TableReader(reading, layout).read();
}

}  // namespace segstep
