#include "ui/shell/playback.hpp"

#include <algorithm>

#include "ui/shell/navigation.hpp"
#include "ui/workspace/framing.hpp"

namespace segstep::ui {
namespace {

constexpr double longest_pause_ms = 1000;
constexpr double between_paths_ms = 300;  // where the next path's clock starts afresh

double wait_after(const Trace& trace, SegmentIndex head) {
    const double gap = trace.subject().time_of_end(head + 1) - trace.subject().time_of_end(head);
    if (gap >= 0) return std::min(gap, longest_pause_ms);
    return trace.scene()->path_of(head) != trace.scene()->path_of(head + 1) ? between_paths_ms : 10;
}

// All of a head's comparisons happen the moment it arrives.
Cursor later(const Trace& trace, const Cursor& cursor, double ms) {
    SegmentIndex head = cursor.head;
    double waited = std::min(cursor.waited_ms, longest_pause_ms) + ms;
    while (head + 1 < trace.head_count() && waited >= wait_after(trace, head)) waited -= wait_after(trace, head++);
    Cursor next = after_head(trace, head);
    if (head + 1 < trace.head_count()) next.waited_ms = waited;
    return next;
}

// The first step of the range at which the user has asked play to pause.
std::optional<StepIndex> first_pause(const Debugger& debugger, StepRange range) {
    const Analysis& analysis = debugger.workspace->analysis();
    std::optional<StepIndex> first;
    for (const Sought sought : {Sought::hit, Sought::wrong_verdict}) {
        if (!(sought == Sought::hit ? debugger.preferences.pause_on_hit : debugger.preferences.pause_at_wrong))
            continue;
        range.end = first.value_or(range.end);
        if (range.end <= analysis.survey().done()) {
            const std::vector<StepIndex>& known = surveyed_steps(analysis, sought);
            const auto found = std::ranges::lower_bound(known, range.begin);
            if (found != known.end() && *found < range.end) first = *found;
        } else if (const auto found = find_first(analysis.trace(), sought, range, Direction::forward, nullptr)) {
            first = found;
        }
    }
    return first;
}

void say_why_paused(Debugger& debugger) {
    const Step* step = debugger.workspace->shown_step();
    tell(debugger, step == nullptr || step->verdict != Verdict::right
                       ? "Paused at a wrong answer. Play goes on from here, and the Go menu can turn this pause off."
                       : "Paused at a hit. Play goes on from here, and H turns this pause off.");
}

// A single pair has nothing else to play.
bool goes_by_lines(const Debugger& debugger) {
    const Playhead& playhead = debugger.workspace->playhead();
    return debugger.workspace->trace().predicate().askable() != nullptr &&
           (debugger.preferences.by_lines || playhead.line() || playhead.wants_line() ||
            debugger.workspace->origin() == Origin::pair);
}

void play_lines(Debugger& debugger, double elapsed_ms) {
    double& owed = debugger.playback.steps_owed;
    owed += elapsed_ms / 1000 * debugger.preferences.lines_a_second;
    while (owed >= 1 && debugger.playback.playing) {
        owed -= 1;
        const Playhead& playhead = debugger.workspace->playhead();
        if (!move_by_line(debugger, Direction::forward)) return stand_still(debugger);
        const StepIndex after = playhead.cursor().steps_so_far();
        if (playhead.line() == playhead.run().verdict_line && after > 0 && first_pause(debugger, {after - 1, after})) {
            stand_still(debugger);
            say_why_paused(debugger);
        }
    }
}

bool is_timed(const Debugger& debugger) {
    return debugger.preferences.recorded_pace && has_times(debugger.workspace->trace());
}

bool at_end(const Debugger& debugger) {
    const Trace& trace = debugger.workspace->trace();
    const Cursor& cursor = debugger.workspace->cursor();
    return cursor.steps_so_far() == trace.size() && (!is_timed(debugger) || cursor.head + 1 >= trace.head_count());
}

}  // namespace

bool has_times(const Trace& trace) {
    return trace.subject().has_times() && trace.schedule().search() == nullptr;
}

float Preferences::* step_rate_for(const Trace& trace) {
    return trace.schedule().search() != nullptr ? &Preferences::search_steps_a_second : &Preferences::steps_a_second;
}

void toggle_play(Debugger& debugger) {
    const bool was_playing = debugger.playback.playing;
    stand_still(debugger);
    if (was_playing) return;
    const Playhead& playhead = debugger.workspace->playhead();
    const bool lines_left = goes_by_lines(debugger) && playhead.line() != playhead.run().lines.size() - 1;
    if (at_end(debugger) && !lines_left) go_to(debugger, at_head(debugger.workspace->trace(), 0));
    debugger.playback.playing = true;
    debugger.playback.steps_owed = goes_by_lines(debugger) ? 1 : 0;
}

void play_on(Debugger& debugger, double elapsed_ms) {
    Workspace& workspace = *debugger.workspace;
    const Preferences& preferences = debugger.preferences;
    elapsed_ms = std::min(elapsed_ms, longest_pause_ms / 2);  // the window may have slept until Play was pressed
    if (goes_by_lines(debugger)) return play_lines(debugger, elapsed_ms);
    const Cursor from = workspace.cursor();
    Cursor to = from;
    if (is_timed(debugger)) {
        to = later(workspace.trace(), from, elapsed_ms * preferences.speed);
    } else if (debugger.playback.steps_owed += elapsed_ms / 1000 * (preferences.*step_rate_for(workspace.trace()));
               debugger.playback.steps_owed >= 1) {
        const auto steps = static_cast<StepIndex>(debugger.playback.steps_owed);
        debugger.playback.steps_owed -= static_cast<double>(steps);
        to = at_step(workspace.trace(), from.steps_so_far() + steps - 1);
    }
    if (const auto pause = first_pause(debugger, {from.steps_so_far(), to.steps_so_far()})) {
        go_to(debugger, at_step(workspace.trace(), *pause));
        return say_why_paused(debugger);
    }
    workspace.steer().move_to(to);
    if (preferences.keep_pair_in_view && to.head != from.head) keep_head_in_view(workspace);
    if (at_end(debugger)) debugger.playback.playing = false;
}

}  // namespace segstep::ui
