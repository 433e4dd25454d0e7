// Points to mark on the canvas, kept so that the cost of finding those in view follows the screen, not their number.
#pragma once

#include <utility>
#include <vector>

#include "segstep/error.hpp"
#include "ui/picture/view.hpp"

namespace segstep::ui {

class Markers {
public:
    Markers() = default;
    explicit Markers(std::vector<Point> points);

    // No two are nearer each other than `spacing` pixels: one stands for those around it.
    [[nodiscard]] std::vector<Px> in(const View& view, float spacing) const;

private:
    std::vector<Point> points_;  // a k-d tree: each range's middle point splits its cell's longer side
    Box bounds_;
};

// Each mark needs an exact point, at a microsecond or two, so of very many only every nth is marked.
template <class Item, class Locate>
Markers markers_of(const std::vector<Item>& items, Progress* progress, const Locate& locate) {
    constexpr std::size_t budget = 500'000;
    std::vector<Point> points;
    for (std::size_t i = 0; i < items.size(); i += items.size() / budget + 1) {
        report(progress, static_cast<double>(i) / static_cast<double>(items.size()));
        points.push_back(locate(items[i]));
    }
    return Markers(std::move(points));
}

}  // namespace segstep::ui
