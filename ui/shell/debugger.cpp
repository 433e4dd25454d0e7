#include "ui/shell/debugger.hpp"

#include <fmt/format.h>

#include "core/system/task.hpp"
#include "ui/canvas/words.hpp"
#include "ui/shell/feature.hpp"
#include "ui/shell/files/keeping.hpp"
#include "ui/shell/playback.hpp"
#include "ui/shell/tools/drawing.hpp"
#include "ui/shell/tools/pointer.hpp"

namespace segstep::ui {
namespace {

// Questions about the current step wait while the steps fly past, unless play goes by lines.
bool may_ask_for_details(const Debugger& debugger) {
    return (!debugger.playback.playing && !debugger.pointer.stroke.expiring) ||
           debugger.workspace->playhead().wants_line();
}

// Those that the user waits for come first.
template <class Owner>
auto jobs_of(Owner& debugger) {
    std::vector jobs{&debugger.jobs.loading, &debugger.jobs.exporting, &debugger.jobs.searching};
    for (auto& [name, job] : debugger.jobs.of_features) jobs.push_back(&job);
    return jobs;
}

bool is_announced(const Job* job) {
    return job->running() && !job->label().empty();
}

bool busy(const Debugger& debugger) {
    return activity(debugger) || debugger.workspace->analysis().busy() ||
           std::ranges::any_of(jobs_of(debugger), &Job::running) ||
           (debugger.workspace->playhead().wants_details() && may_ask_for_details(debugger));
}

void collect_work(Debugger& debugger) {
    if (debugger.set_aside) debugger.set_aside->workspace->collect({});
    for (Job* job : jobs_of(debugger)) job->collect();
    Workspace& workspace = *debugger.workspace;
    workspace.collect({});
    workspace.ask_for_details(may_ask_for_details(debugger));
    if (!debugger.pointer.stroke.recording) workspace.analysis().pump(workspace.playhead().frame(), {});
}

// Returns whether a feature changed anything.
bool keep_working(Debugger& debugger) {
    attempt(debugger, collect_work);
    bool changed = false;
    for (const Feature& feature : features()) {
        const auto tick_it = [&](Debugger& d) { changed = feature.tick(d) || changed; };
        if (feature.tick != nullptr && !attempt(debugger, tick_it)) changed = true;
    }
    return changed;
}

}  // namespace

bool attempt(Debugger& debugger, const Action& action) {
    try {
        action(debugger);
        return true;
    } catch (const std::bad_alloc&) {
        complain(debugger, "out of memory");
    } catch (const std::runtime_error& error) {
        complain(debugger, error.what());
    }
    return false;
}

bool tick(Debugger& debugger, double now_ms) {
    const double elapsed_ms = now_ms - std::exchange(debugger.host.now_ms, now_ms);
    bool changed = busy(debugger) || ms_until_tick(debugger) == 0;
    attempt(debugger, continue_drag);
    changed = keep_working(debugger) || changed;
    attempt(debugger, [&](Debugger& d) {
        if (d.playback.playing) play_on(d, elapsed_ms);
        expire_tail(d);
        keep_autosave(d);
    });
    auto& notice = debugger.display.notice;
    if (notice && notice->is_error && notice->about.lock() != debugger.workspace->analysis().shared_trace()) {
        notice.reset();
        changed = true;
    }
    return changed;
}

double ms_until_tick(const Debugger& debugger) {
    if (debugger.playback.playing || debugger.pointer.stroke.expiring || debugger.pointer.drag.target) return 0;
    if (busy(debugger)) return 30;
    return debugger.workspace->follower || debugger.watch.awaited ? log_poll_ms
           : debugger.watch.sources.empty()                       ? infinity
                                                                  : source_poll_ms;
}

void settle(Debugger& debugger) {
    keep_working(debugger);
    while (busy(debugger) && !debugger.pointer.stroke.recording) {
        let_tasks_work();
        keep_working(debugger);
    }
}

std::optional<Activity> activity(const Debugger& debugger) {
    std::vector<const Job*> jobs = jobs_of(debugger);
    jobs.push_back(&debugger.workspace->tracing());
    const auto job = std::ranges::find_if(jobs, is_announced);
    return job != jobs.end() ? Activity{(*job)->label(), (*job)->fraction()}
                             : debugger.workspace->analysis().activity();
}

void cancel_activity(Debugger& debugger) {
    for (Job* job : jobs_of(debugger)) {
        if (is_announced(job)) return job->cancel();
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
