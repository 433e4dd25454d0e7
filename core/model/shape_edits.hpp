// Changes to one shape, as a hand makes them. The result may have a flaw.
#pragma once

#include <memory>
#include <vector>

#include "segstep/log.hpp"

namespace segstep {

// The places by which it can be dragged: its corners, and last a point on its outline for the radius, if it has one.
std::vector<Point> handles_of(const Shape& shape);
Shape with_handle_moved(const Shape& shape, std::size_t handle, Point to);

// Its only point, or else the middle of its points' bounds.
Point middle_of(const Shape& shape);
Shape with_middle_at(const Shape& shape, Point place);

// These are for a polygon, and throw Error if it would have too few vertices or too many.
Point middle_of_edge(const Shape& polygon, std::size_t edge);
Shape with_vertex_on_edge(const Shape& polygon, std::size_t edge);  // in its middle
Shape without_vertex(const Shape& polygon, std::size_t vertex);

// A shape of this kind that fills a box, with numbers as round as the box's.
Shape shape_in_box(ShapeKind kind, const Box& box);

// The same set of points if the kind can hold it, and else a shape in the same place. `size` is for one that has none.
Shape with_kind_changed(const Shape& shape, ShapeKind kind, double size);

// Two ordinary shapes to start from, side by side.
ShapePair example_pair(ShapeKinds kinds);

// Pairs with no verdicts, all in one frame. A shape that several of them have is stored once.
std::shared_ptr<Log> list_of_pairs(std::span<const ShapePair> pairs);

}  // namespace segstep
