// Points to mark on the canvas, kept so that the cost of finding those in view follows the screen, not their number.
#pragma once

#include <vector>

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

}  // namespace segstep::ui
