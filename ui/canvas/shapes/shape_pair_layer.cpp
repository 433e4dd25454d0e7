#include "ui/canvas/shapes/shape_pair_layer.hpp"

#include <fmt/format.h>

#include "core/exact/shape_distance.hpp"
#include "core/judge/margin.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/model/shape_text.hpp"
#include "ui/canvas/shape_drawing.hpp"
#include "ui/canvas/words.hpp"

namespace segstep::ui {
namespace {

// The label stands on the side that faces away from the other shape.
void name_shape(Sheet& sheet, const ShapePair& pair, std::size_t which) {
    const Shape& shape = pair[which];
    const auto middle_y = [&](const Shape& each) { return bounds_of(each).min.y / 2 + bounds_of(each).max.y / 2; };
    const double own = middle_y(shape), other = middle_y(pair[1 - which]);
    const double away = own < other || (own == other && which == 0) ? -1 : 1;
    const std::vector<Point> corners = corners_of(shape);
    Point outermost = *std::ranges::max_element(corners, {}, [&](Point p) { return p.y * away; });
    outermost.y += away * shape.radius();
    if (shape.kind() == ShapeKind::box) outermost.x = corners[0].x / 2 + corners[2].x / 2;
    if (const auto at = sheet.view.place(outermost)) {
        sheet.label(*at, {0, static_cast<float>(sheet.view.y_up() ? -away : away)}, label_of_shape(pair.kinds(), which),
                    colour_of_shape(which, sheet.palette));
    }
}

void draw_gap(Sheet& sheet, const ShapePair& pair, Colour colour) {
    const ShapeGap gap = gap_of(pair);
    const auto stroke = sheet.view.clip(gap.between);
    if (!stroke) return;
    const Px heading = direction(stroke->to - stroke->from);
    sheet.line(*stroke, colour, 1.25F);
    sheet.explain(Mark::line, colour, "the gap between them");
    sheet.label((stroke->from + stroke->to) * 0.5F, {-heading.y, heading.x}, fmt::format("{:.3g} apart", gap.distance),
                colour);
}

void draw_verdict_of_shapes(Sheet& sheet, const Step& step) {
    const Palette& palette = sheet.palette;
    const bool is_wrong = step.verdict != Verdict::right;
    const auto at = sheet.view.place(mark_of(step));
    if (at && is_wrong) {
        sheet.mark(Mark::diamond, *at, 13, palette.wrong, "wrong answer");
        sheet.label(*at + Px{0, -6} * sheet.unit, {0, -1}, verdict_word(step), palette.wrong);
    }
    if (step.relation == Relation::apart) {
        draw_gap(sheet, *step.shapes, is_wrong ? palette.wrong : palette.muted);
    } else if (at) {
        sheet.mark(Mark::square, *at, 5, palette.hit, "a point that they share");
    }
    if (const auto given =
            step.hit && step.point && is_finite(*step.point) ? sheet.view.place(*step.point) : std::nullopt)
        sheet.mark(Mark::ring, *given, 6, is_wrong ? palette.wrong : palette.hit, "computed point");
}

}  // namespace

std::string label_of_shape(ShapeKinds kinds, std::size_t which) {
    return called(kinds, which).substr(std::string_view("the ").size());
}

void draw_shape_pair(Sheet& sheet, const CanvasContent& content) {
    const Step& step = *content.step;
    const ShapePair& pair = *step.shapes;
    for (const std::size_t which : {0U, 1U}) {
        const Colour colour = colour_of_shape(which, sheet.palette);
        if (draw_shape(sheet, pair[which], {colour, content.figure ? 2.0F : 2.5F, 0.1F}))
            sheet.explain(Mark::line, colour, label_of_shape(pair.kinds(), which));
        const auto at = sheet.view.place(pair[which].points()[0]);
        if (at && pair[which].kind() == ShapeKind::ray) sheet.mark(Mark::dot, *at, 4, colour);
    }
    if (sheet.view.extent(bounds_of(pair)) < 16 * sheet.unit) {
        if (const auto at = sheet.view.place(pair.first.points()[0]))
            sheet.mark(Mark::ring, *at, 14, sheet.palette.line1);
        return;
    }
    if (content.figure) draw_figure(sheet, content);  // first, so that its labels have their pick of the room
    if (content.shows_verdict()) draw_verdict_of_shapes(sheet, step);
    for (const std::size_t which : {0U, 1U}) name_shape(sheet, pair, which);
}

// Of a large shape, only the part beside the smaller one is shown.
void show_shapes_in_inset(Sheet& sheet, const CanvasContent& content) {
    const View& view = sheet.view;
    const ShapePair& pair = *content.step->shapes;
    Box smaller = bounds_of(pair.first), larger = bounds_of(pair.second);
    if (view.extent(smaller) > view.extent(larger)) std::swap(smaller, larger);
    const auto can_be_seen = [&](const Shape& shape) {
        return is_endless(shape.kind()) || bounds_of(shape).meets(view.visible());
    };
    const bool is_in_view = can_be_seen(pair.first) && can_be_seen(pair.second);
    if (is_in_view && view.extent(smaller) >= 8 * sheet.unit) return;

    Box focus = smaller;
    if (content.step->relation == Relation::apart) focus.add(box_of(gap_of(pair).between));
    if (smaller.min == smaller.max || view.extent(larger) < 4 * view.extent(focus)) focus.add(larger);
    if (is_in_view && view.extent(focus) >= 50 * sheet.unit) return;
    CanvasContent close = content;
    close.figure.reset();
    sheet.inset({is_in_view ? "close-up" : "this pair", smaller.max, [focus](View& lens) { lens.fit(focus, 0.66F); },
                 [close](Sheet& within) { draw_shape_pair(within, close); }});
}

}  // namespace segstep::ui
