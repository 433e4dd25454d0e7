#include "ui/shell/navigation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ui/shell/tools/drawing.hpp"
#include "ui/workspace/framing.hpp"

namespace segstep::ui {
namespace {

void arrive(Debugger& debugger, std::optional<StepIndex> found, const std::string& noun, Direction direction) {
    if (found) return jump_to_step(debugger, *found);
    if (debugger.preferences.keep_pair_in_view) keep_head_in_view(*debugger.workspace);
    tell(debugger, fmt::format("No {} {} this step.", noun, direction == Direction::forward ? "after" : "before"));
}

}  // namespace

void search_for(Debugger& debugger, const std::string& noun, Direction direction, const Finder& find) {
    const auto trace = debugger.workspace->analysis().shared_trace();
    debugger.jobs.searching.start("Looking for a " + noun,
                                  [&debugger, noun, direction, find, trace](Progress* progress) {
                                      return [&debugger, noun, direction, trace, found = find(*trace, progress)] {
                                          if (trace.get() == &debugger.workspace->trace())
                                              arrive(debugger, found, noun, direction);
                                      };
                                  });
    debugger.jobs.searching.collect(a_moment);
}

StepRange ahead(const Workspace& workspace, Direction direction) {
    const Cursor& cursor = workspace.cursor();
    if (direction == Direction::forward) return {cursor.steps_so_far(), workspace.trace().size()};
    return {0, cursor.steps_so_far() - (cursor.has_pair ? 1 : 0)};
}

const std::vector<StepIndex>& surveyed_steps(const Analysis& analysis, Sought sought) {
    return sought == Sought::hit ? analysis.hits() : analysis.wrong();
}

bool may_lie_ahead(const Workspace& workspace, Sought sought, Direction direction) {
    const StepRange range = ahead(workspace, direction);
    const std::vector<StepIndex>& known = surveyed_steps(workspace.analysis(), sought);
    return !range.empty() &&
           (range.end > workspace.analysis().survey().done() ||
            std::ranges::lower_bound(known, range.begin) != std::ranges::lower_bound(known, range.end));
}

void stand_still(Debugger& debugger) {
    end_stroke(debugger);
    debugger.jobs.searching.cancel();
    debugger.playback.playing = debugger.follow = debugger.pointer.stroke.expiring = false;
}

void go_to(Debugger& debugger, const Cursor& cursor) {
    stand_still(debugger);
    debugger.workspace->steer().move_to(cursor);
    if (debugger.preferences.keep_pair_in_view) keep_head_in_view(*debugger.workspace);
}

void jump_to_step(Debugger& debugger, StepIndex step) {
    stand_still(debugger);
    debugger.workspace->steer().move_to(at_step(debugger.workspace->trace(), step));
    if (debugger.preferences.keep_pair_in_view) reveal_pair(*debugger.workspace);
}

void jump_to_pair(Debugger& debugger, SegmentIndex seg1, SegmentIndex seg2, FrameIndex frame) {
    stand_still(debugger);
    debugger.workspace->steer().ask_why(seg1, seg2, frame);
    zoom_to_pair(*debugger.workspace);
}

void step_once(Debugger& debugger, Direction direction) {
    const Workspace& workspace = *debugger.workspace;
    const StepRange range = ahead(workspace, direction);
    if (range.empty()) return leave_run(debugger);
    go_to(debugger, at_step(workspace.trace(), direction == Direction::forward ? range.begin : range.end - 1));
}

void step_head(Debugger& debugger, Direction direction) {
    const Trace& trace = debugger.workspace->trace();
    if (const SearchRun* search = trace.schedule().search(); search != nullptr && trace.size() > 0) {
        StepIndex step = debugger.workspace->cursor().step.value_or(0);
        const auto goes_on = [&](StepIndex next) { return search->round_of(next) == search->round_of(next - 1); };
        const auto start_of_round = [&](StepIndex within) {
            while (within > 0 && goes_on(within)) --within;
            return within;
        };
        if (direction == Direction::forward) {
            ++step;
            while (step < trace.size() && goes_on(step)) ++step;
        } else {
            step = start_of_round(step);
            if (step > 0) step = start_of_round(step - 1);
        }
        return go_to(debugger, at_step(trace, step));
    }
    const SegmentIndex head = debugger.workspace->cursor().head;
    if (direction == Direction::forward ? head + 1 >= trace.head_count() : head == 0) return stand_still(debugger);
    go_to(debugger, at_head(trace, direction == Direction::forward ? head + 1 : head - 1));
}

void go_to_time(Debugger& debugger, double ms) {
    const ReplayClock& clock = debugger.workspace->clock();
    Cursor cursor = after_head(debugger.workspace->trace(), clock.head_at(ms));
    cursor.waited_ms = std::max(ms - clock.arrival_of(cursor.head), 0.0);
    go_to(debugger, cursor);
}

void go_to_end(Debugger& debugger, Direction direction) {
    const Trace& trace = debugger.workspace->trace();
    go_to(debugger, at_step(trace, direction == Direction::forward ? trace.size() : 0));
}

bool move_by_line(Debugger& debugger, Direction direction) {
    Workspace& workspace = *debugger.workspace;
    Playhead& playhead = workspace.steer();
    const bool forward = direction == Direction::forward;
    const std::optional<std::size_t> line = playhead.line();
    if (line && (forward ? *line + 1 < playhead.run().lines.size() : *line > 0)) {
        playhead.go_to_line(forward ? *line + 1 : *line - 1);
        return true;
    }
    if (line || (playhead.run().lines.empty() && !playhead.is_waiting())) {
        const StepRange range = ahead(workspace, direction);
        if (range.empty()) return false;
        playhead.move_to(at_step(workspace.trace(), forward ? range.begin : range.end - 1));
    }
    playhead.enter_run(direction);
    if (debugger.preferences.keep_pair_in_view) reveal_pair(workspace);
    return true;
}

void step_line(Debugger& debugger, Direction direction) {
    stand_still(debugger);
    if (const PairDetails* details = debugger.workspace->playhead().details();
        details != nullptr && !details->no_lines.empty())
        return tell(debugger, details->no_lines);
    if (debugger.workspace->trace().predicate().askable() == nullptr)
        return tell(debugger, "A log holds answers, and no lines. P tries this pair with a method that has lines.");
    move_by_line(debugger, direction);
}

void present_next(Debugger& debugger, Direction direction) {
    const Workspace& workspace = *debugger.workspace;
    const bool by_steps =
        workspace.trace().schedule().search() != nullptr || workspace.trace().predicate().askable() == nullptr;
    (by_steps && !workspace.playhead().line() ? step_once : step_line)(debugger, direction);
}

void leave_run(Debugger& debugger) {
    stand_still(debugger);
    debugger.workspace->steer().go_to_line(std::nullopt);
}

std::optional<StepIndex> find_first(const Trace& trace, Sought sought, StepRange range, Direction direction,
                                    Progress* progress) {
    std::optional<StepIndex> found;
    const auto go_on = [&](const Finding& finding) {
        if (sought == Sought::hit ? finding.hit : finding.verdict != Verdict::right) found = finding.step;
        return !found;
    };
    for_each_finding(trace, range, direction, go_on, progress);
    return found;
}

// The survey answers for the steps that it has covered, and a search for the rest.
void seek(Debugger& debugger, Sought sought, Direction direction) {
    const std::string noun = sought == Sought::hit ? "hit" : "wrong answer";
    stand_still(debugger);
    const Analysis& analysis = debugger.workspace->analysis();
    const std::vector<StepIndex>& known = surveyed_steps(analysis, sought);
    const StepRange range = ahead(*debugger.workspace, direction);
    const auto first = std::ranges::lower_bound(known, range.begin), last = std::ranges::lower_bound(known, range.end);

    std::optional<StepIndex> surveyed;
    if (first < last) surveyed = direction == Direction::forward ? *first : *(last - 1);
    const StepRange rest{std::max(range.begin, analysis.survey().done()), range.end};
    if (rest.empty() || (surveyed && direction == Direction::forward))
        return arrive(debugger, surveyed, noun, direction);

    search_for(debugger, noun, direction, [=](const Trace& trace, Progress* progress) {
        const auto found = find_first(trace, sought, rest, direction, progress);
        return found ? found : surveyed;
    });
}

}  // namespace segstep::ui
