// Two segments on their own, to be typed or dragged. It is a list of one pair, so every panel works on it unchanged.
#pragma once

#include <array>

#include "ui/state/debugger.hpp"

namespace segstep::ui {

// Sets aside what is open, for leave_playground.
void open_playground(Debugger& debugger, const Pair& pair, const Settings& settings);
void leave_playground(Debugger& debugger);
void park_playground(Debugger& debugger);  // before the open workspace goes, in case it is an edited playground
void put_parked_pair_under_undo(Debugger& debugger);  // of a playground that has just opened
void toggle_playground(Debugger& debugger);           // with the pair that is shown

// Goes through the four ends, and then switches the map off. From elsewhere it first opens the playground.
void map_next_end(Debugger& debugger);

// How far the slider for the nudge reaches: a good part of the longer segment.
double largest_nudge(const Pair& pair);

// x1, y1, x2, y2, u1, v1, u2, v2 as they were typed, or else in full.
std::array<std::string, 8> playground_texts(const Workspace& workspace);
void type_coordinate(Workspace& workspace, std::size_t which, const std::string& text);

// Unless `free`, an end that comes near to making its line vertical, horizontal or parallel to the other does so.
void drag_end(Debugger& debugger, std::size_t end, Px to, bool free);

}  // namespace segstep::ui
