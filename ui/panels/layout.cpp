#include "ui/panels/panels.hpp"
#include "ui/shell/feature.hpp"
#include "ui/shell/navigation.hpp"

namespace segstep::ui {
namespace {

std::string usual_hint(const Debugger& debugger) {
    const Workspace& workspace = *debugger.workspace;
    if (workspace.playhead().line())
        return "Press Next line to go on. The Down and Up keys do it too, and Esc shows all lines again.";
    if (debugger.display.tool == Tool::draw)
        return "Drag on the canvas, and cross your own trail to close a loop. Then step back through the tests.";
    if (debugger.display.tool == Tool::edit)
        return "Drag a vertex, or click it and type. Double-click a segment to add one, and press Delete to remove "
               "one.";
    if (const Step* step = workspace.shown_step(); step != nullptr && step->verdict != Verdict::right)
        return "Press Line by line to see how it goes wrong, or Try this pair to experiment with it.";
    if (may_lie_ahead(workspace, Sought::wrong_verdict, Direction::forward))
        return "Press Next wrong answer, and then Line by line to see how it comes about.";
    return "Step and Back go through the tests. Click a crossing to see what was said there.";
}

std::vector<TablePage> usual_pages(const Workspace& workspace, bool is_drawing) {
    const Trace& trace = workspace.trace();
    const Crossings* crossings = is_drawing ? nullptr : workspace.analysis().crossings();
    std::vector<TablePage> pages;
    if (workspace.origin() != Origin::pair) pages.push_back({"Steps", {}, "Every comparison", trace_table});
    if (workspace.origin() != Origin::pair && !workspace.analysis().wrong().empty())
        pages.push_back({"Wrong answers", workspace.analysis().wrong().size(), "Where exact arithmetic disagrees",
                         wrong_table, true});
    if (trace.subject().has_paths() && trace.settings().mode == Mode::trail)
        pages.push_back({"Loops", trace.loops().size(), "The loops that hits closed", loops_table});
    if (trace.subject().has_paths()) {
        const bool is_counted = crossings != nullptr && !crossings->cut_short;
        pages.push_back({"Crossings", is_counted ? std::optional(crossings->list.size()) : std::nullopt,
                         "Every pair that truly meets", crossings_table});
    }
    pages.push_back({"Methods", {}, "This pair under every method, and in every order", methods_table});
    return pages;
}

}  // namespace

Layout layout_for(const Debugger& debugger) {
    const Workspace& workspace = *debugger.workspace;
    Layout layout{.steps = step_buttons,
                  .finds = find_buttons,
                  .title = step_title,
                  .verdict = verdict_panel,
                  .ends = ends_panel,
                  .run = run_panel};
    layout.tools = [](Frame& frame) {
        command_button(frame, "Draw");
        command_button(frame, "Select");
        if (frame.display.tool == Tool::edit) command_button(frame, "Move points");
    };
    layout.pages = usual_pages(workspace, debugger.pointer.stroke.recording);
    layout.hint = usual_hint(debugger);
    call_features(&Feature::lay_out, debugger, layout);
    return layout;
}

}  // namespace segstep::ui
