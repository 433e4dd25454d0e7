#include "ui/shell/canvas_picture.hpp"

#include "ui/shell/feature.hpp"
#include "ui/shell/tools/picking.hpp"

namespace segstep::ui {
namespace {

constexpr std::size_t handle_budget = 400;  // with more segments in view, handles would hide the paths

void draw_handle(Sheet& sheet, Point point, float radius, Colour colour) {
    if (const auto at = sheet.view.place(point)) sheet.mark(Mark::ring, *at, radius, colour);
}

void draw_tool_marks(Sheet& sheet, const Debugger& debugger) {
    const Workspace& workspace = *debugger.workspace;
    const Scene* scene = workspace.trace().scene();
    if (const auto at = workspace.pin ? sheet.view.place(workspace.pin->place) : std::nullopt) {
        sheet.mark(Mark::ring, *at, 15, sheet.palette.accent);
        sheet.label(*at + Px{0, 8} * sheet.unit, {0, 1}, workspace.pin->words, sheet.palette.accent);
    }
    if (debugger.display.tool == Tool::edit && workspace.trace().subject().can_be_edited()) {
        const auto visible = segments_in(sheet.view.visible(), *scene, workspace.analysis().index().get());
        for (std::size_t i = 0; visible && visible->size() <= handle_budget && i < visible->size(); ++i) {
            draw_handle(sheet, scene->segment((*visible)[i]).start, 2.5F, sheet.palette.muted);
            draw_handle(sheet, scene->segment((*visible)[i]).end, 2.5F, sheet.palette.muted);
        }
    }
    if (workspace.selected) draw_handle(sheet, point_at(*scene, *workspace.selected), 9, sheet.palette.accent);
    const PointerState& pointer = debugger.pointer;
    if (!pointer.position || pointer.stroke.last) return;
    if (pointer.drag.changes_geometry && workspace.tracing().running())
        sheet.mark(Mark::dot, *pointer.position, 4, sheet.palette.accent);
    if (const auto end = pointer.drag.move ? std::nullopt : end_near(workspace, *pointer.position))
        draw_handle(sheet, end->point, 6, sheet.palette.text);
}

}  // namespace

const Palette& palette_of(const Preferences& preferences) {
    return palette_of(preferences.light_theme ? Theme::light : Theme::dark);
}

CanvasContent content_of_canvas(const Debugger& debugger) {
    const Workspace& workspace = *debugger.workspace;
    const Analysis& analysis = workspace.analysis();
    CanvasContent content{
        .trace = &workspace.trace(), .cursor = workspace.cursor(), .frame = workspace.playhead().frame()};
    if (const Step* step = workspace.shown_step()) content.step = *step;
    const auto& probe = workspace.playhead().probe();
    content.is_a_step = !workspace.playhead().shows_twin() && (!probe || probe->why.step);
    if (probe && !probe->why.step) content.caption = {"Never compared.", probe->why.sentence};
    if (const Crossings* crossings = analysis.crossings()) {
        content.untested = crossings->untested;
        content.contacts = crossings;
    }
    if (workspace.origin() != Origin::pair) content.wrong = &analysis.wrong_markers();
    content.drawing = debugger.pointer.stroke.recording;
    content.layers = debugger.preferences.layers;
    content.run = &workspace.playhead().run();
    content.figure = content.reached = workspace.playhead().line();
    const auto& on_line = debugger.pointer.on_line;
    if (on_line && *on_line < content.run->lines.size() && *on_line <= content.reached.value_or(*on_line))
        content.figure = on_line;
    call_features(&Feature::draw, debugger, content);
    return content;
}

Picture picture_for_window(Debugger& debugger, float text_scale) {
    Workspace& workspace = *debugger.workspace;
    CanvasContent content = content_of_canvas(debugger);
    content.index = workspace.analysis().index().get();
    content.backdrop = workspace.analysis().backdrop();
    Sheet sheet(workspace.view, palette_of(debugger.preferences), text_scale);
    if (draw_canvas(sheet, content) && !content.drawing) workspace.analysis().refresh_backdrop(workspace.view);
    draw_tool_marks(sheet, debugger);
    return std::move(sheet).finish();
}

}  // namespace segstep::ui
