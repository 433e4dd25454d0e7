// The figures of cross products, each of which is a signed area.
#include <fmt/format.h>

#include "ui/canvas/figures.hpp"

namespace segstep::ui {
namespace {

std::string side_text(const Variable& side) {
    const double value = std::get<double>(side.value);
    return Easel::equation(side) + (value > 0    ? ": + side"
                                    : value < 0  ? ": - side"
                                    : value == 0 ? ": on the line"
                                                 : "");
}

}  // namespace

void draw_sides(const Easel& easel, bool is_negated) {
    Sheet& sheet = easel.sheet;
    const auto whole = sheet.view.clip_line(easel.segment());
    if (!whole) return;
    sheet.line(*whole, easel.colour(), 1.5F);
    const Px heading = direction(whole->to - whole->from), at = whole->from + (whole->to - whole->from) * 0.1F;
    const Px positive = Px{-heading.y, heading.x} * (sheet.view.y_up() != is_negated ? -1.0F : 1.0F);
    sheet.label(at, positive, "+ side", easel.colour());
    sheet.label(at, positive * -1, "- side", easel.colour());
}

// Around the middle of AB, with CD carried along it, so that it stays in view.
void draw_area_of_directions(const Easel& easel, const std::string& caption, Colour ink) {
    const auto& [a, b] = easel.step.used;
    const auto beside = [&](Point p, double half) {
        return Point{p.x + half * (b.end.x - b.start.x), p.y + half * (b.end.y - b.start.y)};
    };
    const Palette& palette = easel.sheet.palette;
    easel.caption(caption, ink);
    easel.area({beside(a.start, -0.5), beside(a.end, -0.5), beside(a.end, 0.5), beside(a.start, 0.5)}, palette.loop,
               "");
    for (const double half : {-0.5, 0.5})
        easel.sheet.line(Segment{beside(a.start, half), beside(a.end, half)}, palette.line1, 1.5F);
    for (const Point end : {a.start, a.end})
        easel.sheet.line(Segment{beside(end, -0.5), beside(end, 0.5)}, palette.line2, 1.5F);
}

void draw_parallelogram(const Easel& easel) {
    draw_area_of_directions(easel, "area " + easel.result(), easel.sheet.palette.text);
}

void draw_moment(const Easel& easel) {
    easel.dot({}, {-1, -1}, "the origin", easel.sheet.palette.text);
    easel.area({{}, easel.segment().start, easel.segment().end}, easel.colour(), "twice this area: " + easel.result());
}

void draw_side(const Easel& easel) {
    const Segment& other = segment_of(easel.step.used, other_than(easel.line.figure.line));
    const Point end = easel.line.figure.at_end ? other.end : other.start;
    easel.dot(end, {0, -1}, side_text(easel.line.values[0]), easel.sheet.palette.text);
    easel.area({easel.segment().start, easel.segment().end, end}, easel.colour(), "");
    draw_sides(easel);
}

void draw_straddle(const Easel& easel) {
    const Which line = easel.line.figure.line;
    const Segment& other = segment_of(easel.step.used, other_than(line));
    easel.caption(fmt::format("{} {} {}", letters_of(other_than(line)),
                              *easel.line.passed ? "reaches across" : "stays on one side of", letters_of(line)),
                  easel.outcome_colour());
    for (const bool at_end : {false, true}) {
        easel.dot(at_end ? other.end : other.start, {0, -1},
                  side_text(easel.set_by({Figure::Kind::side, line, {}, at_end})), easel.outcome_colour());
    }
    draw_sides(easel);
}

}  // namespace segstep::ui
