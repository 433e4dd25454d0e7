#include "ui/picture/ink_map.hpp"

#include <algorithm>
#include <numbers>

namespace segstep::ui {

InkMap::InkMap(Px size, float cell, const std::vector<Drawn>& shapes, const std::vector<Stroke>& guides)
    : cell_(cell),
      columns_(static_cast<int>(size.x / cell) + 2),
      rows_(static_cast<int>(size.y / cell) + 2),
      sums_(static_cast<std::size_t>(columns_) * rows_) {
    for (const Stroke& guide : guides) mark(guide, 1, 1);
    for (const Drawn& shape : shapes) {
        if (const auto* lines = std::get_if<Lines>(&shape)) {
            for (const Stroke& stroke : lines->strokes) mark(stroke, lines->width, solid);
        } else if (const auto* disc = std::get_if<Disc>(&shape)) {
            mark(*disc);
        } else if (const auto* image = std::get_if<Image>(&shape); image != nullptr && image->place.min == Px{}) {
            const auto& [width, height, pixels] = *image->bitmap;
            for (int i = 0; i < width * height; i += 7) {  // a sample is enough to steer by
                if (pixels[i].a == 0) continue;
                const int x = i % width, y = i / width;
                const Px at{static_cast<float>(x), static_cast<float>(y)};
                mark(Rect{at, at}, 1);
            }
        }
    }
    for (int row = 1; row < rows_; ++row) {
        std::uint32_t left = 0;
        for (int i = row * columns_; i < (row + 1) * columns_; ++i) sums_[i] = (left += sums_[i]) + sums_[i - columns_];
    }
}

int InkMap::cell_of(float pixels, int count) const {
    return static_cast<int>(std::fmin(std::fmax(pixels / cell_, 0.0F), static_cast<float>(count - 2))) + 1;
}

void InkMap::mark(const Rect& rect, std::uint32_t weight) {
    const int left = cell_of(rect.min.x, columns_), right = cell_of(rect.max.x, columns_);
    for (int row = cell_of(rect.min.y, rows_), last = cell_of(rect.max.y, rows_); row <= last; ++row) {
        for (int i = row * columns_ + left; i <= row * columns_ + right; ++i) sums_[i] = std::max(sums_[i], weight);
    }
}

void InkMap::mark(const Stroke& stroke, float width, std::uint32_t weight) {
    const int pieces = static_cast<int>(std::fmin(length(stroke.to - stroke.from) / cell_, 4000.0F)) + 1;
    const Px step = (stroke.to - stroke.from) * (1 / static_cast<float>(pieces));
    const Px reach = Px{std::abs(step.x) + width, std::abs(step.y) + width} * 0.5F;
    for (int i = 0; i < pieces; ++i) {
        const Px middle = stroke.from + step * (static_cast<float>(i) + 0.5F);
        mark(Rect{middle, middle}.grown(reach), weight);
    }
}

// A large circle is a shape, within which a label may stand. A small one is a mark.
void InkMap::mark(const Disc& disc) {
    constexpr float largest_mark = 32;
    if (disc.radius <= largest_mark)
        return mark(Rect{disc.centre, disc.centre}.grown(Px{1, 1} * (disc.radius + disc.outline / 2)), solid);
    const int pieces = static_cast<int>(std::fmin(7 * disc.radius / cell_, 4000.0F));
    for (int i = 0; i < pieces; ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / static_cast<float>(pieces);
        const Px at = disc.centre + Px{std::cos(angle), std::sin(angle)} * disc.radius;
        mark(Rect{at, at}.grown(Px{1, 1} * ((cell_ + disc.outline) / 2)), solid);
    }
}

std::uint32_t InkMap::weight_in(const Rect& rect) const {
    const int left = cell_of(rect.min.x, columns_) - 1, right = cell_of(rect.max.x, columns_);
    const int top = (cell_of(rect.min.y, rows_) - 1) * columns_, bottom = cell_of(rect.max.y, rows_) * columns_;
    return sums_[bottom + right] - sums_[bottom + left] - sums_[top + right] + sums_[top + left];
}

}  // namespace segstep::ui
