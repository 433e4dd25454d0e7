#include "ui/state/debugger.hpp"

#include <fmt/format.h>

#include "core/system/task.hpp"
#include "ui/state/drawing.hpp"
#include "ui/state/fault_tour.hpp"
#include "ui/state/following.hpp"
#include "ui/state/keeping.hpp"
#include "ui/state/navigation.hpp"
#include "ui/state/playback.hpp"
#include "ui/state/pointer.hpp"

namespace segstep::ui {
namespace {

// Questions about the current step wait while the steps fly past, unless play goes by lines.
bool may_ask_for_details(const Debugger& debugger) {
    return (!debugger.playback.playing && !debugger.pointer.stroke.expiring) ||
           debugger.workspace->playhead().wants_line();
}

bool busy(const Debugger& debugger) {
    return activity(debugger) || debugger.workspace->analysis().busy() || debugger.workspace->mapper.busy() ||
           (debugger.workspace->playhead().is_waiting() && may_ask_for_details(debugger)) ||
           debugger.code.hunting.running();
}

void collect_work(Debugger& debugger) {
    debugger.code.loading.collect();
    debugger.code.hunting.collect();
    if (debugger.set_aside) debugger.set_aside->workspace->collect({});
    debugger.jobs.loading.collect();
    debugger.jobs.searching.collect();
    debugger.jobs.exporting.collect();
    debugger.jobs.comparing.collect();
    Workspace& workspace = *debugger.workspace;
    workspace.collect({});
    keep_other_version_current(debugger);
    workspace.mapper.collect();
    workspace.ask_for_details(may_ask_for_details(debugger));
    const bool shows_costs = debugger.display.tab == Tab::searches &&
                             !workspace.trace().subject().chooses_its_pairs() &&
                             workspace.trace().settings().mode == Mode::pairs;
    if (shows_costs && !debugger.pointer.stroke.recording) workspace.analysis().find_costs_soon();
    if (!debugger.pointer.stroke.recording) workspace.analysis().pump(workspace.playhead().frame(), {});

    if (const Crossings* crossings = workspace.analysis().crossings(); crossings && workspace.wants_first_crossing) {
        workspace.wants_first_crossing = false;
        show_first_contact(debugger, *crossings);
    }
}

}  // namespace

void attempt(Debugger& debugger, const Action& action) {
    try {
        action(debugger);
    } catch (const std::bad_alloc&) {
        complain(debugger, "out of memory");
    } catch (const std::runtime_error& error) {
        complain(debugger, error.what());
    }
}

bool tick(Debugger& debugger, double now_ms) {
    const double elapsed_ms = now_ms - std::exchange(debugger.host.now_ms, now_ms);
    bool changed = busy(debugger) || ms_until_tick(debugger) == 0;
    attempt(debugger, continue_drag);
    attempt(debugger, collect_work);
    attempt(debugger, [&](Debugger& d) {
        if (d.playback.playing) play_on(d, elapsed_ms);
        expire_tail(d);
        keep_autosave(d);
        changed = watch_function(d) || changed;
    });
    attempt(debugger, [&](Debugger& d) {
        const bool changed_before = std::exchange(changed, true);  // stays true if the log has a bad line
        changed = follow_log(d) || changed_before;
    });
    auto& notice = debugger.display.notice;
    if (notice && notice->is_error && notice->about.lock() != debugger.workspace->analysis().shared_trace()) {
        notice.reset();
        changed = true;
    }
    return changed;
}

double ms_until_tick(const Debugger& debugger) {
    if (debugger.playback.playing || debugger.pointer.stroke.expiring || debugger.pointer.gesture.target) return 0;
    if (busy(debugger)) return 30;
    return debugger.workspace->follower || debugger.watch.awaited ? log_poll_ms
           : debugger.code.stamps.empty()                         ? infinity
                                                                  : source_poll_ms;
}

void settle(Debugger& debugger) {
    attempt(debugger, collect_work);
    while (busy(debugger) && !debugger.pointer.stroke.recording) {
        let_tasks_work();
        attempt(debugger, collect_work);
    }
}

std::optional<Activity> activity(const Debugger& debugger) {
    for (const Job* job : {&debugger.jobs.loading, &debugger.code.loading, &debugger.jobs.exporting,
                           &debugger.jobs.comparing, &debugger.jobs.searching, &debugger.workspace->tracing()}) {
        if (job->running()) return Activity{job->label(), job->fraction()};
    }
    return debugger.workspace->analysis().activity();
}

void cancel_activity(Debugger& debugger) {
    for (Job* job : {&debugger.jobs.loading, &debugger.code.loading, &debugger.jobs.exporting, &debugger.jobs.comparing,
                     &debugger.jobs.searching}) {
        if (job->running()) return job->cancel();
    }
    if (debugger.workspace->tracing().running()) return debugger.workspace->cancel_tracing();
    debugger.workspace->analysis().cancel();
}

void choose_file(Debugger& debugger, FileDialog dialog) {
    end_stroke(debugger);
    if (debugger.host.choose_file) return debugger.host.choose_file(dialog);
    debugger.display.dialog = std::move(dialog);
}

void tell(Debugger& debugger, std::string passing_remark) {
    debugger.display.notice = {std::move(passing_remark), false, true};
}

void complain(Debugger& debugger, std::string error) {
    debugger.display.notice = {std::move(error), true, false, debugger.workspace->analysis().shared_trace()};
}

std::string window_title(const Debugger& debugger) {
    const Workspace& workspace = *debugger.workspace;
    const Playhead& playhead = workspace.playhead();
    const std::string line =
        playhead.line() ? fmt::format("line {}/{} - ", *playhead.line() + 1, playhead.run().lines.size()) : "";
    return title_at(workspace.document().name, workspace.trace(), workspace.cursor(), line);
}

}  // namespace segstep::ui
