#include "ui/picture/backdrop.hpp"

#include <algorithm>

namespace segstep::ui {

Backdrop::Backdrop(const Scene& scene, const View& view, Progress* progress) : view_(view) {
    const int width = static_cast<int>(view.size().x), height = static_cast<int>(view.size().y);
    std::vector<Ink> sheet(static_cast<std::size_t>(width) * height);
    const auto touch = [&](int x, int y, float cover, SegmentIndex segment) {
        if (x < 0 || y < 0 || x >= width || y >= height) return;
        const auto pixel = static_cast<std::uint32_t>(y * width + x);
        Ink& ink = sheet[pixel];
        ink = {pixel, ink.cover > 0 ? ink.first : segment, std::max(ink.cover, static_cast<std::uint8_t>(cover * 255))};
    };

    const Box visible = view.visible();
    for (SegmentIndex index = 0; index < scene.segment_count(); ++index) {
        if (index % 1024 == 0) report(progress, static_cast<double>(index) / scene.segment_count());
        const Segment segment = scene.segment(index);
        const auto stroke = box_of(segment).meets(visible) ? view.clip(segment) : std::nullopt;
        if (!stroke) continue;
        // One sample a pixel along the line, shared between the two pixels across it.
        const Px run = stroke->to - stroke->from;
        const bool steep = std::abs(run.y) > std::abs(run.x);
        const int samples = static_cast<int>(std::max(std::abs(run.x), std::abs(run.y))) + 1;
        for (int i = 0; i < samples; ++i) {
            const Px at = stroke->from + run * ((static_cast<float>(i) + 0.5F) / static_cast<float>(samples));
            const float across = (steep ? at.x : at.y) - 0.5F, share = across - std::floor(across);
            const int a = static_cast<int>(std::floor(across)),
                      along = static_cast<int>(std::floor(steep ? at.y : at.x));
            touch(steep ? a : along, steep ? along : a, 1 - share, index);
            touch(steep ? a + 1 : along, steep ? along : a + 1, share, index);
        }
    }
    std::ranges::copy_if(sheet, std::back_inserter(ink_), [](const Ink& ink) { return ink.cover > 0; });
}

std::optional<Image> Backdrop::image(const View& now, SegmentIndex head, Colour past, Colour future,
                                     const std::vector<Colour>& of_segments) {
    const int width = static_cast<int>(view_.size().x), height = static_cast<int>(view_.size().y);
    const auto place = now.place_of(view_);
    if (!place) return std::nullopt;
    if (const Tint tint{of_segments.empty() ? head : 0, past, future, of_segments}; tint != tint_) {
        Bitmap bitmap{width, height, std::vector(static_cast<std::size_t>(width) * height, faded(future, 0))};
        for (const Ink& ink : ink_) {
            const Colour colour = ink.first < of_segments.size() ? of_segments[ink.first]
                                  : ink.first <= head            ? past
                                                                 : future;
            bitmap.pixels[ink.pixel] = {colour.r, colour.g, colour.b, ink.cover};
        }
        bitmap_ = std::make_shared<const Bitmap>(std::move(bitmap));
        tint_ = tint;
    }
    return Image{bitmap_, *place};
}

}  // namespace segstep::ui
