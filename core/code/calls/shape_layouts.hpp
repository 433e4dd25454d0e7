// The ways in which a function's arguments can be two shapes. A call of shapes is over the lists of numbers `a` and
// `b`.
#pragma once

#include <string>
#include <vector>

#include "core/code/calls/shape_forms.hpp"

namespace segstep {

// Such a call is first written with a slot() for each number, and with one of these for each list of vertices.
std::string list_slot(std::size_t index);

struct ShapeArgument {
    std::string name;                 // of its parameter
    std::vector<std::string> labels;  // of its numbers, such as ".min.x"
    std::size_t lists = 0;
};

struct ShapeLayout {
    std::array<ShapeForm, 2> forms;
    std::vector<std::pair<std::size_t, SlotValue>> slots;  // for each, its shape and its value
    std::vector<std::size_t> lists;                        // for each, its shape
    std::string description;                               // "a circle {x, y, r} and a box {x, y, w, h}"
    int doubt = 0;
    bool is_suggested = false;  // no name speaks against it

    [[nodiscard]] ShapeKinds kinds() const { return {forms[0].kind, forms[1].kind}; }
    [[nodiscard]] bool halves_boxes() const;
    [[nodiscard]] std::string filled(std::string_view text, const ExtremeForms& extremes) const;
};

// Gives the likeliest first. If the user has named the kinds, it gives only those that can hold them, in either order.
std::vector<ShapeLayout> shape_layouts(std::span<const ShapeArgument> arguments, std::string_view function_name,
                                       std::optional<ShapeKinds> named_kinds);

}  // namespace segstep
