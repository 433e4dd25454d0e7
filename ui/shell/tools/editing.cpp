#include "ui/shell/tools/editing.hpp"

#include <numeric>

#include "core/text/numbers.hpp"

namespace segstep::ui {
namespace {

// With one path chosen, the canvas shows a scene of that path alone.
Vertex in_whole_scene(const Workspace& workspace, Vertex shown) {
    return {workspace.chosen_path().value_or(shown.path), shown.index};
}

}  // namespace

void apply_edit(Workspace& workspace, Scene edited) {
    workspace.remember_for_undo();
    workspace.set_geometry(std::make_shared<Scene>(std::move(edited)));
}

bool can_edit(const Debugger& debugger) {
    return (!debugger.workspace->tracing().running() || debugger.workspace->origin() == Origin::pair) &&
           !debugger.jobs.loading.running();
}

double typed_coordinate(const std::string& text) {
    const auto number = parse_number(text);
    if (!number || !std::isfinite(*number)) throw Error('"' + text + "\" is not a finite number");
    return *number;
}

void move_selected(Workspace& workspace, const Scene& before, Point to, Shared shared) {
    const Vertex vertex = in_whole_scene(workspace, *workspace.selected);
    workspace.set_geometry(std::make_shared<Scene>(with_vertex_moved(before, vertex, to, shared)));
}

void type_selected(Workspace& workspace, double Point::* axis, const std::string& text) {
    const Scene& scene = *workspace.document().scene;
    const Vertex vertex = in_whole_scene(workspace, *workspace.selected);
    Point point = point_at(scene, vertex);
    point.*axis = typed_coordinate(text);
    apply_edit(workspace, with_vertex_moved(scene, vertex, point));
}

void delete_selected(Workspace& workspace) {
    apply_edit(workspace,
               with_vertex_deleted(*workspace.document().scene, in_whole_scene(workspace, *workspace.selected)));
    workspace.selected.reset();
}

void delete_path(Workspace& workspace, PathIndex shown) {
    Scene edited = with_path_deleted(*workspace.document().scene, workspace.chosen_path().value_or(shown));
    if (workspace.chosen_path()) workspace.choose_path(std::nullopt);
    workspace.selected.reset();
    apply_edit(workspace, std::move(edited));
}

void insert_vertex(Workspace& workspace, SegmentIndex on, Point point) {
    const Segment segment = workspace.trace().scene()->segment(on);
    if (point == segment.start || point == segment.end) throw Error("there is already a vertex there");
    const Vertex before = start_vertex(*workspace.trace().scene(), on);
    apply_edit(workspace, with_vertex_inserted(*workspace.document().scene, in_whole_scene(workspace, before), point));
    workspace.collect(a_moment * 100);  // the new vertex can be selected only once it is shown
    if (!workspace.tracing().running()) workspace.selected = Vertex{before.path, before.index + 1};
}

void insert_after_selected(Workspace& workspace) {
    const Scene& scene = *workspace.trace().scene();
    const Path& path = scene.paths()[workspace.selected->path];
    const SegmentIndex on = path.first_segment + std::min(workspace.selected->index, path.segment_count - 1);
    const auto [start, end] = scene.segment(on);
    insert_vertex(workspace, on, {std::midpoint(start.x, end.x), std::midpoint(start.y, end.y)});
}

}  // namespace segstep::ui
