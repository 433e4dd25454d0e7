#include "ui/features/playground/shape_editing.hpp"

#include <fmt/format.h>

#include "core/exact/shape_outline.hpp"
#include "core/model/shape_edits.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/model/shape_text.hpp"
#include "core/text/numbers.hpp"
#include "ui/picture/grid.hpp"
#include "ui/shell/tools/editing.hpp"
#include "ui/shell/tools/picking.hpp"
#include "ui/workspace/framing.hpp"

namespace segstep::ui {
namespace {

constexpr std::size_t most_handles = 200;  // more would hide the outline
constexpr float least_edge_to_split = 48;  // pixels

std::optional<ShapeHandle>& chosen_vertex(Workspace& workspace) {
    return workspace.states.to_change<PlaygroundState>().chosen_vertex;
}

// It refuses what the test under study could not be given, so that a drag stops short of that.
ShapePair with_shape(const Workspace& workspace, std::size_t which, Shape shape) {
    ShapePair pair = workspace.only_shapes();
    pair[which] = std::move(shape);
    (void)predicate_for(workspace.document().settings, pair.kinds())->received(pair);
    return pair;
}

void replace_shape(Workspace& workspace, std::size_t which, Shape shape) {
    const ShapePair pair = with_shape(workspace, which, std::move(shape));
    workspace.remember_for_undo();
    workspace.decimals.reset();
    workspace.set_geometry(nullptr, list_of(pair));
    const Box box = bounds_of(pair[which]);
    if (!workspace.view.place(box.min) || !workspace.view.place(box.max)) workspace.view.fit(bounds_of(pair), 0.6F);
}

// Gives the number with the fewest digits that is no further off than so many pixels.
double tidied(double value, const View& view, double pixels) {
    if (std::abs(value) * view.scale() <= pixels) return 0;
    for (int digits = 1; digits < 16; ++digits) {
        const double shorter = parse_number(fmt::format("{:.{}g}", value, digits)).value_or(value);
        if (std::abs(shorter - value) * view.scale() <= pixels) return shorter;
    }
    return value;
}

// The edges that are long enough on the canvas to have a handle in the middle.
std::vector<std::size_t> edges_to_split(const View& view, const Shape& shape) {
    std::vector<std::size_t> edges;
    const std::span<const Point> points = shape.points();
    for (std::size_t i = 0; is_polygon(shape.kind()) && i < points.size(); ++i) {
        if (view.extent(box_of({points[i], points[(i + 1) % points.size()]})) >= least_edge_to_split)
            edges.push_back(i);
    }
    return edges;
}

struct Grip {
    std::size_t which = 0;
    Shape shape;                        // as it was grabbed, with any new vertex
    std::optional<std::size_t> handle;  // or else the whole shape
    bool adds_vertex = false;
};

std::optional<Grip> grip_at(const View& view, const ShapePair& pair, Px at) {
    std::optional<Grip> best;
    float within = pick_radius;
    const auto is_nearer = [&](Point point) {
        const auto place = view.place(point);
        if (!place || length(*place - at) >= within) return false;
        within = length(*place - at);
        return true;
    };
    for (const std::size_t which : {0U, 1U}) {
        const std::vector<Point> handles = handles_of(pair[which]);
        for (std::size_t i = 0; i < handles.size(); ++i) {
            if (is_nearer(handles[i])) best = Grip{which, pair[which], i};
        }
        for (const std::size_t edge : edges_to_split(view, pair[which])) {
            if (is_nearer(middle_of_edge(pair[which], edge)))
                best = Grip{which, with_vertex_on_edge(pair[which], edge), edge + 1, true};
        }
    }
    if (best) return best;

    // The smaller shape comes first. One that reaches far beyond the canvas is left for the drag to pan over.
    const std::size_t smaller = smaller_of(pair, view);
    for (const std::size_t which : {smaller, 1 - smaller}) {
        if (view.extent(bounds_of(pair[which])) < 2 * view.size().x && is_under_pointer(pair[which], view, at))
            return Grip{which, pair[which]};
    }
    return std::nullopt;
}

Shape dragged(const Grip& grip, const View& view, Px from, Px to, bool snaps) {
    const Point target = point_under(view, to, snaps);
    if (grip.handle) {
        Shape moved = with_handle_moved(grip.shape, *grip.handle, target);
        if (moved.radius() == grip.shape.radius()) return moved;
        return with_radius(moved, tidied(moved.radius(), view, 0.5));
    }
    const Point start = point_under(view, from, snaps);
    return with_each_point(
        shifted(grip.shape, {target.x - start.x, target.y - start.y}),
        [&](Point p) { return Point{tidied(p.x, view, 1e-9), tidied(p.y, view, 1e-9)}; }, std::identity());
}

}  // namespace

std::size_t smaller_of(const ShapePair& pair, const View& view) {
    return view.extent(bounds_of(pair.first)) <= view.extent(bounds_of(pair.second)) ? 0 : 1;
}

void choose_kind(Debugger& debugger, std::size_t which, ShapeKind kind) {
    Workspace& workspace = *debugger.workspace;
    const ShapePair pair = workspace.only_shapes();
    if (pair[which].kind() == kind) return;
    const auto size = static_cast<double>(workspace.view.size().y / 4 / workspace.view.scale());
    replace_shape(workspace, which, with_kind_changed(pair[which], kind, tidied(size, workspace.view, 20)));
    chosen_vertex(workspace).reset();
    choose_mapped_end(debugger, std::nullopt);
}

void type_shape_number(Workspace& workspace, std::size_t which, std::size_t number, const std::string& text) {
    const Shape shape = workspace.only_shapes()[which];
    std::vector<double> numbers = shape.numbers();
    if (number >= numbers.size()) return;  // its kind changed while the field was being typed in
    numbers[number] = typed_coordinate(text);
    replace_shape(workspace, which, {shape.kind(), numbers});
}

void type_shape_numbers(Workspace& workspace, std::size_t which, const std::string& text) {
    const std::vector<Shape> shapes =
        shapes_in_text(fmt::format("{} {}", name(workspace.only_shapes()[which].kind()), text));
    if (shapes.size() != 1) throw Error("type only the numbers of this shape");
    replace_shape(workspace, which, shapes.front());
}

bool grab_shape(Debugger& debugger, Px at, bool free) {
    Workspace& workspace = *debugger.workspace;
    const bool can_grab = can_edit(debugger) && !workspace.playhead().shows_twin();
    const std::optional<Grip> grip = can_grab ? grip_at(workspace.view, workspace.only_shapes(), at) : std::nullopt;
    chosen_vertex(workspace).reset();
    if (!grip) return false;
    const bool is_vertex = grip->handle && is_polygon(grip->shape.kind());
    const auto vertex = is_vertex ? std::optional(ShapeHandle{grip->which, *grip->handle}) : std::nullopt;
    if (!grip->adds_vertex) chosen_vertex(workspace) = vertex;
    const auto move = [free, vertex, grip = *grip](Debugger& d, const Drag& drag, Px to) {
        Workspace& now = *d.workspace;
        const Shape shape = dragged(grip, now.view, drag.from, to, d.preferences.snap_to_grid && !free);
        if (const auto flaw = flaw_in(shape))
            return tell(d, fmt::format("The {} cannot go there: {}.", noun_of(shape.kind()), *flaw));
        if (d.display.notice && d.display.notice->passing) d.display.notice.reset();
        now.set_geometry(nullptr, list_of(with_shape(now, grip.which, shape)));
        chosen_vertex(now) = vertex;
    };
    debugger.pointer.drag = {.move = move, .changes_geometry = true};
    return true;
}

void draw_shape_handles(Sheet& sheet, const Workspace& workspace) {
    const ShapePair pair = workspace.only_shapes();
    const std::optional<ShapeHandle> chosen = workspace.states.of<PlaygroundState>().chosen_vertex;
    for (const std::size_t which : {0U, 1U}) {
        const std::vector<Point> handles = handles_of(pair[which]);
        if (std::ranges::count_if(handles, [&](Point p) { return sheet.view.place(p).has_value(); }) >
            std::ptrdiff_t{most_handles})
            continue;
        for (std::size_t i = 0; i < handles.size(); ++i) {
            const auto at = sheet.view.place(handles[i]);
            if (at) sheet.mark(Mark::ring, *at, 7, sheet.palette.muted, "drag a handle");
            if (at && chosen == ShapeHandle{which, i} && is_polygon(pair[which].kind()))
                sheet.mark(Mark::ring, *at, 10, sheet.palette.accent);
        }
        if (workspace.playhead().line()) continue;  // they would be taken for parts of the line's figure
        for (const std::size_t edge : edges_to_split(sheet.view, pair[which])) {
            if (const auto at = sheet.view.place(middle_of_edge(pair[which], edge)))
                sheet.mark(Mark::dot, *at, 4, sheet.palette.muted, "drag out a new vertex");
        }
    }
}

bool has_chosen_vertex(const Debugger& debugger) {
    const Workspace& workspace = *debugger.workspace;
    const std::optional<ShapeHandle> chosen = workspace.states.of<PlaygroundState>().chosen_vertex;
    if (!chosen || debugger.pointer.drag.move) return false;
    const Shape shape = workspace.only_shapes()[chosen->which];  // an undo may have changed it
    return is_polygon(shape.kind()) && chosen->index < shape.points().size();
}

void add_vertex_after_chosen(Debugger& debugger) {
    Workspace& workspace = *debugger.workspace;
    const auto [which, index] = *chosen_vertex(workspace);
    replace_shape(workspace, which, with_vertex_on_edge(workspace.only_shapes()[which], index));
    chosen_vertex(workspace) = ShapeHandle{which, index + 1};
}

void remove_chosen_vertex(Debugger& debugger) {
    Workspace& workspace = *debugger.workspace;
    const auto [which, index] = *chosen_vertex(workspace);
    replace_shape(workspace, which, without_vertex(workspace.only_shapes()[which], index));
    chosen_vertex(workspace).reset();
}

}  // namespace segstep::ui
