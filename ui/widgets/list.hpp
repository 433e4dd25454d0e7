// A table of any length. ImGui counts rows in ints and scrolls in floats, so this scrolls by itself, and asks only
// for the rows in view.
#pragma once

#include <functional>

#include "ui/widgets/widgets.hpp"

namespace segstep::ui {

struct Heading {
    std::string header;
    bool right_aligned = true;
    bool optional = false;  // left out, the last first, where the table would not fit
};

struct Cell {
    std::string text;
    std::optional<Colour> colour;
};

struct Row {
    std::vector<Cell> cells;
    bool wrong = false;
};

struct List {
    std::string id;
    std::vector<Heading> columns;
    std::uint64_t size = 0;
    std::function<Row(std::uint64_t)> row;
    std::optional<std::uint64_t> current;  // highlighted, and scrolled into view when it changes
    std::string_view if_empty;
    std::string_view help;  // the tooltip of the header: on the rows it would hide what is being read
    bool sortable = false;  // a click on a header sets ListMemory::sorted_by
};

float row_height_in(const Frame& frame);

// Fills the rest of the window, or `height` of it. Returns the row that was clicked.
std::optional<std::uint64_t> show_list(Frame& frame, const List& list, float height = 0);

// The filter box that stands beside the tabs. Gives the new text once the user has typed one.
std::optional<std::string> filter_box(Frame& frame, const std::string& current, const std::string& count,
                                      std::string_view help, const char* hint);

// show_list, with a box that keeps the rows whose cells hold all of its words, and headers that sort them.
std::optional<std::uint64_t> show_filtered(Frame& frame, const List& list);

}  // namespace segstep::ui
