// Keeps up with a log that its program is still writing.
#include "core/system/platform.hpp"
#include "ui/features/logs/logs.hpp"

#include <algorithm>

#include "ui/shell/files/opening.hpp"
#include "ui/shell/files/saving.hpp"
#include "ui/shell/navigation.hpp"
#include "ui/workspace/framing.hpp"

namespace segstep::ui {
namespace {

// Opens the awaited file once it has content, and again whenever it changes, until that succeeds.
bool try_awaited(Debugger& debugger) {
    Watch& watch = debugger.watch;
    const std::optional<FileStamp> stamp = watch.awaited ? stamp_of(*watch.awaited) : std::nullopt;
    if (!stamp || stamp->size == 0 || std::exchange(watch.tried, stamp->written) == stamp->written) return false;
    after_saving(debugger, [request = OpenRequest{.file = *watch.awaited, .adjust = watch.adjust, .at_end = true}](
                               Debugger& d) { open_file(d, request); });
    return true;
}

void move_along(Debugger& debugger, StepIndex first_new) {
    Workspace& workspace = *debugger.workspace;
    const auto& wrong = workspace.analysis().wrong();
    const auto found = std::ranges::lower_bound(wrong, first_new);
    if (found != wrong.end() && debugger.preferences.pause_at_wrong) {
        jump_to_step(debugger, *found);
        return tell(debugger, "Paused at a wrong answer. L follows the log again.");
    }
    workspace.steer().move_to(at_step(workspace.trace(), workspace.trace().size()));
    const Step* step = workspace.shown_step();
    if (debugger.preferences.keep_pair_in_view && step != nullptr &&
        !workspace.view.place(step->pair().second.points().back())) {
        fit_all(workspace);
    }
}

}  // namespace

bool follow_log(Debugger& debugger) {
    LogState& state = debugger.workspace->states.to_change<LogState>();
    if (debugger.host.now_ms - state.polled_ms < log_poll_ms / 2 || activity(debugger) ||
        debugger.workspace->playhead().is_waiting())
        return false;
    state.polled_ms = debugger.host.now_ms;
    if (try_awaited(debugger)) return true;

    Workspace& workspace = *debugger.workspace;
    // A function would have to be asked about new rows, so the log waits until its own verdicts are shown again.
    if (!workspace.follower || !workspace.trace().predicate().answers_at_once()) return false;
    const auto change = workspace.follower->change();
    if (change == LogFollower::Change::replaced) {
        workspace.follower.reset();
        debugger.watch = {workspace.file,
                          [same = workspace.document().settings](Settings& settings) { settings = same; },
                          {},
                          debugger.watch.sources};
        try_awaited(debugger);
        return true;
    }
    if (change == LogFollower::Change::none || state.is_stuck) return false;

    state.is_stuck = true;  // which it stays, if a bad line throws
    const StepIndex first_new = workspace.analysis().grow([&] { workspace.follower->poll(); });
    state.is_stuck = false;
    if (!state.followed.empty()) show_trail_of(workspace, std::string(state.followed));
    if (first_new == 0) fit_all(workspace);
    if (debugger.follow) {
        move_along(debugger, first_new);
    } else if (!workspace.playhead().probe() &&
               workspace.cursor().has_pair) {  // the new rows may have changed its cause
        workspace.steer().move_to(at_step(workspace.trace(), workspace.cursor().step.value_or(0)));
    }
    return true;
}

}  // namespace segstep::ui
