// The figures of intervals: a range on an axis, and the ruler along a segment.
#include <fmt/format.h>

#include <algorithm>

#include "core/judge/digits.hpp"
#include "core/judge/measures.hpp"
#include "core/text/numbers.hpp"
#include "ui/canvas/figures.hpp"

namespace segstep::ui {
namespace {

// Where a value lies along an axis of the canvas, or just beyond its edge.
float pixel_of(const View& view, Axis axis, double value) {
    const WidePx at = view.to_screen({value, value});
    const bool is_x = axis == Axis::x;
    return static_cast<float>(std::clamp<Wide>(is_x ? at.x : at.y, -4, (is_x ? view.size().x : view.size().y) + 4));
}

// A line near the edge of the canvas, for bars to lie on. `lane` counts inward.
struct Rail {
    Sheet& sheet;
    Axis axis;
    float lane = 0;

    [[nodiscard]] Px inward() const { return axis == Axis::x ? Px{0, -1} : Px{1, 0}; }
    [[nodiscard]] Px at(double value) const {
        const float pixel = pixel_of(sheet.view, axis, value), inset = (axis == Axis::x ? 44 : 66) + 26 * lane;
        return axis == Axis::x ? Px{pixel, sheet.view.size().y - inset * sheet.unit} : Px{inset * sheet.unit, pixel};
    }
};

// A segment's range as a band, and as a bar with the names of its ends.
void draw_range(const Easel& easel, const Rail& rail, Which line) {
    Sheet& sheet = easel.sheet;
    const Colour colour = colour_of(line, sheet.palette);
    const Segment& segment = segment_of(easel.step.used, line);
    const std::array values{along(rail.axis, segment.start), along(rail.axis, segment.end)};
    draw_band(sheet, rail.axis, values[0], values[1], colour, 0.13F);
    const Stroke bar{rail.at(values[0]), rail.at(values[1])};
    sheet.line(bar, colour, 5);
    const char letter = (line == Which::line1 ? "xy" : "uv")[static_cast<std::size_t>(rail.axis)];
    for (const std::size_t end : {0U, 1U}) {
        const Px at = rail.at(values[end]), tick = rail.inward() * (7 * sheet.unit);
        sheet.line(Stroke{at - tick, at + tick}, colour, 2);
        sheet.label(at, direction(at - rail.at(values[1 - end])),
                    fmt::format("{}{} = {}", letter, end + 1, distinct_text(values[end], rail.axis, easel.step)),
                    colour);
    }
}

}  // namespace

std::optional<Rect> draw_band(Sheet& sheet, Axis axis, double low, double high, Colour colour, float opacity) {
    const Px size = sheet.view.size();
    const float a = pixel_of(sheet.view, axis, low), b = pixel_of(sheet.view, axis, high);
    const float from = std::min(a, b) - 0.5F, to = std::max(a, b) + 0.5F;
    if (to < 0 || from > (axis == Axis::x ? size.x : size.y)) return std::nullopt;
    const Rect band = axis == Axis::x ? Rect{{from, 0}, {to, size.y}} : Rect{{0, from}, {size.x, to}};
    sheet.add(filled(band, faded(colour, to - from < 3 ? 0.35F : opacity)));
    return band;
}

void draw_in_range(const Easel& easel) {
    Sheet& sheet = easel.sheet;
    const Rail rail{sheet, easel.line.figure.axis};
    const Variable& value = easel.set_by({.kind = Figure::Kind::crossing, .axis = rail.axis});
    const double number = std::get<double>(value.value);
    const std::string text = fmt::format("{} is {}", Easel::equation(value), *easel.line.passed ? "inside" : "outside");
    const Colour colour = easel.outcome_colour();
    if (std::isnan(number)) {
        easel.caption(Easel::equation(value) + " is in no range", colour);
    } else if (const Px at = rail.at(number); !Rect{{}, sheet.view.size()}.contains(at)) {
        const Px heading = direction(at - rail.at(along(rail.axis, sheet.view.to_world(sheet.view.size() * 0.5F))));
        sheet.arrowhead(at - heading * (12 * sheet.unit), heading, colour);
        sheet.label(at - heading * (24 * sheet.unit), rail.inward() - heading, text, colour);
    } else {
        const Point point = *easel.step.point;
        if (const auto crossing = is_finite(point) ? sheet.view.place(point) : std::nullopt) {
            sheet.line(Stroke{*crossing, at}, colour, 1.5F);
        }
        sheet.add_on_top(Disc{at, 6 * sheet.unit, colour});
        sheet.label(at, {1, -1}, text, colour);
    }
    draw_range(easel, rail, easel.line.figure.line);
}

void draw_ranges_meet(const Easel& easel) {
    const Axis axis = easel.line.figure.axis;
    easel.caption(
        fmt::format("the {} ranges {}", axis == Axis::x ? 'x' : 'y', *easel.line.passed ? "meet" : "are apart"),
        easel.outcome_colour());
    draw_range(easel, {easel.sheet, axis, 0}, Which::line1);
    draw_range(easel, {easel.sheet, axis, 1}, Which::line2);
}

void draw_ticks(const Easel& easel, const Segment& segment, Px across, double at_end) {
    Sheet& sheet = easel.sheet;
    const int parts = sheet.view.extent(box_of(segment)) > 120 * sheet.unit ? 10 : 2;
    for (int i = 0; i <= parts; ++i) {
        const auto at = sheet.view.place(point_along(segment, static_cast<double>(i) / parts));
        if (!at) continue;
        const bool numbered = i * 2 % parts == 0;
        const Px tip = *at + across * ((numbered ? 14.0F : 8.0F) * sheet.unit);
        sheet.line(Stroke{*at, tip}, easel.colour(), 1.5F);
        if (numbered) sheet.label(tip, across, short_text(at_end * i / parts + 0), easel.colour());
    }
}

// For t and u, and for the tests on them, which also shade the part of the line that passes.
void draw_ruler(const Easel& easel) {
    Sheet& sheet = easel.sheet;
    const Segment& segment = easel.segment();
    const Variable& share = easel.set_by({Figure::Kind::ruler, easel.line.figure.line});
    const bool at_end = easel.line.figure.at_end;
    const auto whole = sheet.view.clip_line(segment);
    const Px heading = whole ? direction(whole->to - whole->from) : Px{1, 0}, across{heading.y, -heading.x};
    std::string text = Easel::equation(share);
    if (easel.line.passed) {
        text += *easel.line.passed ? (at_end ? " is not past 1" : " is not before 0")
                                   : (at_end ? " is not <= 1" : " is not >= 0");
        const auto bound = sheet.view.place(at_end ? segment.end : segment.start);
        if (whole && bound)
            sheet.line(Stroke{*bound, at_end ? whole->from : whole->to}, faded(easel.colour(), 0.22F), 16);
    }
    easel.dot(point_along(segment, std::get<double>(share.value)), across * -1, text, easel.outcome_colour());
    draw_ticks(easel, segment, across);
}

}  // namespace segstep::ui
