#include "ui/shell/tools/picking.hpp"

#include <algorithm>
#include <tuple>

#include "core/exact/shape_outline.hpp"
#include "core/methods/methods.hpp"
#include "core/model/shape_geometry.hpp"
#include "ui/canvas/canvas.hpp"

namespace segstep::ui {
namespace {

struct Nearby {
    SegmentIndex index;
    Segment segment;
    float distance;
    Shape shape{segment};  // if it is no segment, `segment` only places it

    [[nodiscard]] bool is_segment() const { return shape.kind() == ShapeKind::segment; }
};

// The nearest few segments, nearest first.
std::vector<Nearby> segments_near(const Workspace& workspace, Px pointer, float radius) {
    const Box box = workspace.view.box_of({pointer - Px{radius, radius}, pointer + Px{radius, radius}});
    std::vector<Nearby> found;
    const auto consider = [&](SegmentIndex index, const Segment& segment) {
        const auto stroke = box_of(segment).meets(box) ? workspace.view.clip(segment) : std::nullopt;
        if (stroke && distance(pointer, *stroke) <= radius)
            found.push_back({index, segment, distance(pointer, *stroke)});
    };
    // The smaller of two shapes counts as nearer, or it could not be picked inside the larger.
    const auto consider_shape = [&](SegmentIndex index, const Shape& shape) {
        if (shape.kind() == ShapeKind::segment) return consider(index, {shape.points()[0], shape.points()[1]});
        if (!is_under_pointer(shape, workspace.view, pointer, radius)) return;
        const Wide size = workspace.view.extent(bounds_of(shape));
        found.push_back({index, diagonal_of(shape), static_cast<float>(radius * size / (size + radius)), shape});
    };
    const Trace& trace = workspace.trace();
    if (const Scene* scene = trace.scene()) {
        const auto inside = segments_in(box, *scene, workspace.analysis().index().get());
        for (const SegmentIndex index : inside.value_or(std::vector<SegmentIndex>{})) {
            consider(index, rounded(scene->segment(index), trace.settings().precision));
        }
    } else if (workspace.playhead().frame() < trace.log()->frames.size()) {
        const Log& log = *trace.log();
        const FrameIndex frame = workspace.playhead().frame();
        const auto& segments = log.frames[frame].segments;
        const auto count = static_cast<SegmentIndex>(segments.size());
        if (count > largest_frame_searched) return {};
        const Step* step = workspace.shown_step();
        for (SegmentIndex index = 0; index < count; ++index) {
            const bool shown = !trace.subject().has_unrelated_pairs() ||
                               (step != nullptr && (index == step->seg1 || index == step->seg2));
            if (shown && is_finite_pair({segments[index], segments[index]}))
                consider_shape(index, log.shape(frame, index));
        }
        for (const SegmentIndex standing :
             log.standing != frame ? trace.subject().objects()->near(box) : std::vector<SegmentIndex>()) {
            const Segment& wall = log.segment(frame, count + standing);
            if (std::ranges::none_of(found, [&](const Nearby& own) { return key_of(own.segment) == key_of(wall); }))
                consider_shape(count + standing, log.shape(frame, count + standing));
        }
    }
    std::ranges::sort(found, {}, &Nearby::distance);
    found.resize(std::min<std::size_t>(found.size(), 40));
    return found;
}

// Keeps the candidate whose point is nearest the pointer.
template <class T>
class Nearest {
public:
    Nearest(const View& view, Px pointer, float radius) : view_(view), pointer_(pointer), within_(radius) {}
    void offer(Point point, const T& candidate) {
        const auto at = view_.place(point);
        if (!at || length(*at - pointer_) >= within_) return;
        within_ = length(*at - pointer_);
        best = candidate;
    }
    std::optional<T> best;

private:
    const View& view_;
    Px pointer_;
    float within_;
};

}  // namespace

bool is_under_pointer(const Shape& shape, const View& view, Px pointer, float radius) {
    const Shape around = Shape::from_points(ShapeKind::circle, std::array{view.to_world(pointer)},
                                            static_cast<double>(radius / view.scale()));
    const ShapePair pair(around, shape);
    return (is_endless(shape.kind()) || bounds_of(around).meets(bounds_of(shape))) && !has_flaw(pair) &&
           relation_of(pair) != Relation::apart;
}

std::optional<PickedEnd> end_near(const Workspace& workspace, Px pointer) {
    Nearest<PickedEnd> nearest(workspace.view, pointer, pick_radius);
    auto near = segments_near(workspace, pointer, pick_radius);
    if (const Step* step = workspace.shown_step()) {  // of several at one place, the one that is being looked at
        std::ranges::sort(near, {}, [&](const Nearby& each) {
            return std::tuple(each.index != step->seg1 && each.index != step->seg2, each.distance, each.index);
        });
    }
    for (const auto& [index, segment, away, shape] : near) {
        if (shape.kind() != ShapeKind::segment) continue;
        nearest.offer(segment.start, {segment.start, index, true});
        nearest.offer(segment.end, {segment.end, index, false});
    }
    return nearest.best;
}

std::optional<SegmentIndex> segment_near(const Workspace& workspace, Px pointer) {
    const auto found = segments_near(workspace, pointer, pick_radius);
    return found.empty() ? std::nullopt : std::optional(found.front().index);
}

std::optional<std::pair<SegmentIndex, SegmentIndex>> crossing_near(const Workspace& workspace, Px pointer,
                                                                   float radius) {
    Nearest<std::pair<SegmentIndex, SegmentIndex>> nearest(workspace.view, pointer, radius);
    const auto found = segments_near(workspace, pointer, radius);
    for (const Nearby& older : found) {
        for (const Nearby& newer : found) {
            if (older.index >= newer.index) continue;
            if (!older.is_segment() || !newer.is_segment()) {
                const ShapePair shapes(older.shape, newer.shape);
                if (relation_of(shapes) != Relation::apart)
                    nearest.offer(workspace.view.to_world(pointer), {older.index, newer.index});
                continue;
            }
            const Pair pair{older.segment, newer.segment};
            if (workspace.trace().subject().are_neighbours(workspace.playhead().frame(), older.index, newer.index) &&
                relation_of(pair) != Relation::overlap)
                continue;
            if (const auto point = common_point(pair)) nearest.offer(*point, {older.index, newer.index});
        }
    }
    return nearest.best;
}

std::optional<Point> vertex_to_snap_to(const View& view, const Scene& scene, const SceneIndex* index, Px pointer,
                                       Point except) {
    const Px reach{pick_radius, pick_radius};
    Nearest<Point> nearest(view, pointer, pick_radius);
    for (const SegmentIndex each : segments_in(view.box_of({pointer - reach, pointer + reach}), scene, index)
                                       .value_or(std::vector<SegmentIndex>())) {
        for (const Point end : {scene.segment(each).start, scene.segment(each).end}) {
            if (end != except) nearest.offer(end, end);
        }
    }
    return nearest.best;
}

Vertex vertex_of(const Scene& scene, const PickedEnd& end) {
    Vertex vertex = start_vertex(scene, end.segment);
    if (!end.is_start) ++vertex.index;
    return vertex;
}

}  // namespace segstep::ui
