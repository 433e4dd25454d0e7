// The current pair: both lines with their ends and extensions, the computed and the true point, and the failed tests.
#include <fmt/core.h>

#include <algorithm>

#include "core/explain/margin.hpp"
#include "core/explain/working.hpp"
#include "core/text/numbers.hpp"
#include "ui/picture/canvas.hpp"

namespace segstep::ui {
namespace {

// `brief`, or every digit once the view is so close that six would not tell points apart.
std::string coordinates(const View& view, Point p, Precision precision, const std::string& brief = {}) {
    if (std::max(std::abs(p.x), std::abs(p.y)) * view.scale() < 1e8) return brief.empty() ? short_text(p) : brief;
    return fmt::format("({}, {})", exact_text(p.x, precision), exact_text(p.y, precision));
}

// Where xi or yi had to lie.
void draw_band(Sheet& sheet, const RangeTest& range, std::size_t test, Colour colour) {
    const Px size = sheet.view.size();
    const bool is_x = range.name == "xi";
    const auto place = [&](double value) {
        const WidePx at = sheet.view.to_screen({value, value});
        return static_cast<float>(std::clamp<Wide>(is_x ? at.x : at.y, -4, (is_x ? size.x : size.y) + 4));
    };
    const float a = place(range.low), b = place(range.high);
    const float low = std::min(a, b) - 0.5F, high = std::max(a, b) + 0.5F;
    if (high < 0 || low > (is_x ? size.x : size.y)) return;
    const Rect band = is_x ? Rect{{low, 0}, {high, size.y}} : Rect{{0, low}, {size.x, high}};
    sheet.add(filled(band, faded(colour, high - low < 3 ? 0.35F : 0.06F)));
    if (high - low > 24 * sheet.unit) {
        const Px edge = is_x ? Px{band.centre().x, 0} : Px{size.x, band.centre().y};
        sheet.label(edge, is_x ? Px{0, 1} : Px{-1, 0}, fmt::format("test {}", test + 1), sheet.dim(colour, 0.75F));
    }
}

void draw_line(Sheet& sheet, const Segment& given, const Segment& used, Colour colour, float width) {
    if (const auto extension = sheet.view.clip_line(used)) sheet.dashed(*extension, faded(colour, 0.5F));
    if (const auto nudged = used != given ? sheet.view.clip(used) : std::nullopt) sheet.line(*nudged, colour, 1.25F);
    const auto stroke = sheet.view.clip(given);
    if (!stroke) return;
    sheet.line(*stroke, colour, width);
    sheet.keep_clear(*stroke);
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
        sheet.label(at, toward, fmt::format("{} {}", which, coordinates(view, p, step.settings.precision)), colour);
    };
    if (start) label(*start, heading * -1, number == 1 ? "x1,y1" : "u1,v1", line.start);
    if (end) label(*end, heading, number == 1 ? "x2,y2" : "u2,v2", line.end);
    if (const auto moved = used != line ? view.place(used.end) : std::nullopt;
        moved && (!end || length(*moved - *end) > 4)) {
        sheet.add(Disc{*moved, 3.5F * sheet.unit, colour, 1.25F * sheet.unit});
        label(*moved, heading, "nudged", used.end);
    }
}

// An arrow at the edge of the canvas, toward a point that is out of view.
void point_toward(Sheet& sheet, Point target, const std::string& text, Colour colour) {
    const Px middle = sheet.view.size() * 0.5F;
    const WidePx at = sheet.view.to_screen(target);
    const Wide dx = at.x - middle.x, dy = at.y - middle.y, inset = 22 * sheet.unit;
    const Wide reach = std::min(std::abs((middle.x - inset) / dx), std::abs((middle.y - inset) / dy));
    const Px offset = WidePx{dx * reach, dy * reach}.narrow(), heading = direction(offset);
    if (!std::isfinite(length(offset))) return;
    sheet.arrowhead(middle + offset, heading, colour);
    sheet.label(middle + offset - heading * (8 * sheet.unit), heading * -1, text, colour);
}

void draw_points(Sheet& sheet, const Step& step) {
    const View& view = sheet.view;
    const bool wrong = step.verdict != Verdict::right;
    const Colour colour = wrong ? sheet.palette.wrong : step.hit ? sheet.palette.hit : sheet.palette.text;
    const float radius = 6 * sheet.unit;

    std::optional<Px> computed;
    if (step.point && is_finite(*step.point)) {
        computed = view.place(*step.point);
        const std::string telling = fmt::format("({}, {})", telling_text("xi", step), telling_text("yi", step));
        const std::string text = "xi,yi " + coordinates(view, *step.point, step.settings.precision, telling);
        if (computed) {
            sheet.add(Disc{*computed, radius, colour, 2 * sheet.unit});
            sheet.add(Disc{*computed, 1.75F * sheet.unit, colour});
            sheet.keep_clear(Rect{*computed - Px{radius, radius}, *computed + Px{radius, radius}});
            sheet.label(*computed, {1, 0}, text, colour);
        } else {
            point_toward(sheet, *step.point, text, colour);
        }
    }

    const auto truth = common_point(step.given);
    const auto at = truth ? view.place(*truth) : std::nullopt;
    if (at && !(computed && length(*computed - *at) < radius)) {
        sheet.outline(filled({*at - Px{radius, radius}, *at + Px{radius, radius}}, {}).corners, sheet.palette.hit, 2);
        sheet.label(*at, {-1, 0}, "true " + coordinates(view, *truth, Precision::f64), sheet.palette.hit);
    }
    if (const auto mark = wrong ? view.place(mark_of(step)) : std::nullopt) {
        sheet.diamond(*mark, 13, sheet.palette.wrong);
        sheet.label(*mark + Px{0, -6} * sheet.unit, {0, -1}, std::string(name(step.verdict)), sheet.palette.wrong);
    }
}

}  // namespace

void draw_pair(Sheet& sheet, const Step& step) {
    const Palette& palette = sheet.palette;
    const bool small = sheet.view.extent(bounds_of(step.given)) < 16 * sheet.unit;
    for (std::size_t test = 0; test < step.tests.size() && !step.logged; ++test) {
        const auto range = step.tests[test] ? std::nullopt : range_test(step, test);
        if (range && range->name.ends_with('i') && !std::isnan(range->value)) {
            draw_band(sheet, *range, test, test < 2 ? palette.line1 : palette.line2);
        }
    }
    // Line 1 is the wider, so that it shows beneath a head that runs along it.
    const bool along = step.relation == Relation::overlap;
    draw_line(sheet, step.given.line1, step.used.line1, palette.line1, along ? 6 : 3);
    draw_line(sheet, step.given.line2, step.used.line2, palette.line2, along ? 2.5F : 3);
    draw_points(sheet, step);
    if (const auto at = small ? sheet.view.place(step.hit ? mark_of(step) : step.given.line2.end) : std::nullopt) {
        sheet.add(Disc{*at, 18 * sheet.unit, palette.line2, 1.25F * sheet.unit});
        return;
    }
    label_line(sheet, step, 1, palette.line1);
    label_line(sheet, step, 2, palette.line2);
}

}  // namespace segstep::ui
