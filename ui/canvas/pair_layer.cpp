// The current pair: both lines with their ends and extensions, the computed and the true point, and the failed tests.
#include <fmt/format.h>

#include <algorithm>

#include "core/judge/digits.hpp"
#include "core/judge/margin.hpp"
#include "core/text/ascii.hpp"
#include "core/text/numbers.hpp"
#include "ui/canvas/canvas.hpp"
#include "ui/canvas/figures.hpp"
#include "ui/canvas/shapes/shape_pair_layer.hpp"
#include "ui/canvas/words.hpp"

namespace segstep::ui {
namespace {

// Only where the pair is large enough to leave room, and with every digit once fewer would not tell points apart.
std::string coordinates(const Sheet& sheet, Point p, const Step& step, Precision precision) {
    const View& view = sheet.view;
    if (view.extent(bounds_of(step.given)) < 150 * sheet.unit || view.size().x < 500 * sheet.unit) return "";
    return ' ' + (std::max(std::abs(p.x), std::abs(p.y)) * view.scale() < 1e8 ? distinct_text(p, step)
                                                                              : exact_text(p, precision));
}

// Where xi or yi had to lie, for each test that failed.
void draw_bands(Sheet& sheet, const Step& step) {
    for (std::size_t test = 0; test < step.tests.size(); ++test) {
        const auto range = step.tests[test] ? std::nullopt : range_test(step, test);
        if (!range || !range->axis || std::isnan(range->value)) continue;
        const Colour colour = colour_of(range->line, sheet.palette);
        const auto band = draw_band(sheet, *range->axis, range->low, range->high, colour, 0.06F);
        if (band) sheet.explain(Mark::area, faded(sheet.palette.muted, 0.3F), "range of a failed test");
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

// Sentences call it by its letter, so that stays unless the user's name is the same letter.
std::string name_of_end(const Run* run, Which which, bool at_end) {
    const std::string letter{letter_of(which, at_end)};
    const std::string own = run != nullptr ? run->end_names[(which == Which::line1 ? 0 : 2) + (at_end ? 1 : 0)] : "";
    return own.empty() ? letter : same_word(own, letter) ? own : fmt::format("{}: {}", letter, own);
}

void label_line(Sheet& sheet, const Step& step, const Run* run, Which which) {
    const View& view = sheet.view;
    const Segment &line = segment_of(step.given, which), &used = segment_of(step.used, which);
    const Colour colour = colour_of(which, sheet.palette);
    const std::string letters(letters_of(which));
    const auto stroke = view.clip(line);
    if (!stroke) return;
    const Px heading = direction(stroke->to - stroke->from);
    const auto start = view.place(line.start), end = view.place(line.end);
    if (view.extent(box_of(line)) < 24 * sheet.unit || (!start && !end)) {
        sheet.label(start ? stroke->from : stroke->from + (stroke->to - stroke->from) * 0.2F, heading * -1, letters,
                    colour);
        if (const auto nudged = view.clip(used); nudged && distance(nudged->from, *stroke) > 8)
            sheet.label(nudged->from + (nudged->to - nudged->from) * 0.2F, {0, 1}, letters + ", nudged", colour);
        return;
    }
    const auto label = [&](Px at, Px toward, const std::string& name, Point p) {
        sheet.label(at, toward, name + coordinates(sheet, p, step, step.settings.precision), colour);
    };
    if (start) label(*start, heading * -1, name_of_end(run, which, false), line.start);
    if (end) label(*end, heading, name_of_end(run, which, true), line.end);
    if (const auto moved = used != line ? view.place(used.end) : std::nullopt;
        moved && (!end || length(*moved - *end) > 4)) {
        sheet.mark(Mark::ring, *moved, 3.5F, colour);
        label(*moved, heading, letters.substr(1) + ", nudged", used.end);
    }
}

void draw_points(Sheet& sheet, const Step& step, bool with_truth, bool is_fault) {
    const View& view = sheet.view;
    const bool wrong = step.verdict != Verdict::right;
    const Colour colour = wrong || is_fault ? sheet.palette.wrong : step.hit ? sheet.palette.hit : sheet.palette.text;

    // A false hit is marked where the code put it, if it gave a point.
    const bool has_point = step.point && is_finite(*step.point);
    if (const auto mark = wrong ? view.place(step.hit && has_point ? *step.point : mark_of(step)) : std::nullopt) {
        sheet.mark(Mark::diamond, *mark, 13, colour, "wrong answer");
        sheet.label(*mark + Px{0, -6} * sheet.unit, {0, -1}, verdict_word(step), colour);
    }
    if (wrong && !has_point && step.relation == Relation::apart && sheet.line(gap_of(step.given), colour, 1.25F))
        sheet.explain(Mark::line, colour, "the gap between them");
    const auto computed = has_point ? view.place(*step.point) : std::nullopt;
    const std::string text = has_point ? "xi, yi" + coordinates(sheet, *step.point, step, step.settings.precision) : "";
    if (computed) {
        sheet.mark(Mark::ring, *computed, 6, colour, "computed point");
        sheet.label(*computed, {1, 0}, text, colour);
    } else if (has_point) {
        sheet.point_toward(*step.point, text, colour);
    }
    const auto truth = with_truth ? true_point(step) : std::nullopt;
    const auto at = truth ? view.place(*truth) : std::nullopt;
    if (!at || (computed && length(*computed - *at) < 6 * sheet.unit)) return;
    sheet.mark(Mark::square, *at, 5, sheet.palette.hit, "true point");
    if (computed)
        sheet.label(*at, {-1, 0}, "true" + coordinates(sheet, *truth, step, Precision::f64), sheet.palette.hit);
}

}  // namespace

void draw_pair(Sheet& sheet, const CanvasContent& content) {
    if (content.step->shapes) return draw_shape_pair(sheet, content);
    const Palette& palette = sheet.palette;
    const Step step = so_far(content);
    const bool is_dot = sheet.view.extent(bounds_of(step.given)) < 16 * sheet.unit;
    const bool has_arithmetic = content.shows_arithmetic || content.figure;
    for (const Which line : {Which::line1, Which::line2}) {
        const auto extension = sheet.view.clip_line(segment_of(step.used, line));
        if (!extension || !content.layers.extensions || !has_arithmetic || is_dot) continue;
        sheet.guide(*extension, faded(colour_of(line, palette), 0.5F));
        sheet.explain(Mark::dashes, palette.line1, "extended");
    }
    if (content.figure) {
        draw_figure(sheet, content);  // first, so that its labels have their pick of the room
    } else if (content.layers.bands && step.has_arithmetic() && has_arithmetic && !is_dot) {
        draw_bands(sheet, step);
    }
    // AB is the wider, so that it shows beneath a CD that runs along it.
    const bool along = step.relation == Relation::overlap;
    draw_line(sheet, step.given.line1, step.used.line1, palette.line1, along ? 6 : 3);
    draw_line(sheet, step.given.line2, step.used.line2, palette.line2, along ? 2.5F : 3);
    for (const Which line : {Which::line1, Which::line2}) {
        const Segment& segment = segment_of(step.given, line);
        if (sheet.view.clip(segment))
            sheet.explain(Mark::line, colour_of(line, palette), std::string(letters_of(line)));
        if (const auto at = sheet.view.place(segment.end); at && sheet.view.extent(box_of(segment)) < 8 * sheet.unit)
            sheet.mark(Mark::ring, *at, line == Which::line1 ? 11 : 14, colour_of(line, palette));
    }
    if (is_dot) return;
    if (has_arithmetic || step.verdict != Verdict::right)
        draw_points(sheet, step, content.shows_verdict(), content.shows_fault());
    if (!has_arithmetic) return;
    label_line(sheet, step, content.run, Which::line1);
    label_line(sheet, step, content.run, Which::line2);
}

}  // namespace segstep::ui
