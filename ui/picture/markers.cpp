#include "ui/picture/markers.hpp"

#include <algorithm>

namespace segstep::ui {
namespace {

using Coordinate = double Point::*;

Coordinate longer_side(const Box& cell) {
    return cell.max.x - cell.min.x >= cell.max.y - cell.min.y ? &Point::x : &Point::y;
}

// Calls `enter` on a range and its cell, and then, if it says so, does the same for both halves.
template <class P, class Enter>
void descend(std::span<P> points, const Box& cell, const Enter& enter) {
    if (points.empty() || !enter(points, cell)) return;
    const std::size_t middle = points.size() / 2;
    const Coordinate axis = longer_side(cell);
    Box low = cell, high = cell;
    low.max.*axis = high.min.*axis = points[middle].*axis;
    descend(points.first(middle), low, enter);
    descend(points.subspan(middle + 1), high, enter);
}

}  // namespace

Markers::Markers(std::vector<Point> points) : points_(std::move(points)) {
    for (const Point point : points_) bounds_.add(point);
    descend(std::span(points_), bounds_, [](std::span<Point> range, const Box& cell) {
        std::ranges::nth_element(range, range.begin() + std::ssize(range) / 2, {}, longer_side(cell));
        return true;
    });
}

std::vector<Px> Markers::in(const View& view, float spacing) const {
    // With a border of empty cells, so that each has eight neighbours.
    const auto cell_of = [&](float pixels) { return static_cast<std::size_t>(pixels / spacing) + 1; };
    const std::size_t columns = cell_of(view.size().x) + 2;
    std::vector<std::optional<Px>> taken(columns * (cell_of(view.size().y) + 2));
    const auto has_room = [&](Px at, std::size_t cell) {
        for (const std::size_t row : {cell - columns, cell, cell + columns}) {
            for (const std::size_t near : {row - 1, row, row + 1}) {
                if (taken[near] && (near == cell || length(*taken[near] - at) < spacing)) return false;
            }
        }
        return true;
    };
    std::vector<Px> found;
    const Box visible = view.visible();
    descend(std::span(points_), bounds_, [&](std::span<const Point> range, const Box& cell) {
        if (!cell.meets(visible)) return false;
        const auto at = view.place(range[range.size() / 2]);
        if (const std::size_t index = at ? cell_of(at->y) * columns + cell_of(at->x) : 0; at && has_room(*at, index)) {
            taken[index] = at;
            found.push_back(*at);
        }
        return view.extent(cell) > spacing;
    });
    return found;
}

}  // namespace segstep::ui
