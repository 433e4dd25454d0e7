#include "ui/picture/sheet.hpp"

#include <algorithm>

namespace segstep::ui {

bool Sheet::line(const Segment& segment, Colour colour, float width) {
    const auto stroke = view.clip(segment);
    if (stroke) line(*stroke, colour, width);
    return stroke.has_value();
}

void Sheet::guide(const Stroke& stroke, Colour colour) {
    const Px heading = direction(stroke.to - stroke.from);
    const float total = length(stroke.to - stroke.from), period = 11 * unit;
    Lines dashes{{}, colour, unit};
    for (int i = 0; static_cast<float>(i) * period < total; ++i) {
        const float from = static_cast<float>(i) * period;
        dashes.strokes.push_back(
            {stroke.from + heading * from, stroke.from + heading * std::min(from + 6 * unit, total)});
    }
    add_paper(std::move(dashes));
    guides_.push_back(stroke);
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

void Sheet::mark(Mark mark, Px centre, float radius, Colour colour, std::string meaning) {
    const float r = radius * unit;
    const Px across{r, 0}, down{0, r};
    switch (mark) {
        case Mark::none: break;
        case Mark::line: line(Stroke{centre - across, centre + across}, colour, 3); break;
        case Mark::dashes: guide({centre - across * 1.5F, centre + across * 1.5F}, colour); break;
        case Mark::dot: add(Disc{centre, r, colour}); break;
        case Mark::ring: add(Disc{centre, r, colour, 1.75F * unit}); break;
        case Mark::square:
            outline(filled({centre - across - down, centre + across + down}, {}).corners, colour, 2);
            break;
        case Mark::diamond: outline({centre - down, centre + across, centre + down, centre - across}, colour, 2); break;
        case Mark::area: add(filled({centre - across - down, centre + across + down}, colour)); break;
    }
    explain(mark, colour, std::move(meaning));
}

void Sheet::explain(Mark mark, Colour colour, std::string meaning) {
    if (!meaning.empty() && std::ranges::count(picture_.key, meaning, &KeyEntry::words) == 0)
        picture_.key.push_back({mark, colour, std::move(meaning)});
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

void Sheet::label(Px beside, Px toward, std::string text, Colour colour) {
    if (!text.empty()) labels_.push_back({{{}, std::move(text), colour, text_height()}, beside, toward});
}

Picture picture_of_key(const std::vector<KeyEntry>& key, float width, const Palette& palette, float unit) {
    const View unused;
    Sheet sheet(unused, palette, unit);
    const float row = std::round(18 * unit), margin = std::round(10 * unit);
    Px at{margin, std::round(4 * unit)};
    for (const auto& [mark, colour, words] : key) {
        Label label{{}, words, palette.muted, sheet.text_height()};
        const float indent = mark == Mark::none ? 0 : std::round(19 * unit);
        if (at.x > margin && at.x + indent + label.size().x > width) at = {margin, at.y + row};
        sheet.mark(mark, at + Px{7 * unit, label.height / 2}, mark == Mark::dot ? 3 : 5.5F, colour);
        label.corner = at + Px{indent, 0};
        at.x = std::round(label.corner.x + label.size().x + 14 * unit);
        sheet.add(std::move(label));
    }
    Picture picture = std::move(sheet).finish();
    picture.size = {width, at.y + row};
    return picture;
}

}  // namespace segstep::ui
