// What a table says besides positions: when a button went down, and what each trial was.
#include "core/formats/samples/samples.hpp"

#include <algorithm>

namespace segstep {

PressDetector::PressDetector(const Heading& heading) {
    for (std::size_t i = 0; i < heading.names.size(); ++i) {
        const std::string name = lowered(heading.names[i]);
        if (is_one_of(name, {"state", "event", "type", "action", "event_type", "eventtype"})) events_.push_back(i);
        if (name.ends_with("button") || name.ends_with("buttons") ||
            is_one_of(name, {"pressed", "down", "click", "clicked"}))
            buttons_.push_back(i);
    }
    down_.resize(buttons_.size());
}

bool is_button_down(std::string_view cell) {
    return same_word(cell, "true") || parse_number(cell).value_or(0) > 0;
}

bool PressDetector::find_press(Cells row) {
    bool pressed = std::ranges::any_of(events_, [&](std::size_t column) {
        return is_one_of(cell_at(row, column), {"pressed", "press", "down", "mousedown", "pointerdown", "touchstart"});
    });
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        const bool down = is_button_down(cell_at(row, buttons_[i]));
        pressed = pressed || (down && !down_[i]);
        down_[i] = down;
    }
    return pressed;
}

TrialCells::TrialCells(const Heading& heading) {
    constexpr std::size_t most_columns = 200;
    names_.assign(heading.names.begin(),
                  heading.names.begin() + static_cast<std::ptrdiff_t>(std::min(heading.names.size(), most_columns)));
    cells_.resize(names_.size());
    filled_.resize(names_.size());
}

void TrialCells::leave_out(std::size_t column) {
    if (column < names_.size()) names_[column].clear();
}

void TrialCells::start(Cells row) {
    constexpr std::size_t longest_cell = 200;
    for (std::size_t i = 0; i < names_.size(); ++i) {
        if (cell_at(row, i).size() > longest_cell) leave_out(i);
        cells_[i] = names_[i].empty() ? "" : cell_at(row, i);
        filled_[i] = filled_[i] || !cells_[i].empty();
    }
}

void TrialCells::add_row(Cells row) {
    for (std::size_t i = 0; i < names_.size(); ++i) {
        if (!names_[i].empty() && !cell_at(row, i).empty() && cell_at(row, i) != cells_[i]) leave_out(i);
    }
}

std::vector<std::string> TrialCells::names() const {
    std::vector<std::string> kept = names_;
    for (std::size_t i = 0; i < kept.size(); ++i) {
        if (!filled_[i]) kept[i].clear();
    }
    return kept;
}

}  // namespace segstep
