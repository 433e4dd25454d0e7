#include "ui/canvas/shape_drawing.hpp"

#include <algorithm>
#include <numbers>

#include "core/model/shape_geometry.hpp"

namespace segstep::ui {
namespace {

constexpr Wide half_turn = std::numbers::pi_v<Wide>;

// Adds the corners of half a circle. Where only a sliver of a huge circle can be seen, that part gets corners of its
// own, so the cost does not grow with the zoom.
void add_half_circle(std::vector<WidePx>& corners, const View& view, WidePx centre, Wide radius, Wide from) {
    const int pieces = static_cast<int>(std::clamp<Wide>(3 * std::sqrt(radius), 6, 128));
    std::vector<Wide> angles;
    angles.reserve(static_cast<std::size_t>(pieces) + 1);
    for (int i = 0; i <= pieces; ++i) angles.push_back(half_turn * i / pieces);

    const Wide dx = view.size().x / 2 - centre.x, dy = view.size().y / 2 - centre.y;
    const Wide away = std::hypot(dx, dy), reach = length(view.size()) / 2 + 16;
    if (pieces == 128 && away > reach) {
        const Wide spread = std::asin(reach / away);
        const Wide middle = std::remainder(std::atan2(dy, dx) - from - half_turn / 2, 2 * half_turn) + half_turn / 2;
        for (int i = -32; i <= 32; ++i) angles.push_back(std::clamp<Wide>(middle + spread * i / 32, 0, half_turn));
        std::ranges::sort(angles);
    }
    for (const Wide angle : angles)
        corners.push_back({centre.x + radius * std::cos(from + angle), centre.y + radius * std::sin(from + angle)});
}

bool draw_round_shape(Sheet& sheet, const Shape& shape, const ShapeStyle& style) {
    const View& view = sheet.view;
    const WidePx start = view.to_screen(shape.points().front()), end = view.to_screen(shape.points().back());
    const Wide radius = std::abs(shape.radius()) * view.scale();
    if (shape.kind() == ShapeKind::circle && std::min(start.x, start.y) >= radius &&
        std::min(view.size().x - start.x, view.size().y - start.y) >= radius) {
        const auto size = static_cast<float>(radius);
        if (style.fill > 0) sheet.add(Disc{start.narrow(), size, faded(style.colour, style.fill)});
        if (style.width > 0) sheet.add(Disc{start.narrow(), size, style.colour, style.width * sheet.unit});
        return true;
    }
    const Wide heading = std::atan2(end.y - start.y, end.x - start.x);
    std::vector<WidePx> wide;
    add_half_circle(wide, view, end, radius, heading - half_turn / 2);
    add_half_circle(wide, view, start, radius, heading + half_turn / 2);
    const std::vector<Px> corners = view.clip_on_screen(std::move(wide));
    if (corners.empty()) return false;
    if (style.fill > 0) sheet.add(Polygon{corners, faded(style.colour, style.fill)});

    // Clipping adds edges just outside the canvas, which are no part of the outline.
    Lines outline{{}, style.colour, style.width * sheet.unit};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Px a = corners[i], b = corners[(i + 1) % corners.size()];
        if (std::max(a.x, b.x) >= 0 && std::max(a.y, b.y) >= 0 && std::min(a.x, b.x) <= view.size().x &&
            std::min(a.y, b.y) <= view.size().y)
            outline.strokes.push_back({a, b});
    }
    if (style.width > 0) sheet.add(std::move(outline));
    return true;
}

bool draw_straight_shape(Sheet& sheet, const Shape& shape, const ShapeStyle& style) {
    const std::vector<Point> corners = corners_of(shape);
    std::vector<Px> inside = sheet.view.clip(corners);
    Lines outline{{}, style.colour, style.width * sheet.unit};
    for (std::size_t i = 0; i < (corners.size() == 2 ? 1 : corners.size()); ++i) {
        if (const auto stroke = sheet.view.clip({corners[i], corners[(i + 1) % corners.size()]}))
            outline.strokes.push_back(*stroke);
    }
    const bool is_in_view = !inside.empty() || !outline.strokes.empty();
    if (style.fill > 0 && !inside.empty()) sheet.add(Polygon{std::move(inside), faded(style.colour, style.fill)});
    if (style.width > 0 && !outline.strokes.empty()) sheet.add(std::move(outline));
    return is_in_view;
}

bool draw_endless_shape(Sheet& sheet, const Shape& shape, const ShapeStyle& style) {
    const Segment through{shape.points()[0], shape.points()[1]};
    auto stroke = sheet.view.clip_line(through);
    if (!stroke) return false;
    if (shape.kind() == ShapeKind::ray) {
        const Px heading = direction(stroke->to - stroke->from);
        const WidePx start = sheet.view.to_screen(through.start);
        const Wide along = (start.x - stroke->from.x) * heading.x + (start.y - stroke->from.y) * heading.y;
        if (along > length(stroke->to - stroke->from)) return false;
        if (along > 0) stroke->from = start.narrow();
    }
    sheet.line(*stroke, style.colour, style.width);
    return true;
}

}  // namespace

bool draw_shape(Sheet& sheet, const Shape& shape, const ShapeStyle& style) {
    const auto points = shape.points();
    if (points.empty() || !std::isfinite(shape.radius()) || !std::ranges::all_of(points, is_finite)) return false;
    if (is_endless(shape.kind()) && points[0] != points[1]) return draw_endless_shape(sheet, shape, style);
    Box core;
    for (const Point point : points) core.add(point);
    if (sheet.view.extent(core) + 2 * std::abs(shape.radius()) * sheet.view.scale() < 2) {
        const auto at = sheet.view.place(points[0]);
        if (at) sheet.add(Disc{*at, (style.width + 1.5F) * sheet.unit, style.colour});
        return at.has_value();
    }
    return shape.radius() != 0 ? draw_round_shape(sheet, shape, style) : draw_straight_shape(sheet, shape, style);
}

}  // namespace segstep::ui
