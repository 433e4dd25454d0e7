#include "core/model/shape_edits.hpp"

#include <numeric>

#include "core/model/shape_geometry.hpp"
#include "segstep/error.hpp"

namespace segstep {
namespace {

Point halfway_between(Point a, Point b) {
    return {std::midpoint(a.x, b.x), std::midpoint(a.y, b.y)};
}

// It divides first, so that the squares stay in range.
double distance_for_handle(Point a, Point b) {
    const double dx = std::abs(b.x - a.x), dy = std::abs(b.y - a.y), larger = std::max(dx, dy);
    return larger > 0 ? larger * std::sqrt((dx / larger) * (dx / larger) + (dy / larger) * (dy / larger)) : 0;
}

}  // namespace

std::vector<Point> handles_of(const Shape& shape) {
    std::vector<Point> handles = corners_of(shape);
    if (!has_radius(shape.kind())) return handles;
    const Point start = handles.front(), end = handles.back(), middle = middle_of(shape);
    const double length = distance_for_handle(start, end);
    const Point outward = length > 0 ? Point{(end.y - start.y) / length, (start.x - end.x) / length} : Point{1, 0};
    handles.push_back({middle.x + shape.radius() * outward.x, middle.y + shape.radius() * outward.y});
    return handles;
}

Shape with_handle_moved(const Shape& shape, std::size_t handle, Point to) {
    std::vector<Point> points = corners_of(shape);
    if (handle == points.size())
        return Shape::from_points(shape.kind(), points, distance_for_handle(middle_of(shape), to));
    if (shape.kind() == ShapeKind::box) {
        const Box box = box_of({points[(handle + 2) % 4], to});
        return Shape::from_points(ShapeKind::box, std::array{box.min, box.max});
    }
    points[handle] = to;
    return Shape::from_points(shape.kind(), points, shape.radius());
}

Point middle_of(const Shape& shape) {
    Box box;
    for (const Point point : shape.points()) box.add(point);
    return halfway_between(box.min, box.max);
}

Shape with_middle_at(const Shape& shape, Point place) {
    const Point middle = middle_of(shape);
    return with_each_point(
        shape, [&](Point p) { return Point{place.x + (p.x - middle.x), place.y + (p.y - middle.y)}; }, std::identity());
}

Point middle_of_edge(const Shape& polygon, std::size_t edge) {
    const std::span<const Point> points = polygon.points();
    return halfway_between(points[edge], points[(edge + 1) % points.size()]);
}

Shape with_vertex_on_edge(const Shape& polygon, std::size_t edge) {
    std::vector<Point> points = corners_of(polygon);
    points.insert(points.begin() + static_cast<std::ptrdiff_t>(edge) + 1, middle_of_edge(polygon, edge));
    return Shape::from_points(polygon.kind(), points);
}

Shape without_vertex(const Shape& polygon, std::size_t vertex) {
    std::vector<Point> points = corners_of(polygon);
    if (points.size() <= 3) throw Error("a polygon needs three vertices");
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(vertex));
    return Shape::from_points(polygon.kind(), points);
}

Shape shape_in_box(ShapeKind kind, const Box& box) {
    const double width = box.max.x - box.min.x, height = box.max.y - box.min.y;
    const auto made_of = [&](std::initializer_list<Point> quarters, double radius = 0) {
        std::vector<Point> points(quarters);
        for (Point& point : points) point = {box.min.x + point.x / 4 * width, box.min.y + point.y / 4 * height};
        return Shape::from_points(kind, points, radius);
    };
    switch (kind) {
        case ShapeKind::point: return made_of({{2, 2}});
        case ShapeKind::circle: return made_of({{2, 2}}, std::min(width, height) / 2);
        case ShapeKind::capsule: return made_of({{1, 1}, {3, 3}}, std::min(width, height) / 4);
        case ShapeKind::triangle: return made_of({{0, 0}, {4, 1}, {1, 4}});
        case ShapeKind::convex: return made_of({{1, 0}, {4, 1}, {4, 3}, {2, 4}, {0, 2}});
        case ShapeKind::polygon: return made_of({{0, 0}, {4, 1}, {2, 2}, {4, 4}, {1, 4}});
        default: return made_of({{0, 0}, {4, 4}});
    }
}

// A polygon may be concave, so it does not become `convex` as it is.
Shape with_kind_changed(const Shape& shape, ShapeKind kind, double size) {
    const ShapeKind own = shape.kind();
    const auto has_two_points = [](ShapeKind each) { return each >= ShapeKind::segment && each <= ShapeKind::line; };
    if (own == kind) return shape;
    if (has_two_points(own) && has_two_points(kind)) return Shape::from_points(kind, shape.points());
    const bool stays = own >= ShapeKind::box && !(own == ShapeKind::polygon && kind == ShapeKind::convex);
    if (const auto same = stays ? as_kind(shape, kind) : std::nullopt) return *same;
    Box box = bounds_of(shape);
    const double longer = std::max(box.max.x - box.min.x, box.max.y - box.min.y),
                 margin = (longer > 0 ? longer : size) / 2;
    if (box.min.x == box.max.x) std::tie(box.min.x, box.max.x) = std::pair(box.min.x - margin, box.max.x + margin);
    if (box.min.y == box.max.y) std::tie(box.min.y, box.max.y) = std::pair(box.min.y - margin, box.max.y + margin);
    return shape_in_box(kind, box);
}

ShapePair example_pair(ShapeKinds kinds) {
    return {shape_in_box(kinds[0], {{0, 0}, {80, 80}}), shape_in_box(kinds[1], {{76, 68}, {196, 148}})};
}

std::shared_ptr<Log> list_of_pairs(std::span<const ShapePair> pairs) {
    auto log = std::make_shared<Log>();
    log->has_verdicts = false;
    LogFrame& frame = log->frames.emplace_back();
    // The two shapes of one pair are never the same entry, even if they are equal.
    const auto index_of = [&](const Shape& shape, std::optional<SegmentIndex> except) {
        for (SegmentIndex index = 0; index < frame.shapes.size(); ++index) {
            if (index != except && frame.shapes[index] == shape) return index;
        }
        frame.shapes.push_back(shape);
        frame.segments.push_back(diagonal_of(shape));
        return static_cast<SegmentIndex>(frame.shapes.size() - 1);
    };
    log->rows.reserve(pairs.size());
    for (const ShapePair& pair : pairs) {
        const SegmentIndex first = index_of(pair.first, std::nullopt);
        log->rows.push_back({.seg1 = first, .seg2 = index_of(pair.second, first)});
        log->has_shapes = log->has_shapes || pair.kinds() != two_segments;
    }
    if (!log->has_shapes) frame.shapes.clear();
    return log;
}

}  // namespace segstep
