#include "ui/state/pointer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/numbers.hpp"
#include "core/trace/trace.hpp"
#include "ui/picture/grid.hpp"
#include "ui/state/drawing.hpp"
#include "ui/state/editing.hpp"
#include "ui/state/navigation.hpp"
#include "ui/state/picking.hpp"
#include "ui/state/playground.hpp"

namespace segstep::ui {
namespace {

using Kind = Gesture::Kind;

constexpr float drag_threshold = 3;
constexpr double double_click_ms = 400;

// Starts a drag if the pointer is on something that can be dragged.
bool grab(Debugger& debugger, Px at) {
    Workspace& workspace = *debugger.workspace;
    if (!can_edit(debugger)) return false;
    const auto end = end_near(workspace, at);
    if (end && workspace.origin() == Origin::playground) {
        debugger.pointer.gesture.kind = Kind::end;
        debugger.pointer.gesture.end = end->segment * 2 + (end->is_start ? 0 : 1);
        return true;
    }
    const Scene* scene = workspace.trace().scene();
    if (debugger.display.tool != Tool::edit || !workspace.trace().subject().can_be_edited()) return false;
    workspace.selected = end ? std::optional(vertex_of(*scene, *end)) : std::nullopt;
    if (const auto on = segment_near(workspace, at);
        on && !end && debugger.host.now_ms - debugger.pointer.clicked_ms < double_click_ms) {
        insert_vertex(workspace, *on, point_under(workspace.view, at, false));
    }
    if (!workspace.selected) return false;
    debugger.pointer.gesture.kind = Kind::vertex;
    debugger.pointer.gesture.before = workspace.document().scene;
    debugger.pointer.gesture.index = workspace.chosen_path() ? nullptr : workspace.analysis().index();
    debugger.pointer.gesture.grabbed = point_at(*workspace.trace().scene(), *workspace.selected);
    return true;
}

void go_to_segment(Debugger& debugger, SegmentIndex segment) {
    const Workspace& workspace = *debugger.workspace;
    if (workspace.trace().schedule().heads_are_segments()) return go_to(debugger, at_head(workspace.trace(), segment));
    const Log* log = workspace.trace().log();
    const auto row = std::ranges::find_if(log->rows, [&](const LogRow& r) {
        return r.frame == workspace.playhead().frame() && (r.seg1 == segment || r.seg2 == segment);
    });
    if (row == log->rows.end())
        return tell(debugger, "This frame never compares " +
                                  workspace.trace().subject().objects()->labels_of(workspace.playhead().frame(),
                                                                                   segment, segment)[0] +
                                  '.');
    go_to(debugger, at_step(workspace.trace(), static_cast<StepIndex>(row - log->rows.begin())));
}

void click(Debugger& debugger, Px at, bool shift) {
    Workspace& workspace = *debugger.workspace;
    debugger.pointer.clicked_ms = debugger.host.now_ms;
    if (debugger.display.tool != Tool::inspect || workspace.origin() == Origin::playground) return;
    const auto segment = segment_near(workspace, at);
    auto pair = crossing_near(workspace, at);
    const auto picked = std::exchange(workspace.picked, std::nullopt);
    if (segment && picked && *picked != *segment) {
        pair = {*picked, *segment};
        debugger.display.notice.reset();
    } else if (segment && !pair && !shift && workspace.trace().schedule().search() != nullptr) {
        workspace.picked = segment;
        return tell(
            debugger,
            fmt::format("Segment {}. Click another to see when the search compares the two, or why it never does.",
                        *segment + 1));
    } else if (shift && segment) {
        const Step* step = workspace.shown_step();
        const SegmentIndex head = step != nullptr ? step->seg2 : workspace.cursor().head;
        if (*segment != head) pair = {*segment, head};
    }
    if (pair) {
        stand_still(debugger);
        workspace.steer().ask_why(pair->first, pair->second, workspace.playhead().frame());
    } else if (segment) {
        go_to_segment(debugger, *segment);
    }
}

}  // namespace

void press_pointer(Debugger& debugger, Px at, Button button, bool shift) {
    if (debugger.pointer.gesture.kind != Kind::none) return;
    debugger.pointer.position = at;
    debugger.pointer.gesture = {.from = at, .free = shift};
    if (button != Button::left) {
        end_stroke(debugger);
        debugger.pointer.gesture.kind = Kind::pan;
    } else if (std::exchange(debugger.pointer.marking_region, false)) {
        debugger.pointer.gesture.kind = Kind::region;
    } else if (debugger.display.tool == Tool::draw) {
        if (!debugger.pointer.stroke.last) begin_stroke(debugger, at);
    } else if (!grab(debugger, at)) {
        debugger.pointer.gesture.kind = Kind::click;
    }
}

void move_pointer(Debugger& debugger, Px to, bool over_canvas) {
    Gesture& gesture = debugger.pointer.gesture;
    Workspace& workspace = *debugger.workspace;
    debugger.pointer.position = over_canvas || gesture.kind != Kind::none ? std::optional(to) : std::nullopt;
    const bool starts = gesture.kind != Kind::none && !gesture.moved && length(to - gesture.from) >= drag_threshold;
    gesture.moved = gesture.moved || starts;

    if (gesture.kind == Kind::none) {
        const bool following = debugger.follow && debugger.display.tool == Tool::draw;
        if (following && !over_canvas) return end_stroke(debugger);
        if (following && !debugger.pointer.stroke.last) begin_stroke(debugger, to);
        extend_stroke(debugger, to);
    } else if (gesture.moved && (gesture.kind == Kind::click || gesture.kind == Kind::pan)) {
        workspace.view.pan(to - std::exchange(gesture.from, to));
    } else if (gesture.moved && gesture.kind != Kind::region) {
        if (starts) {
            stand_still(debugger);
            workspace.view.pan({});  // no longer fitted
            workspace.remember_for_undo();
        }
        gesture.target = to;
    }
}

void continue_drag(Debugger& debugger) {
    Gesture& gesture = debugger.pointer.gesture;
    Workspace& workspace = *debugger.workspace;
    const auto target = std::exchange(gesture.target, std::nullopt);
    if (!target) return;
    if (gesture.kind == Kind::end) return drag_end(debugger, gesture.end, *target, gesture.free);
    if (!workspace.selected) return;
    if (gesture.free)
        return move_selected(workspace, *gesture.before, point_under(workspace.view, *target, false), Shared::alone);
    const auto vertex =
        vertex_to_snap_to(workspace.view, *gesture.before, gesture.index.get(), *target, gesture.grabbed);
    move_selected(workspace, *gesture.before,
                  vertex.value_or(point_under(workspace.view, *target, debugger.preferences.snap_to_grid)));
}

void release_pointer(Debugger& debugger, Px at, Button button) {
    if (button == Button::left && !debugger.follow) end_stroke(debugger);
    attempt(debugger, continue_drag);
    const Gesture gesture = std::exchange(debugger.pointer.gesture, {});
    if (gesture.kind == Kind::click && !gesture.moved) click(debugger, at, gesture.free);
    if (gesture.kind == Kind::region && gesture.moved) {
        const View& view = debugger.workspace->view;
        add_region_breakpoint(debugger, box_of({point_under(view, gesture.from, false), point_under(view, at, false)}));
        tell(debugger, "C continues to the next hit or missed crossing in the rectangle.");
    }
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
    if (!debugger.pointer.position || debugger.pointer.gesture.kind != Kind::none || debugger.pointer.stroke.last)
        return {};
    const Workspace& workspace = *debugger.workspace;
    std::string text;
    if (const auto end = end_near(workspace, *debugger.pointer.position)) {
        text = fmt::format("{}\n{} of segment {}", exact_text(end->point, Precision::f64),
                           end->is_start ? "start" : "end", end->segment + 1);
    }
    const bool can_ask = debugger.display.tool == Tool::inspect && workspace.origin() != Origin::playground;
    if (const auto pair = can_ask ? crossing_near(workspace, *debugger.pointer.position) : std::nullopt) {
        text += fmt::format("{}segments {} and {} meet: click to see what happened", text.empty() ? "" : "\n",
                            pair->first + 1, pair->second + 1);
    }
    return text;
}

}  // namespace segstep::ui
