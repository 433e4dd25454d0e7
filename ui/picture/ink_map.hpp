// Where a picture has ink, in small cells, so that a label or an inset can find a free place in constant time.
#pragma once

#include "ui/picture/shapes.hpp"

namespace segstep::ui {

class InkMap {
public:
    // What a cell with geometry in it weighs. A guide, or the bitmap of a dense scene, weighs 1.
    static constexpr std::uint32_t solid = 10'000;

    InkMap(Px size, float cell, const std::vector<Drawn>& shapes, const std::vector<Stroke>& guides);
    [[nodiscard]] std::uint32_t weight_in(const Rect& rect) const;

private:
    [[nodiscard]] int cell_of(float pixels, int count) const;
    void mark(const Rect& rect, std::uint32_t weight);
    void mark(const Disc& disc);
    void mark(const Stroke& stroke, float width, std::uint32_t weight);

    float cell_;
    int columns_, rows_;
    std::vector<std::uint32_t> sums_;  // of all the cells above and to the left, with a first row and column of zeros
};

}  // namespace segstep::ui
