#include "ui/picture/sheet.hpp"

#include <algorithm>
#include <numbers>

namespace segstep::ui {
namespace {

bool passes_through(const Stroke& stroke, const Rect& rect) {
    const float radius = (rect.max.y - rect.min.y) / 2;
    const int probes = static_cast<int>((rect.max.x - rect.min.x) / radius);
    for (int i = 1; i < probes; ++i) {
        if (distance({rect.min.x + static_cast<float>(i) * radius, rect.centre().y}, stroke) < radius + 2) return true;
    }
    return false;
}

}  // namespace

Sheet::Sheet(const View& shown, const Palette& colours, float text_scale)
    : view(shown), palette(colours), unit(text_scale), picture_{shown.size(), colours.canvas, {}} {}

void Sheet::line(const Stroke& stroke, Colour colour, float width) {
    add(Lines{{stroke}, colour, width * unit});
}

void Sheet::dashed(const Stroke& stroke, Colour colour, float width) {
    const Px heading = direction(stroke.to - stroke.from);
    const float total = length(stroke.to - stroke.from), period = 11 * unit;
    Lines dashes{{}, colour, width * unit};
    for (int i = 0; static_cast<float>(i) * period < total; ++i) {
        const float from = static_cast<float>(i) * period;
        dashes.strokes.push_back(
            {stroke.from + heading * from, stroke.from + heading * std::min(from + 6 * unit, total)});
    }
    add(std::move(dashes));
}

void Sheet::outline(const std::vector<Px>& corners, Colour colour, float width) {
    Lines lines{{}, colour, width * unit};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        lines.strokes.push_back({corners[i], corners[(i + 1) % corners.size()]});
    }
    add(std::move(lines));
}

void Sheet::arrowhead(Px tip, Px heading, Colour colour) {
    const Px base = tip - heading * (11 * unit), side = Px{-heading.y, heading.x} * (4.5F * unit);
    add(Polygon{{tip, base + side, base - side}, colour});
    outline({tip, base + side, base - side}, colour, 1);
}

void Sheet::diamond(Px centre, float radius, Colour colour) {
    const float r = radius * unit;
    outline({centre + Px{0, -r}, centre + Px{r, 0}, centre + Px{0, r}, centre + Px{-r, 0}}, colour, 2);
}

void Sheet::point_toward(Point target, std::string text, Colour colour) {
    const Px middle = view.size() * 0.5F;
    const WidePx at = view.to_screen(target);
    const Wide dx = at.x - middle.x, dy = at.y - middle.y, inset = 22 * unit;
    const Wide reach = std::min(std::abs((middle.x - inset) / dx), std::abs((middle.y - inset) / dy));
    const Px offset = WidePx{dx * reach, dy * reach}.narrow(), heading = direction(offset);
    if (!std::isfinite(length(offset))) return;
    arrowhead(middle + offset, heading, colour);
    label(middle + offset - heading * (8 * unit), heading * -1, std::move(text), colour);
}

bool Sheet::try_label(Label& label, Px centre, bool avoid_lines) {
    const Px half = label.size() * 0.5F + Px{3, 1} * unit;
    const Rect rect{centre - half, centre + half}, canvas{{}, view.size()};
    if (!canvas.contains(rect.min) || !canvas.contains(rect.max)) return false;
    if (std::ranges::any_of(taken_, [&](const Rect& other) { return rect.overlaps(other); })) return false;
    if (avoid_lines && std::ranges::any_of(lines_, [&](const Stroke& s) { return passes_through(s, rect); }))
        return false;
    const Px corner = centre - label.size() * 0.5F;
    label.corner = {std::round(corner.x), std::round(corner.y)};
    taken_.push_back(rect);
    labels_.push_back(std::move(label));
    return true;
}

void Sheet::label_on(Px centre, std::string text, Colour colour) {
    Label centred{{}, std::move(text), colour, text_height()};
    if (!centred.text.empty() && !try_label(centred, centre, true))
        label(centre, {0, -1}, std::move(centred.text), colour);
}

void Sheet::label(Px beside, Px toward, std::string text, Colour colour) {
    Label label{{}, std::move(text), colour, text_height()};
    const Px half = label.size() * 0.5F + Px{3, 1} * unit;
    for (const bool avoid_lines : {true, false}) {
        for (int attempt = 0; attempt < 16; ++attempt) {
            const int turns = (attempt % 8 + 1) / 2 * (attempt % 2 == 0 ? 1 : -1);  // 0, -1, 1, -2, ...
            const float angle =
                std::atan2(toward.y, toward.x) + static_cast<float>(turns) * std::numbers::pi_v<float> / 4;
            const Px way{std::cos(angle), std::sin(angle)};
            const Px edge{std::clamp(way.x * 2, -1.0F, 1.0F) * half.x, std::clamp(way.y * 2, -1.0F, 1.0F) * half.y};
            const Px centre = beside + way * ((attempt < 8 ? 11.0F : 24.0F) * unit) + edge;
            if (try_label(label, centre, avoid_lines)) return;
        }
    }
}

Picture Sheet::finish() && {
    for (Label& label : labels_) {
        const Px padding = Px{3, 1} * unit;
        add(filled({label.corner - padding, label.corner + label.size() + padding}, faded(palette.canvas, 0.8F)));
        add(std::move(label));
    }
    for (Shape& shape : on_top_) add(std::move(shape));
    return std::move(picture_);
}

}  // namespace segstep::ui
