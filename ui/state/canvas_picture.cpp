#include "ui/state/canvas_picture.hpp"

#include "core/text/numbers.hpp"
#include "ui/picture/canvas.hpp"
#include "ui/picture/side_panel.hpp"
#include "ui/state/picking.hpp"
#include "ui/state/playground.hpp"

namespace segstep::ui {
namespace {

constexpr std::size_t handle_budget = 400;  // with more segments in view, handles would hide the paths

CanvasContent content_of_canvas(const Debugger& debugger) {
    const Workspace& workspace = *debugger.workspace;
    const Analysis& analysis = workspace.analysis();
    CanvasContent content{
        .trace = &workspace.trace(), .cursor = workspace.cursor(), .frame = workspace.playhead().frame()};
    if (const Step* step = workspace.shown_step()) content.step = *step;
    const auto& probe = workspace.playhead().probe();
    content.is_a_step = !workspace.playhead().shows_twin() && (!probe || probe->why.step);
    if (const Crossings* crossings = analysis.crossings()) {
        content.untested = crossings->untested;
        content.contacts = crossings;
    }
    if (workspace.origin() != Origin::playground) content.wrong = &analysis.wrong_markers();
    content.look = &workspace.look;
    content.colours = workspace.colours ? &*workspace.colours : nullptr;
    content.drawing = debugger.pointer.stroke.recording;
    content.layers = debugger.preferences.layers;
    content.map = workspace.mapper.map();
    content.run = &workspace.playhead().run();
    content.figure = content.reached = workspace.playhead().line();
    const auto& on_line = debugger.pointer.on_line;
    if (on_line && *on_line < content.run->lines.size() && *on_line <= content.reached.value_or(*on_line))
        content.figure = on_line;
    return content;
}

void draw_rectangle(Sheet& sheet, const std::vector<Px>& corners) {
    if (corners.empty()) return;
    sheet.add(Polygon{corners, faded(sheet.palette.accent, 0.08F)});
    sheet.outline(corners, sheet.palette.accent, 1.25F);
}

void draw_user_marks(Sheet& sheet, const Debugger& debugger) {
    for (const Breakpoint& breakpoint : debugger.breakpoints) {
        if (!breakpoint.region || !breakpoint.enabled) continue;
        const auto [min, max] = *breakpoint.region;
        draw_rectangle(sheet, sheet.view.clip(std::array{min, Point{max.x, min.y}, max, Point{min.x, max.y}}));
    }
    if (const auto picked = debugger.workspace->picked) {
        if (const auto stroke = sheet.view.clip(debugger.workspace->trace().scene()->segment(*picked)))
            sheet.line(*stroke, sheet.palette.accent, 4);
    }
    const auto& pin = debugger.workspace->pin;
    if (const auto at = pin ? sheet.view.place(*pin) : std::nullopt) {
        sheet.add(Disc{*at, 15 * sheet.unit, sheet.palette.accent, 1.5F * sheet.unit});
        sheet.label(*at + Px{0, 8} * sheet.unit, {0, 1}, "pasted " + short_text(*pin), sheet.palette.accent);
    }
}

void draw_handle(Sheet& sheet, Point point, float radius, Colour colour) {
    if (const auto at = sheet.view.place(point)) sheet.add(Disc{*at, radius * sheet.unit, colour, 1.5F * sheet.unit});
}

void draw_tool_marks(Sheet& sheet, const Debugger& debugger) {
    const Workspace& workspace = *debugger.workspace;
    const Gesture& gesture = debugger.pointer.gesture;
    const Scene* scene = workspace.trace().scene();
    if (workspace.origin() == Origin::playground) {
        for (const Point end : workspace.shown_step()->given.ends()) draw_handle(sheet, end, 8, sheet.palette.muted);
    } else if (debugger.display.tool == Tool::edit && workspace.trace().subject().can_be_edited()) {
        const auto visible = segments_in(sheet.view.visible(), *scene, workspace.analysis().index().get());
        if (visible && visible->size() <= handle_budget) {
            for (const SegmentIndex index : *visible) {
                draw_handle(sheet, scene->segment(index).start, 2.5F, sheet.palette.muted);
                draw_handle(sheet, scene->segment(index).end, 2.5F, sheet.palette.muted);
            }
        }
        if (workspace.selected) draw_handle(sheet, point_at(*scene, *workspace.selected), 9, sheet.palette.accent);
    }
    if (!debugger.pointer.position) return;
    if (gesture.kind == Gesture::Kind::region) {
        draw_rectangle(sheet, filled({gesture.from, *debugger.pointer.position}, {}).corners);
    } else if (gesture.kind == Gesture::Kind::vertex && workspace.tracing().running()) {
        sheet.add(Disc{*debugger.pointer.position, 4 * sheet.unit, sheet.palette.accent});
    } else if (gesture.kind == Gesture::Kind::none && !debugger.pointer.stroke.last) {
        if (const auto end = end_near(workspace, *debugger.pointer.position))
            draw_handle(sheet, end->point, 6, sheet.palette.text);
    }
}

}  // namespace

const Palette& palette_of(const Preferences& preferences) {
    return palette_of(preferences.light_theme ? Theme::light : Theme::dark);
}

Picture picture_for_window(Debugger& debugger, float text_scale) {
    Workspace& workspace = *debugger.workspace;
    if (workspace.mapper.end()) {
        workspace.mapper.refresh(workspace.playhead().stored_pair(), workspace.trace().settings(), workspace.view,
                                 palette_of(debugger.preferences));
    }
    CanvasContent content = content_of_canvas(debugger);
    content.index = workspace.analysis().index().get();
    content.backdrop = workspace.analysis().backdrop();
    Sheet sheet(workspace.view, palette_of(debugger.preferences), text_scale);
    if (draw_canvas(sheet, content) && !content.drawing) workspace.analysis().refresh_backdrop(workspace.view);
    draw_user_marks(sheet, debugger);
    draw_tool_marks(sheet, debugger);
    return std::move(sheet).finish();
}

Picture picture_for_export(const Debugger& debugger, const Shot& shot) {
    CanvasContent content = content_of_canvas(debugger);
    if (shot.view.size() != debugger.workspace->view.size()) content.map = nullptr;  // it was made for those pixels
    Sheet sheet(shot.view, shot.palette, debugger.preferences.text_scale);
    draw_canvas(sheet, content);
    draw_user_marks(sheet, debugger);
    Picture picture = std::move(sheet).finish();
    if (shot.width) add_side_panel(picture, *shot.width, content, shot.palette);
    return picture;
}

}  // namespace segstep::ui
