#include "ui/state/playback.hpp"

#include <algorithm>

#include "ui/state/framing.hpp"
#include "ui/state/navigation.hpp"

namespace segstep::ui {
namespace {

constexpr double longest_pause_ms = 1000;
constexpr double between_paths_ms = 300;  // where the next path's clock starts afresh

double wait_after(const Trace& trace, SegmentIndex head) {
    const double gap = time_of_head(trace, head + 1) - time_of_head(trace, head);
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

std::optional<StepIndex> first_hit(const Analysis& analysis, StepRange range) {
    if (range.end <= analysis.survey().done()) {
        const auto hit = std::ranges::lower_bound(analysis.hits(), range.begin);
        return hit != analysis.hits().end() && *hit < range.end ? std::optional(*hit) : std::nullopt;
    }
    return find_first(analysis.trace(), Sought::hit, range, Direction::forward, nullptr);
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
    return trace.scene() != nullptr && trace.scene()->has_times();
}

void toggle_play(Debugger& debugger) {
    const bool was_playing = debugger.playing;
    stand_still(debugger);
    if (was_playing) return;
    if (at_end(debugger)) go_to(debugger, at_head(debugger.workspace->trace(), 0));
    debugger.playing = true;
    debugger.steps_owed = 0;
}

void play_on(Debugger& debugger, double elapsed_ms) {
    Workspace& workspace = *debugger.workspace;
    const Preferences& preferences = debugger.preferences;
    elapsed_ms = std::min(elapsed_ms, longest_pause_ms / 2);  // the window may have slept until Play was pressed
    const Cursor from = workspace.cursor();
    Cursor to = from;
    if (is_timed(debugger)) {
        to = later(workspace.trace(), from, elapsed_ms * preferences.speed);
    } else if (debugger.steps_owed += elapsed_ms / 1000 * preferences.steps_a_second; debugger.steps_owed >= 1) {
        const auto steps = static_cast<StepIndex>(debugger.steps_owed);
        debugger.steps_owed -= static_cast<double>(steps);
        to = at_step(workspace.trace(), from.steps_so_far() + steps - 1);
    }
    if (preferences.pause_on_hit) {
        if (const auto hit = first_hit(workspace.analysis(), {from.steps_so_far(), to.steps_so_far()})) {
            return go_to(debugger, at_step(workspace.trace(), *hit));
        }
    }
    workspace.move_to(to);
    if (preferences.keep_pair_in_view && to.head != from.head) keep_head_in_view(workspace);
    if (at_end(debugger)) debugger.playing = false;
}

}  // namespace segstep::ui
