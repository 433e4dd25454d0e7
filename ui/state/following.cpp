#include "ui/state/following.hpp"

#include <algorithm>

#include "ui/state/framing.hpp"
#include "ui/state/navigation.hpp"
#include "ui/state/opening.hpp"

namespace segstep::ui {
namespace {

bool has_content(const std::filesystem::path& file) {
    std::error_code gone;
    return std::filesystem::file_size(file, gone) > 0 && !gone;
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
    if (debugger.watch.awaited && has_content(*debugger.watch.awaited)) {
        open_after_saving(debugger, *std::exchange(debugger.watch.awaited, std::nullopt));
        return true;
    }

    Workspace& workspace = *debugger.workspace;
    // A function would have to be asked about new rows, so the log waits until its own verdicts are shown again.
    if (!workspace.follower || workspace.trace().settings().function != nullptr) return false;
    const auto change = workspace.follower->change();
    if (change == LogFollower::Change::none) return false;

    // After a bad line the log stays as far as it was read, and is followed no further.
    const auto follower = std::exchange(workspace.follower, nullptr);
    if (change == LogFollower::Change::replaced) {
        open_file(debugger, std::filesystem::path(*workspace.file));
        return true;
    }
    const StepIndex first_new = workspace.analysis().grow([&] { follower->poll(); });
    workspace.follower = follower;
    if (first_new == 0) fit_all(workspace);
    if (debugger.follow) {
        move_along(debugger, first_new);
    } else if (!workspace.playhead().probe()) {  // the new rows may have changed which method explains the log
        workspace.steer().move_to(at_step(workspace.trace(), workspace.cursor().step.value_or(0)));
    }
    return true;
}

}  // namespace segstep::ui
