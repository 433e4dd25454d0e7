// The filter box that stands beside the tabs.
#pragma once

#include "ui/widgets/list.hpp"

namespace segstep::ui {

// Gives the new text once the user has typed one.
std::optional<std::string> filter_box(Frame& frame, const std::string& current, const std::string& count,
                                      std::string_view help, const char* hint);

// show_list, with a box that keeps the rows whose cells hold all of its words, and headers that sort them.
std::optional<std::uint64_t> show_filtered(Frame& frame, const List& list);

}  // namespace segstep::ui
