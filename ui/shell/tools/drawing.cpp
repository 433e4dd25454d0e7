#include "ui/shell/tools/drawing.hpp"

#include "core/formats/native/segstep_file.hpp"
#include "ui/shell/files/keeping.hpp"
#include "ui/shell/files/opening.hpp"
#include "ui/shell/files/saving.hpp"

namespace segstep::ui {
namespace {

// An error, such as that the drawing cannot be kept, matters more than a remark on it.
void remark_on_stroke(Debugger& debugger, std::string remark) {
    if (!debugger.display.notice || !debugger.display.notice->is_error) tell(debugger, std::move(remark));
}

double recording_time(const Debugger& debugger, double clock_ms) {
    return std::round(clock_ms - debugger.pointer.stroke.origin_ms);
}

// A predicate that has to be waited for is asked in the background, so its scene cannot grow in place.
bool grows_in_place(const Debugger& debugger) {
    return predicate_for(debugger.workspace->document().settings)->answers_at_once();
}

void record(Debugger& debugger, Px at, double clock_ms, bool starts_path) {
    Workspace& workspace = *debugger.workspace;
    const Point point = workspace.view.to_world(at);
    const double time_ms = recording_time(debugger, clock_ms);
    const auto add_to = [&](Scene& scene) {
        if (starts_path) scene.start_path();
        scene.add_point(point, time_ms);
    };
    if (!grows_in_place(debugger)) {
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
    return grows_in_place(debugger) && (debugger.workspace->tracing().running() || debugger.jobs.exporting.running());
}

// Returns false if the stroke cannot be recorded yet.
bool begin_recording_stroke(Debugger& debugger) {
    if (debugger.set_aside && debugger.set_aside->workspace->origin() == Origin::recording) return_to_main(debugger);
    if (debugger.workspace->origin() != Origin::recording) {
        if (has_unsaved_work(debugger)) {
            after_saving(debugger, start_recording);
            debugger.follow = false;
            return false;
        }
        const DrawnStroke stroke = debugger.pointer.stroke;
        const bool follow = debugger.follow;
        start_recording(debugger);
        debugger.pointer.stroke.last = stroke.last;
        debugger.pointer.stroke.last_ms = stroke.last_ms;
        debugger.follow = follow;
    }
    Workspace& workspace = *debugger.workspace;
    if (workspace.chosen_path()) workspace.choose_path(std::nullopt);
    if (grows_in_place(debugger)) workspace.collect(a_moment * 10);
    if (is_being_read(debugger) || debugger.jobs.loading.running()) return false;

    debugger.jobs.searching.cancel();
    debugger.playback.playing = false;
    if (debugger.display.notice && debugger.display.notice->passing) debugger.display.notice.reset();
    if (workspace.document().scene->segment_count() == 0)
        debugger.pointer.stroke.origin_ms = debugger.pointer.stroke.last_ms;
    workspace.view.pan({});  // no longer fitted, so that resizing does not move the paper
    workspace.selected.reset();
    workspace.pin.reset();
    workspace.remember_copy_for_undo();
    if (workspace.autosave.due || !workspace.autosave.exists()) rewrite_autosave(debugger);
    record(debugger, *debugger.pointer.stroke.last, debugger.pointer.stroke.last_ms, true);
    return true;
}

// Someone who has just crossed the part that has gone expects a loop.
void point_out_expired_crossing(Debugger& debugger) {
    const Trace& trace = debugger.workspace->trace();
    if (trace.head_count() == 0) return;
    const Scene& scene = *trace.scene();
    const SegmentIndex head = trace.head_count() - 1;
    const Segment newest = scene.segment(head);
    for (SegmentIndex old = scene.paths().back().first_segment, live = trace.oldest_live(head);
         old < live && old + 1 < head; ++old) {
        const Pair pair{scene.segment(old), newest};
        if (!box_of(pair.line1).meets(box_of(newest)) || relation_of(pair) == Relation::apart) continue;
        if (why(trace, old, head).reason != Reason::expired) continue;
        debugger.workspace->pin = {*common_point(pair), "too late: the trail had expired here"};
        return remark_on_stroke(
            debugger,
            "No loop, because that part of the trail had expired. Draw faster, or let the trail expire later.");
    }
}

}  // namespace

void start_recording(Debugger& debugger) {
    Document document{.name = "recording", .kind = FileKind::segstep, .scene = std::make_shared<Scene>()};
    const Document& previous = debugger.workspace->document();
    // Only a trail's settings suit another trail. Those of a map or a sample are no choice of the user's.
    if (previous.settings.mode == Mode::trail && debugger.workspace->origin() != Origin::pair)
        document.settings = previous.settings;
    document.settings = with_function(document.settings, previous.settings.function);
    document.settings.mode = Mode::trail;
    show(debugger, traced(std::move(document), nullptr), Origin::recording);
    debugger.display.tool = Tool::draw;
}

void begin_stroke(Debugger& debugger, Px at) {
    end_stroke(debugger);
    debugger.pointer.stroke.last = at;
    debugger.pointer.stroke.last_ms = debugger.host.now_ms;
}

void extend_stroke(Debugger& debugger, Px to) {
    DrawnStroke& stroke = debugger.pointer.stroke;
    if (!stroke.last || length(to - *stroke.last) < debugger.preferences.point_spacing) return;
    if (stroke.recording && is_being_read(debugger)) return;
    if (!stroke.recording && !begin_recording_stroke(debugger)) return end_stroke(debugger);
    stroke.recording = stroke.expiring = true;
    record(debugger, to, debugger.host.now_ms, false);
    stroke.last = to;
    const Trace& trace = debugger.workspace->trace();
    debugger.workspace->steer().move_to(after_head(trace, trace.head_count()));
    point_out_expired_crossing(debugger);
}

void end_stroke(Debugger& debugger) {
    debugger.pointer.stroke.last.reset();
    debugger.pointer.stroke.recording = false;
}

void finish_stroke(Debugger& debugger) {
    const Trace& trace = debugger.workspace->trace();
    const bool has_closed = debugger.pointer.stroke.recording && !trace.loops().empty() &&
                            trace.loops().back().seg1 >= trace.scene()->paths().back().first_segment;
    end_stroke(debugger);
    if (!has_closed || debugger.workspace->pin || debugger.workspace->tracing().running()) return;
    debugger.pointer.stroke.expiring = false;
    debugger.workspace->steer().move_to(at_step(trace, trace.loops().back().step));
    remark_on_stroke(debugger, "Your trail closed a loop at this step. Back and Line by line show how it was found.");
}

void expire_tail(Debugger& debugger) {
    if (!debugger.pointer.stroke.expiring) return;
    Workspace& workspace = *debugger.workspace;
    const Settings& settings = workspace.trace().settings();
    Cursor cursor = workspace.cursor();
    const double waited_ms =
        recording_time(debugger, debugger.host.now_ms) - workspace.trace().subject().time_of_end(cursor.head);
    const bool expires = settings.mode == Mode::trail && std::isfinite(settings.lifetime_ms) && waited_ms >= 0;
    cursor.waited_ms = expires ? waited_ms : 0;
    workspace.steer().move_to(cursor);
    debugger.pointer.stroke.expiring = expires && waited_ms <= settings.lifetime_ms;
}

}  // namespace segstep::ui
