// The orders and forms in which functions take the eight numbers of two segments.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/model/pair_geometry.hpp"

namespace segstep {

// A call is first written with eight slots, which a layout then fills.
std::string slot(std::size_t index);
using SlotNames = std::array<std::string, 8>;  // what the function calls each, such as "wall.start.x"

// Replaces each mark in a form, such as the # that stands for a number.
std::string with_each(char mark, std::string_view form, const std::function<std::string()>& replacement);

// How many of the numbers each argument may hold: all are numbers, points or segments, or one is a segment.
const std::vector<std::vector<std::size_t>>& argument_sizes();

struct Layout {
    std::array<std::size_t, 8> order;  // which of x1 to v2 is in each slot
    bool first_is_move = false;        // line 1 is given as a start and a move
    bool second_is_move = false;

    [[nodiscard]] bool is_move(std::size_t index) const;
    [[nodiscard]] bool has_y_first() const { return order[0] == 1; }
    [[nodiscard]] bool has_ends_last() const { return order[2] == 4 && order[1] == 1 && !first_is_move; }
    [[nodiscard]] std::string filled(std::string_view text) const;

    // The contents of the slots travel to a harness as a pair too.
    [[nodiscard]] Pair slots_for(const Pair& pair) const;
    [[nodiscard]] Pair pair_in(const Pair& slots) const;
};

// The usual one is first. The one with y first is not among them: no answer could tell it from the usual one.
std::span<const Layout> layouts();
const Layout& layout_suggested_by(const SlotNames& names);

}  // namespace segstep
