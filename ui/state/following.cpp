#include "ui/state/following.hpp"

#include <algorithm>

#include "ui/state/frames.hpp"
#include "ui/state/framing.hpp"
#include "ui/state/navigation.hpp"
#include "ui/state/opening.hpp"
#include "ui/state/saving.hpp"

namespace segstep::ui {
namespace {

// Opens the awaited file once it has content, and again whenever it changes, until that succeeds.
bool try_awaited(Debugger& debugger) {
    Watch& watch = debugger.watch;
    std::error_code gone;
    if (!watch.awaited || std::filesystem::file_size(*watch.awaited, gone) == 0 || gone) return false;
    const auto written = std::filesystem::last_write_time(*watch.awaited, gone);
    if (std::exchange(watch.tried, written) == written) return false;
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
        return tell(debugger, "Paused at a wrong verdict. Turn Follow on to go on.");
    }
    workspace.steer().move_to(at_step(workspace.trace(), workspace.trace().size()));
    const Step* step = workspace.shown_step();
    if (debugger.preferences.keep_pair_in_view && step != nullptr && !workspace.view.place(step->given.line2.end)) {
        fit_all(workspace);
    }
}

}  // namespace

bool follow_log(Debugger& debugger) {
    if (debugger.host.now_ms - debugger.watch.polled_ms < log_poll_ms / 2 || activity(debugger) ||
        debugger.workspace->playhead().is_waiting())
        return false;
    debugger.watch.polled_ms = debugger.host.now_ms;
    if (try_awaited(debugger)) return true;

    Workspace& workspace = *debugger.workspace;
    // A function would have to be asked about new rows, so the log waits until its own verdicts are shown again.
    if (!workspace.follower || !workspace.trace().predicate().answers_at_once()) return false;
    const auto change = workspace.follower->change();
    if (change == LogFollower::Change::replaced) {
        workspace.follower.reset();
        debugger.watch = {workspace.file,
                          [same = workspace.document().settings](Settings& settings) { settings = same; }};
        try_awaited(debugger);
        return true;
    }
    if (change == LogFollower::Change::none || workspace.log_is_stuck) return false;

    workspace.log_is_stuck = true;  // which it stays, if a bad line throws
    const StepIndex first_new = workspace.analysis().grow([&] { workspace.follower->poll(); });
    workspace.log_is_stuck = false;
    if (!workspace.look.followed.empty()) show_trail_of(workspace, workspace.look.followed);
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
