#include "ui/canvas/figures.hpp"

#include <algorithm>

#include "ui/canvas/canvas.hpp"
#include "ui/canvas/shapes/shape_pair_layer.hpp"

namespace segstep::ui {
namespace {

// The scene's layer dashes the rest of the tail.
void draw_cut(const Easel& easel, const Loop& loop) {
    Sheet& sheet = easel.sheet;
    for (const Point end : {easel.step.given.line1.start, easel.step.given.line2.end}) {
        const auto excess = sheet.view.clip({loop.point, end});
        if (!excess) continue;
        sheet.add_on_top(Lines{{*excess}, sheet.palette.wrong, 4 * sheet.unit});
        sheet.label(excess->to, direction(excess->to - excess->from) + Px{0, 1}, "cut off", sheet.palette.wrong);
    }
}

void draw_polygon(const Easel& easel, const std::vector<Point>& polygon) {
    const std::vector<Px> corners = easel.sheet.view.clip(polygon);
    if (corners.empty()) return easel.caption(easel.result(), easel.sheet.palette.loop);
    Px sum;
    for (const Px corner : corners) sum = sum + corner;
    easel.sheet.label(sum * (1 / static_cast<float>(corners.size())), {}, easel.result(), easel.sheet.palette.text);
}

}  // namespace

Colour Easel::outcome_colour() const {
    if (!line.passed) return sheet.palette.text;
    return *line.passed ? sheet.palette.hit : line.mark.empty() ? sheet.palette.text : sheet.palette.wrong;
}

const Variable& Easel::set_by(const Figure& figure) const {
    return std::ranges::find(run.lines, figure, &RunLine::figure)->values.front();
}

void Easel::area(std::initializer_list<Point> corners, Colour colour, const std::string& text) const {
    const std::vector<Px> outline =
        std::ranges::all_of(corners, is_finite) ? sheet.view.clip(corners) : std::vector<Px>{};
    if (outline.empty()) return caption(text, colour);
    sheet.add(Polygon{outline, faded(colour, 0.2F)});
    sheet.outline(outline, faded(colour, 0.7F), 1.25F);
    Px sum;
    for (const Px corner : outline) sum = sum + corner;
    sheet.label(sum * (1 / static_cast<float>(outline.size())), {}, text, sheet.palette.text);
}

void Easel::dot(Point at, Px toward, const std::string& text, Colour colour) const {
    if (!is_finite(at)) return caption(text, colour);
    const auto place = sheet.view.place(at);
    if (!place) return sheet.point_toward(at, text, colour);
    sheet.add_on_top(Disc{*place, 5 * sheet.unit, colour});
    sheet.label(*place, toward, text, colour);
}

void Easel::caption(const std::string& text, Colour colour) const {
    sheet.label({sheet.view.size().x / 2, 20 * sheet.unit}, {0, 1}, text, colour);
}

void draw_figure(Sheet& sheet, const CanvasContent& content) {
    const Easel easel{sheet, *content.step, *content.run, content.run->lines[*content.figure]};
    const Loop* const loop = loop_closed_at(*content.trace, content.cursor);
    using enum Figure::Kind;
    switch (easel.line.figure.kind) {
        case diagram: return draw_diagram(easel);
        case none: return draw_variables(easel);
        case nudge: return draw_nudge(easel);
        case slope: return draw_slope(easel);
        case intercept: return draw_intercept(easel);
        case crossing: return draw_crossing(easel);
        case parallelogram: return draw_parallelogram(easel);
        case moment: return draw_moment(easel);
        case ruler:
        case on_ruler: return draw_ruler(easel);
        case side: return draw_side(easel);
        case in_range: return draw_in_range(easel);
        case ranges_meet: return draw_ranges_meet(easel);
        case straddle: return draw_straddle(easel);
        case cut: return draw_cut(easel, *loop);
        case polygon: return draw_polygon(easel, content.trace->polygon(*loop));
    }
}

}  // namespace segstep::ui
