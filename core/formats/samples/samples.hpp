// Turns samples into paths, whether they come as a table's rows, the items of its lists, or JSON records.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/formats/input/cells.hpp"
#include "core/formats/input/path_builder.hpp"
#include "core/formats/input/rows.hpp"
#include "core/formats/samples/columns.hpp"

namespace segstep {

// A press is a word such as Pressed or mousedown in a column of events, or a column of buttons that leaves 0.
class PressDetector {
public:
    PressDetector() = default;
    explicit PressDetector(const Heading& heading);

    [[nodiscard]] const std::vector<std::size_t>& button_columns() const { return buttons_; }
    bool is_press(Cells row) { return !(events_.empty() && buttons_.empty()) && find_press(row); }

private:
    bool find_press(Cells row);

    std::vector<std::size_t> events_, buttons_;
    std::vector<bool> down_;
};

bool is_button_down(std::string_view cell);

// The columns that hold one short value for a whole path, such as its subject or condition.
class TrialCells {
public:
    TrialCells() = default;
    explicit TrialCells(const Heading& heading);

    void leave_out(std::size_t column);
    void start(Cells row);
    void add_row(Cells row);  // a column that changes within a path is left out

    [[nodiscard]] const std::vector<std::string>& cells() const { return cells_; }
    [[nodiscard]] std::vector<std::string> names() const;  // less those that were always empty

private:
    std::vector<std::string> names_, cells_;
    std::vector<bool> filled_;
};

class Samples {
public:
    explicit Samples(Reading& reading, bool commas_separate_cells = true)
        : reading_(reading),
          paths_(reading, reading.options.shape),
          numbers_(reading, commas_separate_cells),
          may_group_(!commas_separate_cells) {}

    void use_columns(const Heading& heading, Columns columns);
    [[nodiscard]] const Columns& columns() const { return columns_; }
    [[nodiscard]] PathBuilder& paths() { return paths_; }

    // The rows that follow belong to a new path. Their positions are lines or vertices, as `origin` says.
    void start_run(PathOrigin origin);

    // A change in a path column, or time running backwards, starts a new path.
    void add_row(Cells cells, LineNumber line, std::uint32_t position);

    // One whole path, from a list of x, of y, and of times or none.
    void add_lists(PathOrigin origin, Cells xs, Cells ys, Cells times, LineNumber line,
                   const std::vector<bool>& presses = {});

    // Set by a table. Where a row is a whole trial, the table starts it; otherwise `add_row` does.
    TrialCells trial;
    bool rows_describe_trials = false;

    // The cells of the path columns, as a path's name.
    [[nodiscard]] std::string name_in(Cells cells) const;

    void finish();

private:
    [[nodiscard]] bool is_same_path(Cells cells) const;
    void start_path(Cells cells, LineNumber line);
    void add_segment(Cells cells, Point start, LineNumber line, std::uint32_t position);
    Point read_point(std::string_view x, std::string_view y, LineNumber line);
    double read_time(std::string_view cell, LineNumber line);

    Reading& reading_;
    PathBuilder paths_;
    NumberCells numbers_;
    bool may_group_;  // where commas do not separate cells, either mark may separate thousands
    std::array<ThousandsCheck, 3> thousands_;
    ClockTimes clock_;

    Columns columns_;
    PressDetector presses_;
    std::string x_label_;
    std::string y_label_;
    std::string t_label_;
    std::array<std::string, 2> end_labels_;
    std::string path_label_;

    PathOrigin origin_;
    bool in_path_ = false;
    std::vector<std::string> path_cells_;
    bool named_once_ = false;                  // no row since the path's first has repeated its name
    std::optional<std::size_t> guessed_time_;  // a column
    bool guess_failed_ = false;
    bool saw_clock_ = false;
    bool saw_number_ = false;
    std::uint64_t restarts_ = 0;
};

}  // namespace segstep
