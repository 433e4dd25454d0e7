#include "core/formats/samples/samples.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace segstep {
namespace {

// What a remote desktop logs when it does not know where the pointer is.
constexpr Point unknown_position{65535, 65535};

// A double holds every whole number up to here, since this is below 2^53.
constexpr double largest_exact_id = 1e15;

// Python and MATLAB fill gaps with nan.
bool is_gap(std::string_view item) {
    return is_missing(item) || same_word(item, "nan");
}

}  // namespace

void Samples::use_columns(const Heading& heading, Columns columns) {
    columns_ = std::move(columns);
    presses_ = PressDetector(heading);
    x_label_ = column_label(heading, columns_.x);
    y_label_ = column_label(heading, columns_.y);
    if (columns_.t) t_label_ = column_label(heading, *columns_.t);
    if (const auto end = columns_.end)
        end_labels_ = {column_label(heading, (*end)[0]), column_label(heading, (*end)[1])};
    if (columns_.time_unit) paths_.set_time_unit(*columns_.time_unit);
    if (columns_.time_unit && columns_.time_unit != TimeUnit::s) thousands_[2].expect_large();
    if (!columns_.paths.empty()) path_label_ = column_label(heading, columns_.paths.back());
    if (columns_.geographic) reading_.set_geographic();
    if (columns_.time_is_a_guess) guessed_time_ = columns_.t;
    in_path_ = false;
}

void Samples::start_run(PathOrigin origin) {
    origin_ = std::move(origin);
    in_path_ = false;
}

Point Samples::read_point(std::string_view x, std::string_view y, LineNumber line) {
    return {numbers_.coordinate(x, x_label_, line), numbers_.coordinate(y, y_label_, line)};
}

double Samples::read_time(std::string_view cell, LineNumber line) {
    if (double time = 0; saw_number_ && numbers_.read_plain(cell, line, time)) return time;
    if (const auto time = numbers_.read(cell, line); time && std::isfinite(*time) && !saw_clock_) {
        saw_number_ = true;
        return *time;
    }
    if (const auto time = clock_.read(cell); time && !saw_number_) {
        saw_clock_ = true;
        paths_.set_time_unit(TimeUnit::ms);
        return *time;
    }
    if (columns_.time_is_a_guess) {
        guess_failed_ = true;
        return no_time;
    }
    reading_.fail_with_advice(
        line,
        fmt::format("{} is {}, but a time must be {}", t_label_, cell.empty() ? "empty" : in_quotes(cell),
                    saw_number_  ? "a finite number"
                    : saw_clock_ ? "like 2024-06-25 11:22:12.990"
                                 : "a finite number or like 2024-06-25 11:22:12.990"),
        "choose another column with --t, or --t none");
}

// A spreadsheet's merged cells give a path's name on its first row alone.
bool Samples::is_same_path(Cells cells) const {
    if (columns_.vertex_index && cell_at(cells, *columns_.vertex_index) == "0") return false;
    for (std::size_t i = 0; i < columns_.paths.size(); ++i) {
        const std::string_view cell = cell_at(cells, columns_.paths[i]);
        if (cell == path_cells_[i] || (cell.empty() && named_once_)) continue;
        const auto number = parse_number(cell);  // 1.0 and 1 name the same path
        if (!number || std::abs(*number) > largest_exact_id || number != parse_number(path_cells_[i])) return false;
    }
    return true;
}

std::string Samples::name_in(Cells cells) const {
    std::string name;
    for (const std::size_t column : columns_.paths) (name += name.empty() ? "" : " / ") += cell_at(cells, column);
    return name;
}

void Samples::add_segment(Cells cells, Point start, LineNumber line, std::uint32_t position) {
    const auto [x, y] = *columns_.end;
    const Point end{numbers_.coordinate(cell_at(cells, x), end_labels_[0], line),
                    numbers_.coordinate(cell_at(cells, y), end_labels_[1], line)};
    const bool joined = reading_.options.shape.value_or(PathShape::segments) != PathShape::segments;
    if (!joined || !in_path_ || !is_same_path(cells)) start_path(cells, line);
    paths_.add(start, no_time, position);
    paths_.add(end, no_time, position);
}

void Samples::start_path(Cells cells, LineNumber line) {
    path_cells_.clear();
    for (const std::size_t column : columns_.paths) path_cells_.emplace_back(cell_at(cells, column));
    if (rows_describe_trials) trial.start(cells);
    PathOrigin origin = origin_;
    origin.cells = trial.cells();
    if (!columns_.paths.empty()) origin.name = name_in(cells);
    if (origin.one_point_a_line) origin.place.line = line;
    paths_.start_path(std::move(origin));
    in_path_ = true;
    named_once_ = true;
}

void Samples::add_row(Cells cells, LineNumber line, std::uint32_t position) {
    const std::string_view x = cell_at(cells, columns_.x);
    const std::string_view y = cell_at(cells, columns_.y);
    const bool scrolls = columns_.button && same_word(cell_at(cells, *columns_.button), "scroll");
    if (scrolls || (is_gap(x) && is_gap(y))) return paths_.skip_sample();
    const Point point = read_point(x, y, line);
    if (columns_.end) return add_segment(cells, point, line, position);
    if (point == unknown_position && (columns_.t || columns_.button)) return paths_.skip_sample();
    const double time = columns_.t ? read_time(cell_at(cells, *columns_.t), line) : no_time;

    if (may_group_) {
        thousands_[0].see(x, line);
        thousands_[1].see(y, line);
        if (columns_.t) thousands_[2].see(cell_at(cells, *columns_.t), line);
    }

    const bool same_path = in_path_ && is_same_path(cells);
    if (!same_path || (paths_.runs_backwards(time) && !columns_.time_is_a_guess)) {
        if (same_path) ++restarts_;
        start_path(cells, line);
    } else if (named_once_ && !columns_.paths.empty()) {
        named_once_ = std::ranges::any_of(columns_.paths, [&](std::size_t i) { return cell_at(cells, i).empty(); });
    }
    paths_.add(point, time, position);
    if (presses_.is_press(cells)) paths_.add_press();
    if (rows_describe_trials) trial.add_row(cells);
}

void Samples::add_lists(PathOrigin origin, Cells xs, Cells ys, Cells times, LineNumber line,
                        const std::vector<bool>& presses) {
    if (xs.size() > max_points) reading_.input.fail(line, too_many_points);
    if (xs.size() != ys.size()) {
        reading_.input.fail(
            line, fmt::format("{} has {}, but {} has {}", x_label_, counted(xs.size(), "item"), y_label_, ys.size()));
    }
    if (columns_.t && !xs.empty() && times.size() != xs.size()) {
        reading_.fail_with_advice(
            line, fmt::format("{} has {}, but {} has {}", x_label_, counted(xs.size(), "item"), t_label_, times.size()),
            "choose another column with --t, or --t none");
    }
    origin.cells = trial.cells();
    paths_.start_path(std::move(origin));
    in_path_ = false;
    for (std::uint32_t i = 0; i < xs.size(); ++i) {
        if (is_gap(xs[i]) && is_gap(ys[i])) {
            paths_.skip_sample();
            continue;
        }
        const Point point = read_point(xs[i], ys[i], line);
        paths_.add(point, columns_.t ? read_time(times[i], line) : no_time, i + 1);
        if (i < presses.size() && presses[i]) paths_.add_press();
    }
}

void Samples::finish() {
    numbers_.finish();
    for (const ThousandsCheck& column : thousands_) column.finish(reading_);
    if (guessed_time_ && (guess_failed_ || paths_.time_ran_backwards())) {
        paths_.forget_times();
        reading_.note_guess({fmt::format("ignored column {}, which {}", *guessed_time_ + 1,
                                         guess_failed_ ? "is not all numbers" : "sometimes falls"),
                             "to take it as time, ", fmt::format("use --t {}", *guessed_time_ + 1)});
    } else if (guessed_time_) {
        reading_.note_guess({fmt::format("took column {} as time", *guessed_time_ + 1), "if not, ", "use --t none"});
    }
    reading_.note_count("started", restarts_, "new path", "where time runs backwards");
    if (paths_.dropped() > 0 && !path_label_.empty()) reading_.note("started a path at each change of " + path_label_);
    reading_.document.cell_names = trial.names();
    paths_.finish();
}

}  // namespace segstep
