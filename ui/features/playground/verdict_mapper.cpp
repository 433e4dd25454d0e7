// Keeps the playground's verdict map up to date.
#include "ui/features/playground/playground.hpp"
#include "ui/shell/canvas_picture.hpp"

namespace segstep::ui {
namespace {

constexpr int coarsest_grain = 9;  // pixels; each pass has a third of the one before

VerdictMap::Question question_for(const Workspace& workspace, const View& view) {
    const ShapePair pair = workspace.playhead().stored_pair();
    const std::size_t movable = pair.segments() ? 4 : 2;  // an undo may have changed the kinds
    return {pair, *workspace.states.of<PlaygroundState>().mapped_end % movable,
            predicate_for(workspace.trace().settings(), pair.kinds()), view};
}

}  // namespace

void choose_mapped_end(Debugger& debugger, std::optional<std::size_t> end) {
    debugger.jobs.of_features["verdict map"].cancel();
    PlaygroundState& state = debugger.workspace->states.to_change<PlaygroundState>();
    state = {state.opened_with, end};
}

// A coarse pass is left to finish, so that some map keeps arriving while the view or an end is dragged.
bool keep_verdict_map_current(Debugger& debugger) {
    PlaygroundState& state = debugger.workspace->states.to_change<PlaygroundState>();
    Job& job = debugger.jobs.of_features["verdict map"];
    if (!state.mapped_end) job.cancel();
    if (!state.mapped_end || (job.running() && !state.is_sharpening)) return false;
    const VerdictMap::Question question = question_for(*debugger.workspace, debugger.workspace->view);
    const Palette& palette = palette_of(debugger.preferences);
    const bool is_current =
        state.map && state.map->question().is_same_map(question) && &state.map->palette() == &palette;
    if (is_current && (job.running() || state.map->grain() == 1)) return false;
    state.is_sharpening = is_current;
    job.start({}, [&debugger, question, &palette, end = state.mapped_end,
                   grain = is_current ? state.map->grain() / 3 : coarsest_grain](Progress* progress) {
        return [&debugger, end, map = std::make_shared<VerdictMap>(question, grain, palette, progress)] {
            PlaygroundState& now = debugger.workspace->states.to_change<PlaygroundState>();
            if (now.mapped_end == end) now.map = map;
        };
    });
    return true;
}

// A picture for a file has a view of its own. The user's function would take too long to ask about that.
void draw_verdict_map(Sheet& sheet, const Workspace& workspace) {
    const PlaygroundState& state = workspace.states.of<PlaygroundState>();
    if (&sheet.view == &workspace.view || (state.map && state.map->question().view == sheet.view)) {
        if (state.map) state.map->draw(sheet);
    } else if (state.mapped_end && workspace.trace().predicate().answers_at_once()) {
        VerdictMap(question_for(workspace, sheet.view), 1, sheet.palette, nullptr).draw(sheet);
    }
}

}  // namespace segstep::ui
