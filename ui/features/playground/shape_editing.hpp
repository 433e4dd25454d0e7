// Changing the playground's shapes: their kinds, their numbers and their handles.
#pragma once

#include "ui/features/playground/playground.hpp"
#include "ui/widgets/frame.hpp"

namespace segstep::ui {

std::size_t smaller_of(const ShapePair& pair, const View& view);  // gives 0 or 1

// These three throw Error, and change nothing, if the shape would have a flaw.
void choose_kind(Debugger& debugger, std::size_t which, ShapeKind kind);
void type_shape_number(Workspace& workspace, std::size_t which, std::size_t number, const std::string& text);
void type_shape_numbers(Workspace& workspace, std::size_t which, const std::string& text);  // all of them

// A handle resizes its shape, the middle of a polygon's edge becomes a new vertex, and the shape itself moves.
bool grab_shape(Debugger& debugger, Px at, bool free);
void draw_shape_handles(Sheet& sheet, const Workspace& workspace);

// These are about the vertex of a polygon that was last grabbed.
bool has_chosen_vertex(const Debugger& debugger);
void add_vertex_after_chosen(Debugger& debugger);
void remove_chosen_vertex(Debugger& debugger);

// shape_fields.cpp
void kinds_title(Frame& frame);
void typed_shapes(Frame& frame);

}  // namespace segstep::ui
