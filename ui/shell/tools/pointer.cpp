#include "ui/shell/tools/pointer.hpp"

#include <fmt/format.h>

#include "core/text/numbers.hpp"
#include "ui/picture/grid.hpp"
#include "ui/shell/feature.hpp"
#include "ui/shell/navigation.hpp"
#include "ui/shell/tools/drawing.hpp"
#include "ui/shell/tools/editing.hpp"
#include "ui/shell/tools/picking.hpp"

namespace segstep::ui {
namespace {

constexpr float drag_threshold = 3;
constexpr double double_click_ms = 400;

// With Shift held nothing snaps, and a shared vertex moves alone. Each move starts from the scene as it was.
Drag drag_of_vertex(const Workspace& workspace, bool shift) {
    const auto move = [shift, before = workspace.document().scene,
                       index = workspace.chosen_path() ? nullptr : workspace.analysis().index(),
                       grabbed = point_at(*workspace.trace().scene(), *workspace.selected)](Debugger& d, const Drag&,
                                                                                            Px to) {
        Workspace& now = *d.workspace;
        if (!now.selected) return;
        if (shift) return move_selected(now, *before, point_under(now.view, to, false), Shared::alone);
        const auto vertex = vertex_to_snap_to(now.view, *before, index.get(), to, grabbed);
        move_selected(now, *before, vertex.value_or(point_under(now.view, to, d.preferences.snap_to_grid)));
    };
    return {.move = move, .changes_geometry = true};
}

// Returns whether there is a vertex at that place, or a double click has put one there.
bool select_vertex(Debugger& debugger, Px at) {
    Workspace& workspace = *debugger.workspace;
    if (!can_edit(debugger) || !workspace.trace().subject().can_be_edited()) return false;
    const auto end = end_near(workspace, at);
    workspace.selected = end ? std::optional(vertex_of(*workspace.trace().scene(), *end)) : std::nullopt;
    const auto on = segment_near(workspace, at);
    if (on && !end && debugger.display.tool == Tool::edit &&
        debugger.host.now_ms - debugger.pointer.clicked_ms < double_click_ms)
        insert_vertex(workspace, *on, point_under(workspace.view, at, false));
    return workspace.selected.has_value();
}

void select_at(Debugger& debugger, Px at, bool shift) {
    Workspace& workspace = *debugger.workspace;
    if (workspace.origin() == Origin::pair || is_taken_by_feature(&Feature::takes_click, debugger, at, shift)) return;
    const auto segment = segment_near(workspace, at);
    auto pair = crossing_near(workspace, at);
    if (shift && segment) {
        const Step* step = workspace.shown_step();
        const SegmentIndex head = step != nullptr ? step->seg2 : workspace.cursor().head;
        if (*segment != head) pair = {*segment, head};
    }
    if (pair) {
        stand_still(debugger);
        workspace.steer().ask_why(pair->first, pair->second, workspace.playhead().frame());
    } else if (segment && workspace.trace().schedule().heads_are_segments()) {
        go_to(debugger, at_head(workspace.trace(), *segment));
    }
}

// While presenting, a tap goes on, and one on the left quarter goes back.
void click(Debugger& debugger, Px at, bool shift) {
    debugger.pointer.clicked_ms = debugger.host.now_ms;
    if (debugger.display.presenting)
        return present_next(debugger,
                            at.x < debugger.workspace->view.size().x / 4 ? Direction::backward : Direction::forward);
    if (debugger.display.tool == Tool::inspect) select_at(debugger, at, shift);
}

// It first selects what is there, so that the menu's commands are about that.
void right_click(Debugger& debugger, Px at) {
    const Workspace& workspace = *debugger.workspace;
    debugger.pointer.clicked_ms = -infinity;
    select_at(debugger, at, false);
    debugger.display.wants_menu = select_vertex(debugger, at)   ? Target::vertex
                                  : segment_near(workspace, at) ? Target::pair
                                                                : Target::canvas;
}

Drag pan_or_click(Button button, bool shift) {
    const auto release = [=](Debugger& debugger, const Drag& drag, Px at) {
        if (!drag.moved && button == Button::left) click(debugger, at, shift);
        if (!drag.moved && button == Button::right) right_click(debugger, at);
    };
    return {[](Debugger& debugger, const Drag& drag, Px to) { debugger.workspace->view.pan(to - drag.last); }, release};
}

}  // namespace

void press_pointer(Debugger& debugger, Px at, Button button, bool shift) {
    PointerState& pointer = debugger.pointer;
    if (pointer.drag.move) return;
    pointer.position = at;
    if (button != Button::left) {
        end_stroke(debugger);
        pointer.drag = pan_or_click(button, shift);
    } else if (pointer.next_drag.move) {
        pointer.drag = std::exchange(pointer.next_drag, {});
    } else if (debugger.display.tool == Tool::draw) {
        if (!pointer.stroke.last) begin_stroke(debugger, at);
    } else if (!is_taken_by_feature(&Feature::takes_press, debugger, at, shift)) {
        const bool grabs = debugger.display.tool == Tool::edit && select_vertex(debugger, at);
        pointer.drag = grabs ? drag_of_vertex(*debugger.workspace, shift) : pan_or_click(button, shift);
    }
    pointer.drag.from = pointer.drag.last = at;
}

void move_pointer(Debugger& debugger, Px to, bool over_canvas) {
    Drag& drag = debugger.pointer.drag;
    debugger.pointer.position = over_canvas || drag.move ? std::optional(to) : std::nullopt;
    if (!drag.move) {
        const bool following = debugger.follow && debugger.display.tool == Tool::draw;
        if (following && !over_canvas) return end_stroke(debugger);
        if (following && !debugger.pointer.stroke.last) begin_stroke(debugger, to);
        return extend_stroke(debugger, to);
    }
    if (!drag.moved && length(to - drag.from) < drag_threshold) return;
    if (!std::exchange(drag.moved, true) && drag.changes_geometry) {
        stand_still(debugger);
        debugger.workspace->view.pan({});  // no longer fitted
        debugger.workspace->remember_for_undo();
    }
    drag.target = to;
}

void continue_drag(Debugger& debugger) {
    Drag& drag = debugger.pointer.drag;
    if (const auto target = std::exchange(drag.target, std::nullopt)) {
        drag.move(debugger, drag, *target);
        drag.last = *target;
    }
}

void release_pointer(Debugger& debugger, Px at, Button button) {
    const bool was_tap = debugger.pointer.stroke.last && !debugger.pointer.stroke.recording;
    if (button == Button::left && !debugger.follow) finish_stroke(debugger);
    if (was_tap) click(debugger, at, false);
    attempt(debugger, continue_drag);
    if (const Drag drag = std::exchange(debugger.pointer.drag, {}); drag.release) drag.release(debugger, drag, at);
}

void turn_wheel(Debugger& debugger, Px at, float notches) {
    end_stroke(debugger);
    debugger.workspace->view.zoom(at, std::pow(Wide(1.3), notches));
}

void pinch_canvas(Debugger& debugger, Px at, Px moved, float spread) {
    end_stroke(debugger);
    debugger.workspace->view.pan(moved);
    debugger.workspace->view.zoom(at, spread);
}

std::string hover_text(const Debugger& debugger) {
    if (!debugger.pointer.position || debugger.pointer.drag.move || debugger.pointer.stroke.last) return {};
    const Workspace& workspace = *debugger.workspace;
    std::string text;
    if (const auto end = end_near(workspace, *debugger.pointer.position)) {
        text = fmt::format("{}\n{} of segment {}", exact_text(end->point, Precision::f64),
                           end->is_start ? "start" : "end", end->segment + 1);
    }
    const bool can_ask = debugger.display.tool == Tool::inspect && workspace.origin() != Origin::pair;
    if (const auto pair = can_ask ? crossing_near(workspace, *debugger.pointer.position) : std::nullopt) {
        text += fmt::format("{}{} {} and {} meet: click to see what happened", text.empty() ? "" : "\n",
                            workspace.trace().subject().has_shapes() ? "shapes" : "segments", pair->first + 1,
                            pair->second + 1);
    }
    return text;
}

}  // namespace segstep::ui
