// The figures of the lines themselves: the nudge, slope, intercept and crossing.
#include <fmt/format.h>

#include "core/text/numbers.hpp"
#include "ui/canvas/figures.hpp"

namespace segstep::ui {
namespace {

// The end before and after, magnified, with what of both segments lies there.
Sheet::Inset close_up(const Easel& easel, const Segment& before, Wide distance) {
    const Which other = other_than(easel.line.figure.line);
    const auto draw = [before, other, after = easel.segment(), wall = segment_of(easel.step.given, other),
                       colour = easel.colour()](Sheet& sheet) {
        sheet.line(wall, colour_of(other, sheet.palette), 2.5F);
        for (const auto& [segment, ink, word] :
             {std::tuple(before, sheet.dim(colour, 0.6F), "before"), {after, colour, "after"}}) {
            const Px end = sheet.view.to_screen(segment.end).narrow();
            sheet.line(segment, ink, 2.5F);
            sheet.mark(Mark::dot, end, 4.5F, ink);
            sheet.label(end, {1, 0}, word, ink);
        }
    };
    return {"moved by " + short_text(static_cast<double>(distance)), before.end,
            [end = before.end, scale = 24 * easel.sheet.unit / distance](View& lens) { lens.centre_on(end, scale); },
            draw};
}

}  // namespace

void draw_nudge(const Easel& easel) {
    const Segment &before = segment_of(easel.step.given, easel.line.figure.line), &after = easel.segment();
    const Axis axis = easel.line.figure.axis;
    const Wide distance = std::abs(Wide(along(axis, after.end)) - along(axis, before.end));
    if (distance == 0 || !std::isfinite(distance))
        return easel.dot(before.end, {0, -1}, easel.result(), easel.colour());
    if (distance * easel.sheet.view.scale() < 8) return easel.sheet.inset(close_up(easel, before, distance));
    easel.area({before.start, before.end, after.end}, easel.colour(), "");
    easel.dot(after.end, {1, 1}, "moved by " + short_text(static_cast<double>(distance)), easel.sheet.palette.text);
}

void draw_rise_and_run(const Easel& easel) {
    Sheet& sheet = easel.sheet;
    const auto [start, end] = easel.segment();
    const Point corner{end.x, start.y};
    const auto leg = [&](const Segment& segment, Point away_from, const std::string& text) {
        const auto stroke = sheet.view.clip(segment);
        if (!stroke) return;
        sheet.line(segment, easel.colour(), 2);
        const Px middle = (stroke->from + stroke->to) * 0.5F, along_leg = direction(stroke->to - stroke->from);
        const WidePx inside = sheet.view.to_screen(away_from);
        const Px across{-along_leg.y, along_leg.x};
        const bool points_in = across.x * (inside.x - middle.x) + across.y * (inside.y - middle.y) > 0;
        sheet.label(middle, across * (points_in ? -1.0F : 1.0F), text, easel.colour());
    };
    leg({start, corner}, end, "run " + short_text(end.x - start.x));
    leg({corner, end}, start, "rise " + short_text(end.y - start.y));
    easel.area({start, corner, end}, easel.colour(), "");
}

void draw_slope(const Easel& easel) {
    const auto [start, end] = easel.segment();
    const Variable& slope = easel.line.values[0];
    draw_rise_and_run(easel);
    easel.caption(fmt::format("{} = rise/run = {}/{} = {}", slope.name, short_text(end.y - start.y),
                              short_text(end.x - start.x), slope.shown),
                  easel.sheet.palette.text);
}

void draw_intercept(const Easel& easel) {
    Sheet& sheet = easel.sheet;
    const double b = *easel.line.number_set();
    const auto whole = sheet.view.clip_line(easel.segment());
    if (!std::isfinite(b) || !whole) return easel.caption(easel.result(), sheet.palette.text);
    sheet.line(*whole, easel.colour(), 1.5F);

    const std::string text = easel.result() + " at x = 0";
    const bool leftward = sheet.view.to_screen({0, b}).x < (whole->from.x + whole->to.x) / 2;
    const bool forward = (whole->to.x < whole->from.x) == leftward;
    const Px exit = forward ? whole->to : whole->from, entry = forward ? whole->from : whole->to;
    if (const auto axis = sheet.view.clip_line({{0, 0}, {0, 1}})) sheet.line(*axis, sheet.palette.text, 1.5F);
    if (sheet.view.place({0, b})) {
        easel.dot({0, b}, {1, 0}, text, sheet.palette.text);
    } else {
        const Px heading = direction(exit - entry), tip = exit - heading * (24 * sheet.unit);
        sheet.line(Stroke{tip - heading * (44 * sheet.unit), tip - heading * (6 * sheet.unit)}, sheet.palette.text, 3);
        sheet.arrowhead(tip, heading, sheet.palette.text);
        sheet.label(tip - heading * (16 * sheet.unit), {leftward ? 1.0F : -1.0F, 0}, "this way to " + text,
                    sheet.palette.text);
    }
    const std::string& shown = easel.line.values[0].shown;
    sheet.label(entry + (exit - entry) * 0.1F, {1, 0},
                fmt::format("y = {}x {} {}", easel.set_by({Figure::Kind::slope, easel.line.figure.line}).shown,
                            std::signbit(b) ? '-' : '+', shown.substr(shown.starts_with('-') ? 1 : 0)),
                easel.colour());
}

// The axes' numbers stand along the bottom and the left of the canvas, so that is where the point is dropped.
void draw_crossing(const Easel& easel) {
    Sheet& sheet = easel.sheet;
    for (const Which line : {Which::line1, Which::line2}) {
        if (const auto whole = sheet.view.clip_line(segment_of(easel.step.used, line)))
            sheet.line(*whole, colour_of(line, sheet.palette), 1.5F);
    }
    const Point point = *easel.step.point;
    const auto at = is_finite(point) ? sheet.view.place(point) : std::nullopt;
    if (!at) return easel.dot(point, {}, easel.result(), sheet.palette.text);
    const bool is_x = easel.line.figure.axis == Axis::x;
    const Px foot = is_x ? Px{at->x, sheet.view.size().y - 22 * sheet.unit} : Px{44 * sheet.unit, at->y};
    const Px heading = is_x ? Px{0, 1} : Px{-1, 0};
    sheet.line(Stroke{*at, foot - heading * (6 * sheet.unit)}, sheet.palette.text, 1.5F);
    sheet.arrowhead(foot, heading, sheet.palette.text);
    sheet.add_on_top(Disc{*at, 4 * sheet.unit, sheet.palette.text});
    sheet.label(foot, {1, -1}, easel.result(), sheet.palette.text);
}

}  // namespace segstep::ui
