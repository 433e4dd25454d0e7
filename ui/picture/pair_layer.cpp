// The current pair: both lines with their ends and extensions, the computed and the true point, and the failed tests.
#include <fmt/format.h>

#include <algorithm>

#include "core/judge/digits.hpp"
#include "core/judge/margin.hpp"
#include "core/text/numbers.hpp"
#include "ui/picture/canvas.hpp"
#include "ui/picture/figures.hpp"

namespace segstep::ui {
namespace {

// Every digit, once the view is so close that fewer would not tell points apart.
std::string coordinates(const View& view, Point p, const Step& step, Precision precision) {
    if (std::max(std::abs(p.x), std::abs(p.y)) * view.scale() < 1e8) return distinct_text(p, step);
    return exact_text(p, precision);
}

// Where xi or yi had to lie, for each test that failed.
void draw_bands(Sheet& sheet, const Step& step) {
    for (std::size_t test = 0; test < step.tests.size(); ++test) {
        const auto range = step.tests[test] ? std::nullopt : range_test(step, test);
        if (!range || !range->axis || std::isnan(range->value)) continue;
        const Colour colour = colour_of(range->line, sheet.palette);
        const auto band = draw_band(sheet, *range->axis, range->low, range->high, colour, 0.06F);
        const bool is_x = range->axis == Axis::x;
        if (!band || (is_x ? band->max.x - band->min.x : band->max.y - band->min.y) < 24 * sheet.unit) continue;
        sheet.label(is_x ? Px{band->centre().x, 0} : Px{band->max.x, band->centre().y}, is_x ? Px{0, 1} : Px{-1, 0},
                    fmt::format("test {}", test + 1), sheet.dim(colour, 0.75F));
    }
}

// The step as far as its run has got.
Step so_far(const CanvasContent& content) {
    Step step = *content.step;
    for (const Axis axis : {Axis::x, Axis::y}) {
        if (content.is_ahead({Figure::Kind::nudge, Which::line2, axis})) step.used.line2 = step.given.line2;
    }
    if (content.shows_verdict()) return step;
    const auto done = std::span(content.run->lines).first(*content.reached + 1);
    if (std::ranges::count(done, Figure{.kind = Figure::Kind::crossing, .axis = Axis::y}, &RunLine::figure) == 0)
        step.point.reset();
    step.hit = false;
    step.verdict = Verdict::right;
    return step;
}

void draw_line(Sheet& sheet, const Segment& given, const Segment& used, Colour colour, float width) {
    if (const auto nudged = used != given ? sheet.view.clip(used) : std::nullopt) sheet.line(*nudged, colour, 1.25F);
    const auto stroke = sheet.view.clip(given);
    if (!stroke) return;
    sheet.line(*stroke, colour, width);
    if (const auto start = sheet.view.place(given.start)) sheet.add(Disc{*start, (width + 1) * sheet.unit, colour});
    const auto end = sheet.view.place(given.end);
    if (end && length(stroke->to - stroke->from) > 24 * sheet.unit) {
        sheet.arrowhead(*end, direction(stroke->to - stroke->from), colour);
    }
}

void label_line(Sheet& sheet, const Step& step, int number, Colour colour) {
    const View& view = sheet.view;
    const Segment& line = number == 1 ? step.given.line1 : step.given.line2;
    const Segment& used = number == 1 ? step.used.line1 : step.used.line2;
    const auto stroke = view.clip(line);
    if (!stroke) return;
    const Px heading = direction(stroke->to - stroke->from);
    const auto start = view.place(line.start), end = view.place(line.end);
    if (view.extent(box_of(line)) < 30 * sheet.unit || (!start && !end)) {
        const Px beside = start ? stroke->from : stroke->from + (stroke->to - stroke->from) * 0.2F;
        sheet.label(beside, heading * -1, fmt::format("line {}", number), colour);
        if (const auto nudged = view.clip(used); nudged && distance(nudged->from, *stroke) > 8) {
            sheet.label(nudged->from + (nudged->to - nudged->from) * 0.2F, {0, 1},
                        fmt::format("line {}, nudged", number), colour);
        }
        return;
    }
    const auto label = [&](Px at, Px toward, const char* which, Point p) {
        sheet.label(at, toward, fmt::format("{} {}", which, coordinates(view, p, step, step.settings.precision)),
                    colour);
    };
    if (start) label(*start, heading * -1, number == 1 ? "A x1,y1" : "C u1,v1", line.start);
    if (end) label(*end, heading, number == 1 ? "B x2,y2" : "D u2,v2", line.end);
    if (const auto moved = used != line ? view.place(used.end) : std::nullopt;
        moved && (!end || length(*moved - *end) > 4)) {
        sheet.add(Disc{*moved, 3.5F * sheet.unit, colour, 1.25F * sheet.unit});
        label(*moved, heading, "nudged", used.end);
    }
}

void draw_points(Sheet& sheet, const Step& step, bool with_truth, bool is_fault) {
    const View& view = sheet.view;
    const bool wrong = step.verdict != Verdict::right;
    const Colour colour = wrong || is_fault ? sheet.palette.wrong : step.hit ? sheet.palette.hit : sheet.palette.text;
    const float radius = 6 * sheet.unit;

    std::optional<Px> computed;
    if (step.point && is_finite(*step.point)) {
        computed = view.place(*step.point);
        const std::string text = "xi,yi " + coordinates(view, *step.point, step, step.settings.precision);
        if (computed) {
            sheet.add(Disc{*computed, radius, colour, 2 * sheet.unit});
            sheet.add(Disc{*computed, 1.75F * sheet.unit, colour});
            sheet.keep_clear(Rect{*computed - Px{radius, radius}, *computed + Px{radius, radius}});
            sheet.label(*computed, {1, 0}, text, colour);
        } else {
            sheet.point_toward(*step.point, text, colour);
        }
    }

    const auto truth = with_truth ? true_point(step) : std::nullopt;
    const auto at = truth ? view.place(*truth) : std::nullopt;
    if (at && !(computed && length(*computed - *at) < radius)) {
        sheet.outline(filled({*at - Px{radius, radius}, *at + Px{radius, radius}}, {}).corners, sheet.palette.hit, 2);
        sheet.label(*at, {-1, 0}, "true " + coordinates(view, *truth, step, Precision::f64), sheet.palette.hit);
    }
    if (const auto mark = wrong ? view.place(mark_of(step)) : std::nullopt) {
        sheet.diamond(*mark, 13, sheet.palette.wrong);
        sheet.label(*mark + Px{0, -6} * sheet.unit, {0, -1}, std::string(name(step.verdict)), sheet.palette.wrong);
    }
}

}  // namespace

void draw_pair(Sheet& sheet, const CanvasContent& content) {
    const Palette& palette = sheet.palette;
    const Step step = so_far(content);
    const bool small = sheet.view.extent(bounds_of(step.given)) < 16 * sheet.unit;
    for (const Which line : {Which::line1, Which::line2}) {
        if (const auto stroke = sheet.view.clip(segment_of(step.given, line))) sheet.keep_clear(*stroke);
        const auto extension = sheet.view.clip_line(segment_of(step.used, line));
        if (extension && content.layers.extensions) sheet.dashed(*extension, faded(colour_of(line, palette), 0.5F));
    }
    if (content.figure && content.run->lines[*content.figure].figure.kind != Figure::Kind::none) {
        draw_figure(sheet, content);  // first, so that its labels have their pick of the room
    } else if (content.layers.bands && step.has_arithmetic() && content.map == nullptr) {
        draw_bands(sheet, step);
    }
    // Line 1 is the wider, so that it shows beneath a head that runs along it.
    const bool along = step.relation == Relation::overlap;
    draw_line(sheet, step.given.line1, step.used.line1, palette.line1, along ? 6 : 3);
    draw_line(sheet, step.given.line2, step.used.line2, palette.line2, along ? 2.5F : 3);
    draw_points(sheet, step, content.shows_verdict(), content.shows_fault());
    if (const auto at = small ? sheet.view.place(step.hit ? mark_of(step) : step.given.line2.end) : std::nullopt) {
        sheet.add(Disc{*at, 18 * sheet.unit, palette.line2, 1.25F * sheet.unit});
        return;
    }
    label_line(sheet, step, 1, palette.line1);
    label_line(sheet, step, 2, palette.line2);
}

}  // namespace segstep::ui
