// What a table says besides positions: when a button went down, and what each trial was.
#pragma once

#include <string>
#include <vector>

#include "core/formats/input/rows.hpp"
#include "core/formats/samples/columns.hpp"

namespace segstep {

// A press is a word such as Pressed or mousedown in a column of events, or a column of buttons that leaves 0.
class PressWatch {
public:
    PressWatch() = default;
    explicit PressWatch(const Heading& heading);

    [[nodiscard]] const std::vector<std::size_t>& button_columns() const { return buttons_; }
    bool is_press(Cells row) { return !(events_.empty() && buttons_.empty()) && sees_press(row); }

private:
    bool sees_press(Cells row);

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
    void go_on(Cells row);  // a column that changes within a path is left out

    [[nodiscard]] const std::vector<std::string>& cells() const { return cells_; }
    [[nodiscard]] std::vector<std::string> names() const;  // less those that were always empty

private:
    std::vector<std::string> names_, cells_;
    std::vector<bool> filled_;
};

}  // namespace segstep
