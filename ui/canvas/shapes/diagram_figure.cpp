// Draws the diagram that a line of a method for shapes carries.
#include "core/judge/diagram.hpp"
#include "core/model/shape_geometry.hpp"
#include "ui/canvas/shape_drawing.hpp"
#include "ui/canvas/shapes/shape_pair_layer.hpp"

namespace segstep::ui {
namespace {

Colour colour_of_tint(Diagram::Tint tint, const Easel& easel) {
    const Palette& palette = easel.sheet.palette;
    if (tint == Diagram::Tint::outcome) return easel.outcome_colour();
    return tint == Diagram::Tint::plain ? palette.text : tint == Diagram::Tint::first ? palette.line1 : palette.line2;
}

void draw_diagram_part(const Easel& easel, const Diagram::Part& part) {
    Sheet& sheet = easel.sheet;
    const Colour colour = colour_of_tint(part.tint, easel);
    const Shape& shape = part.shape;
    const Point start = shape.points().front(), end = shape.points().back();
    if (shape.kind() == ShapeKind::point) {
        if (!part.label.empty() || sheet.view.place(start)) easel.dot(start, {1, -1}, part.label, colour);
        return;
    }
    const bool is_segment = shape.kind() == ShapeKind::segment;
    const bool is_drawn = draw_shape(sheet, shape,
                                     {faded(colour, part.is_faint ? 0.5F : 1), part.is_faint ? 1
                                                                               : is_segment  ? 4
                                                                                             : 1.5F});
    if (part.label.empty()) return;
    if (const auto stroke = is_segment ? sheet.view.clip(Segment{start, end}) : std::nullopt) {
        const Px heading = direction(stroke->to - stroke->from);
        sheet.label((stroke->from + stroke->to) * 0.5F, {heading.y, -heading.x}, part.label, colour);
    } else if (const auto at = is_drawn ? sheet.view.place({start.x - shape.radius(), start.y}) : std::nullopt) {
        sheet.label(*at, {-1, 0}, part.label, colour);
    } else {
        easel.caption(part.label, colour);
    }
}

// An axis on the canvas. It passes beside both shapes if there is room, so that their shadows fall clear of them.
class AxisOnCanvas {
public:
    AxisOnCanvas(const Sheet& sheet, const ShapePair& pair, Point towards)
        : view_(sheet.view), middle_(view_.size() * 0.5F) {
        const Wide size = std::hypot(Wide(towards.x), Wide(towards.y));
        heading_ = WidePx{towards.x / size, (view_.y_up() ? -towards.y : towards.y) / size}.narrow();
        outward_ = {-heading_.y, heading_.x};
        if (outward_.y < 0 || (outward_.y == 0 && outward_.x < 0)) outward_ = outward_ * -1;
        Wide beyond = -std::numeric_limits<Wide>::max();
        for (const std::size_t which : {0U, 1U}) {
            for (const Point corner : corners_of(pair[which]))
                beyond = std::max(beyond, measured(corner, outward_) + pair[which].radius() * view_.scale());
        }
        const float room = std::abs(outward_.x) * middle_.x + std::abs(outward_.y) * middle_.y - 70 * sheet.unit;
        offset_ = static_cast<float>(std::max<Wide>(std::min<Wide>(beyond + 26 * sheet.unit, room), 0));
    }

    [[nodiscard]] Px heading() const { return heading_; }
    [[nodiscard]] Px outward() const { return outward_; }
    [[nodiscard]] Stroke whole() const { return {at(-reach()), at(reach())}; }
    [[nodiscard]] Px foot_of(Point point) const {
        return at(static_cast<float>(std::clamp<Wide>(measured(point, heading_), -reach(), reach())));
    }

private:
    [[nodiscard]] float reach() const { return length(middle_); }
    [[nodiscard]] Px at(float along_it) const { return middle_ + outward_ * offset_ + heading_ * along_it; }
    [[nodiscard]] Wide measured(Point point, Px way) const {
        const WidePx place = view_.to_screen(point);
        return (place.x - middle_.x) * way.x + (place.y - middle_.y) * way.y;
    }

    const View& view_;
    Px middle_, heading_, outward_;
    float offset_ = 0;
};

// What lies beyond the canvas would be painted over a picture's key and panel.
std::optional<Stroke> part_on_canvas(const View& view, const Stroke& stroke) {
    float from = 0, to = 1;
    const Px step = stroke.to - stroke.from;
    for (const auto member : {&Px::x, &Px::y}) {
        const float start = stroke.from.*member, limit = view.size().*member;
        if (step.*member == 0) {
            if (start < 0 || start > limit) return std::nullopt;
            continue;
        }
        const float enters = -start / step.*member, leaves = (limit - start) / step.*member;
        from = std::max(from, std::min(enters, leaves));
        to = std::min(to, std::max(enters, leaves));
    }
    return from <= to ? std::optional(Stroke{stroke.from + step * from, stroke.from + step * to}) : std::nullopt;
}

void draw_shadows(const Easel& easel, const Diagram& diagram) {
    Sheet& sheet = easel.sheet;
    const AxisOnCanvas axis(sheet, *easel.step.shapes, *diagram.axis);
    if (const auto line = part_on_canvas(sheet.view, axis.whole())) {
        sheet.guide(*line, sheet.palette.muted);
        sheet.explain(Mark::dashes, sheet.palette.muted, "the axis");
    }
    float lane = 0;
    for (const Diagram::Shadow& shadow : diagram.shadows) {
        const Colour colour = colour_of_tint(shadow.tint, easel);
        const Px aside = axis.outward() * (9 * sheet.unit * lane++), tick = axis.outward() * (4 * sheet.unit);
        for (const Point end : {shadow.low, shadow.high}) {
            const Px foot = axis.foot_of(end) + aside;
            const auto from = sheet.view.place(end);
            if (const auto drop = from ? part_on_canvas(sheet.view, {*from, foot}) : std::nullopt)
                sheet.guide(*drop, faded(colour, 0.5F));
            if (const auto mark = part_on_canvas(sheet.view, {foot - tick, foot + tick})) sheet.line(*mark, colour, 2);
        }
        const auto bar =
            part_on_canvas(sheet.view, {axis.foot_of(shadow.low) + aside, axis.foot_of(shadow.high) + aside});
        if (!bar) continue;
        sheet.line(*bar, colour, 5);
        sheet.label((bar->from + bar->to) * 0.5F, axis.outward(), shadow.label, colour);
    }
}

}  // namespace

void draw_diagram(const Easel& easel) {
    const Diagram& diagram = *easel.line.diagram;
    for (const Diagram::Part& part : diagram.parts) draw_diagram_part(easel, part);
    if (diagram.axis && is_finite(*diagram.axis) && *diagram.axis != Point{}) draw_shadows(easel, diagram);
}

}  // namespace segstep::ui
