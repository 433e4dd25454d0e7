// The figures of the lines themselves: the nudge, slope, intercept and crossing.
#include <fmt/format.h>

#include <algorithm>

#include "core/text/numbers.hpp"
#include "ui/picture/figures.hpp"

namespace segstep::ui {
namespace {

// The end before and after, magnified in a corner of the canvas, with what of both segments lies there.
void draw_inset(const Easel& easel, const Segment& before, Wide distance) {
    Sheet& sheet = easel.sheet;
    const Px size = Px{230, 130} * sheet.unit, border{9, 9};
    View lens;
    lens.resize(size);
    lens.set_y_up(sheet.view.y_up());
    lens.centre_on(before.end, 36 * sheet.unit / distance);
    const Px end = sheet.view.place(before.end).value_or(sheet.view.size() * 0.5F);
    const Px corner{end.x < sheet.view.size().x / 2 ? sheet.view.size().x - size.x - 70 * sheet.unit : 60 * sheet.unit,
                    end.y < sheet.view.size().y / 2 ? sheet.view.size().y - size.y - 40 * sheet.unit : 24 * sheet.unit};
    const Rect frame{corner - border, corner + size + border};
    sheet.keep_clear(frame);
    if (sheet.view.place(before.end)) {
        sheet.add(Disc{end, 12 * sheet.unit, sheet.palette.text, sheet.unit});
        sheet.line({end + direction(frame.centre() - end) * (12 * sheet.unit), frame.centre()}, sheet.palette.muted, 1);
    }
    sheet.add_on_top(filled({frame.min - Px{1, 1}, frame.max + Px{1, 1}}, sheet.palette.muted));
    sheet.add_on_top(filled(frame, sheet.palette.canvas));

    const auto draw = [&](const Segment& segment, Colour colour) {
        if (const auto stroke = lens.clip(segment))
            sheet.add_on_top(Lines{{{corner + stroke->from, corner + stroke->to}}, colour, 2.5F * sheet.unit});
    };
    const auto write = [&](Px at, std::string text, Colour colour) {
        sheet.add_on_top(Label{corner + at, std::move(text), colour, sheet.text_height()});
    };
    const Which other = other_than(easel.line.figure.line);
    draw(segment_of(easel.step.given, other), colour_of(other, sheet.palette));
    const Colour old = sheet.dim(easel.colour(), 0.45F);
    draw(before, old);
    draw(easel.segment(), easel.colour());
    const Px from = lens.to_screen(before.end).narrow(), to = lens.to_screen(easel.segment().end).narrow();
    sheet.add_on_top(Disc{corner + from, 4.5F * sheet.unit, old});
    sheet.add_on_top(Disc{corner + to, 4.5F * sheet.unit, easel.colour()});
    const bool sideways = easel.line.figure.axis == Axis::x;
    write(from + (sideways ? Px{-54, -7} : Px{-22, -22}) * sheet.unit, "before", sheet.palette.muted);
    write(to + (sideways ? Px{10, -7} : Px{-18, to.y > from.y ? 8.0F : -22.0F}) * sheet.unit, "after", easel.colour());
    write({}, "moved by " + short_text(static_cast<double>(distance)), sheet.palette.text);
}

}  // namespace

void draw_nudge(const Easel& easel) {
    const Segment &before = segment_of(easel.step.given, easel.line.figure.line), &after = easel.segment();
    const Axis axis = easel.line.figure.axis;
    const Wide distance = std::abs(Wide(along(axis, after.end)) - along(axis, before.end));
    if (distance == 0 || !std::isfinite(distance))
        return easel.dot(before.end, {0, -1}, easel.result(), easel.colour());
    if (distance * easel.sheet.view.scale() < 8) return draw_inset(easel, before, distance);
    easel.area({before.start, before.end, after.end}, easel.colour(), "");
    easel.dot(after.end, {1, 1}, "moved by " + short_text(static_cast<double>(distance)), easel.sheet.palette.text);
}

void draw_slope(const Easel& easel) {
    Sheet& sheet = easel.sheet;
    const auto [start, end] = easel.segment();
    const Point corner{end.x, start.y};
    const auto leg = [&](const Segment& segment, Point away_from, const std::string& text) {
        const auto stroke = sheet.view.clip(segment);
        if (!stroke) return;
        easel.stroke(segment, easel.colour(), 2);
        const Px middle = (stroke->from + stroke->to) * 0.5F, along_leg = direction(stroke->to - stroke->from);
        const WidePx inside = sheet.view.to_screen(away_from);
        const Px across{-along_leg.y, along_leg.x};
        const bool points_in = across.x * (inside.x - middle.x) + across.y * (inside.y - middle.y) > 0;
        sheet.label(middle, across * (points_in ? -1.0F : 1.0F), text, easel.colour());
    };
    const std::string run = short_text(end.x - start.x), rise = short_text(end.y - start.y);
    leg({start, corner}, end, "run " + run);
    leg({corner, end}, start, "rise " + rise);
    easel.area({start, corner, end}, easel.colour(), "");
    easel.caption(
        fmt::format("{} = rise/run = {}/{} = {}", easel.line.values[0].name, rise, run, easel.line.values[0].shown),
        sheet.palette.text);
}

void draw_intercept(const Easel& easel) {
    Sheet& sheet = easel.sheet;
    const double b = *easel.line.number_set();
    const auto whole = sheet.view.clip_line(easel.segment());
    if (!std::isfinite(b) || !whole) return easel.caption(easel.result(), sheet.palette.text);
    sheet.line(*whole, easel.colour(), 1.5F);
    sheet.keep_clear(*whole);

    const std::string text = easel.result() + " at x = 0";
    const bool leftward = sheet.view.to_screen({0, b}).x < (whole->from.x + whole->to.x) / 2;
    const bool forward = (whole->to.x < whole->from.x) == leftward;
    const Px exit = forward ? whole->to : whole->from, entry = forward ? whole->from : whole->to;
    if (const auto axis = sheet.view.clip_line({{0, 0}, {0, 1}})) sheet.line(*axis, sheet.palette.text, 1.5F);
    if (sheet.view.place({0, b})) {
        easel.dot({0, b}, {1, 0}, text, sheet.palette.text);
    } else {
        const Px heading = direction(exit - entry), tip = exit - heading * (24 * sheet.unit);
        sheet.line({tip - heading * (44 * sheet.unit), tip - heading * (6 * sheet.unit)}, sheet.palette.text, 3);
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
    sheet.line({*at, foot - heading * (6 * sheet.unit)}, sheet.palette.text, 1.5F);
    sheet.keep_clear(Stroke{*at, foot});
    sheet.arrowhead(foot, heading, sheet.palette.text);
    sheet.add_on_top(Disc{*at, 4 * sheet.unit, sheet.palette.text});
    sheet.label(foot, {1, -1}, easel.result(), sheet.palette.text);
}

}  // namespace segstep::ui
