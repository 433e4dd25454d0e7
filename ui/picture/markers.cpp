#include "ui/picture/markers.hpp"

#include <algorithm>

namespace segstep::ui {
namespace {

using Axis = double Point::*;

Axis longer_side(const Box& cell) {
    return cell.max.x - cell.min.x >= cell.max.y - cell.min.y ? &Point::x : &Point::y;
}

// Calls `enter` on a range and its cell, and then, if it says so, does the same for both halves.
template <class P, class Enter>
void descend(std::span<P> points, const Box& cell, const Enter& enter) {
    if (points.empty() || !enter(points, cell)) return;
    const std::size_t middle = points.size() / 2;
    const Axis axis = longer_side(cell);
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
    const auto cell_of = [&](float pixels) { return static_cast<std::size_t>(pixels / spacing); };
    const std::size_t columns = cell_of(view.size().x) + 1;
    std::vector<bool> taken(columns * (cell_of(view.size().y) + 1));
    std::vector<Px> found;
    const Box visible = view.visible();
    descend(std::span(points_), bounds_, [&](std::span<const Point> range, const Box& cell) {
        if (!cell.meets(visible)) return false;
        const auto at = view.place(range[range.size() / 2]);
        if (at && !taken[cell_of(at->y) * columns + cell_of(at->x)]) {
            taken[cell_of(at->y) * columns + cell_of(at->x)] = true;
            found.push_back(*at);
        }
        return view.extent(cell) > spacing;
    });
    return found;
}

}  // namespace segstep::ui
