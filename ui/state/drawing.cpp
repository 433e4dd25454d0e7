#include "ui/state/drawing.hpp"

#include "core/formats/native/segstep_file.hpp"
#include "ui/state/keeping.hpp"
#include "ui/state/opening.hpp"
#include "ui/state/playground.hpp"
#include "ui/state/saving.hpp"

namespace segstep::ui {
namespace {

double recording_time(const Debugger& debugger, double clock_ms) {
    return std::round(clock_ms - debugger.hand.stylus.origin_ms);
}

void record(Debugger& debugger, Px at, double clock_ms, bool starts_path) {
    Workspace& workspace = *debugger.workspace;
    const Point point = workspace.view.to_world(at);
    const double time_ms = recording_time(debugger, clock_ms);
    const auto add_to = [&](Scene& scene) {
        if (starts_path) scene.start_path();
        scene.add_point(point, time_ms);
    };
    if (uses_function(debugger)) {  // it is asked in the background, so the scene cannot grow in place
        auto longer = std::make_shared<Scene>(*workspace.document().scene);
        add_to(*longer);
        workspace.wants_last_head = true;
        workspace.set_geometry(std::move(longer));
    } else {
        workspace.analysis().grow([&] { add_to(*workspace.document().scene); });
    }
    append_to_autosave(debugger, (starts_path ? segstep_path_line() : "") + segstep_point_line(point, time_ms));
}

// A scene may not grow in place under another thread, as when a change of settings in mid-stroke is traced.
bool is_being_read(const Debugger& debugger) {
    return !uses_function(debugger) && (debugger.workspace->tracing().running() || debugger.jobs.exporting.running());
}

// Returns false if the stroke cannot be recorded yet.
bool begin_recording_stroke(Debugger& debugger) {
    if (debugger.set_aside && debugger.set_aside->workspace->origin() == Origin::recording) leave_playground(debugger);
    if (debugger.workspace->origin() != Origin::recording) {
        if (has_unsaved_work(debugger)) {
            debugger.display.dialog = UnsavedDialog{start_recording};
            debugger.follow = false;
            return false;
        }
        const Stylus stylus = debugger.hand.stylus;
        const bool follow = debugger.follow;
        start_recording(debugger);
        debugger.hand.stylus.last = stylus.last;
        debugger.hand.stylus.last_ms = stylus.last_ms;
        debugger.follow = follow;
    }
    Workspace& workspace = *debugger.workspace;
    if (workspace.chosen_path()) workspace.choose_path(std::nullopt);
    if (!uses_function(debugger)) workspace.collect(a_moment * 10);
    if (is_being_read(debugger) || debugger.jobs.loading.running()) return false;

    debugger.jobs.searching.cancel();
    debugger.playback.playing = false;
    if (debugger.display.notice && debugger.display.notice->passing) debugger.display.notice.reset();
    if (workspace.document().scene->segment_count() == 0) debugger.hand.stylus.origin_ms = debugger.hand.stylus.last_ms;
    workspace.view.pan({});  // no longer fitted, so that resizing does not move the paper
    workspace.selected.reset();
    workspace.remember_copy_for_undo();
    if (workspace.autosave.due || !workspace.autosave.exists()) rewrite_autosave(debugger);
    record(debugger, *debugger.hand.stylus.last, debugger.hand.stylus.last_ms, true);
    return true;
}

}  // namespace

void start_recording(Debugger& debugger) {
    Document document{.name = "recording", .kind = FileKind::segstep, .scene = std::make_shared<Scene>()};
    const Document& previous = debugger.workspace->document();
    // A map's method, and the settings that a sample of one pair needs to make its point, are no choice of the user's.
    if (!previous.geographic && debugger.workspace->origin() != Origin::playground)
        document.settings = previous.settings;
    document.settings = with_function(document.settings, previous.settings.function);
    document.settings.mode = Mode::trail;
    show(debugger, traced(std::move(document), nullptr), Origin::recording);
    debugger.display.tool = Tool::draw;
}

void begin_stroke(Debugger& debugger, Px at) {
    end_stroke(debugger);
    debugger.hand.stylus.last = at;
    debugger.hand.stylus.last_ms = debugger.host.now_ms;
}

void extend_stroke(Debugger& debugger, Px to) {
    Stylus& stylus = debugger.hand.stylus;
    if (!stylus.last || length(to - *stylus.last) < debugger.preferences.point_spacing) return;
    if (stylus.recording && is_being_read(debugger)) return;
    if (!stylus.recording && !begin_recording_stroke(debugger)) return end_stroke(debugger);
    stylus.recording = stylus.expiring = true;
    record(debugger, to, debugger.host.now_ms, false);
    stylus.last = to;
    const Trace& trace = debugger.workspace->trace();
    debugger.workspace->steer().move_to(after_head(trace, trace.head_count()));
}

void end_stroke(Debugger& debugger) {
    debugger.hand.stylus.last.reset();
    debugger.hand.stylus.recording = false;
}

void expire_tail(Debugger& debugger) {
    if (!debugger.hand.stylus.expiring) return;
    Workspace& workspace = *debugger.workspace;
    const Settings& settings = workspace.trace().settings();
    Cursor cursor = workspace.cursor();
    const double waited_ms =
        recording_time(debugger, debugger.host.now_ms) - time_of_head(workspace.trace(), cursor.head);
    const bool expires = settings.mode == Mode::trail && std::isfinite(settings.lifetime_ms) && waited_ms >= 0;
    cursor.waited_ms = expires ? waited_ms : 0;
    workspace.steer().move_to(cursor);
    debugger.hand.stylus.expiring = expires && waited_ms <= settings.lifetime_ms;
}

}  // namespace segstep::ui
