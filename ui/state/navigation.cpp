#include "ui/state/navigation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/query/expression.hpp"
#include "core/text/numbers.hpp"
#include "ui/state/drawing.hpp"
#include "ui/state/framing.hpp"

namespace segstep::ui {
namespace {

constexpr const char* wrong_verdict = "wrong verdict";

// The steps on one side of the cursor.
StepRange ahead(const Workspace& workspace, Direction direction) {
    const Cursor& cursor = workspace.cursor();
    if (direction == Direction::forward) return {cursor.steps_so_far(), workspace.trace().size()};
    return {0, cursor.steps_so_far() - (cursor.has_pair ? 1 : 0)};
}

void arrive(Debugger& debugger, std::optional<StepIndex> found, std::string_view what, Direction direction) {
    if (found) return jump_to_step(debugger, *found);
    if (debugger.preferences.keep_pair_in_view) keep_head_in_view(*debugger.workspace);
    std::string words = fmt::format("No {} {} this step.", what, direction == Direction::forward ? "after" : "before");
    const Crossings* crossings = debugger.workspace->analysis().crossings();
    if (what == wrong_verdict && crossings != nullptr && !crossings->untested.empty()) {
        words += fmt::format(" The Untested tab has {} that the log never compares.",
                             counted(crossings->untested.size(), "crossing"));
        debugger.tab = Tab::crossings;
    }
    tell(debugger, words);
}

using Finder = std::function<std::optional<StepIndex>(const Trace&, Progress*)>;

void search(Debugger& debugger, const std::string& what, Direction direction, const Finder& find) {
    const auto trace = debugger.workspace->analysis().shared_trace();
    debugger.searching.start("Looking for a " + what, [&debugger, what, direction, find, trace](Progress* progress) {
        return [&debugger, what, direction, trace, found = find(*trace, progress)] {
            if (trace.get() == &debugger.workspace->trace()) arrive(debugger, found, what, direction);
        };
    });
    debugger.searching.collect(a_moment);
}

}  // namespace

void stand_still(Debugger& debugger) {
    end_stroke(debugger);
    debugger.searching.cancel();
    debugger.playing = debugger.follow = debugger.stylus.expiring = false;
}

void go_to(Debugger& debugger, const Cursor& cursor) {
    stand_still(debugger);
    debugger.workspace->move_to(cursor);
    if (debugger.preferences.keep_pair_in_view) keep_head_in_view(*debugger.workspace);
}

void jump_to_step(Debugger& debugger, StepIndex step) {
    stand_still(debugger);
    debugger.workspace->move_to(at_step(debugger.workspace->trace(), step));
    if (debugger.preferences.keep_pair_in_view) reveal_pair(*debugger.workspace);
}

void jump_to_pair(Debugger& debugger, SegmentIndex seg1, SegmentIndex seg2, FrameIndex frame) {
    stand_still(debugger);
    debugger.workspace->ask_why(seg1, seg2, frame);
    zoom_to_pair(*debugger.workspace);
}

void step_once(Debugger& debugger, Direction direction) {
    const Workspace& workspace = *debugger.workspace;
    const StepRange range = ahead(workspace, direction);
    if (range.empty()) return stand_still(debugger);
    go_to(debugger, at_step(workspace.trace(), direction == Direction::forward ? range.begin : range.end - 1));
}

void step_head(Debugger& debugger, Direction direction) {
    const Trace& trace = debugger.workspace->trace();
    const SegmentIndex head = debugger.workspace->cursor().head;
    if (direction == Direction::forward ? head + 1 >= trace.head_count() : head == 0) return stand_still(debugger);
    go_to(debugger, at_head(trace, direction == Direction::forward ? head + 1 : head - 1));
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
    stand_still(debugger);
    const Analysis& analysis = debugger.workspace->analysis();
    const std::vector<StepIndex>& known = sought == Sought::hit ? analysis.hits() : analysis.wrong();
    const std::string what = sought == Sought::hit ? "hit" : wrong_verdict;
    const StepRange range = ahead(*debugger.workspace, direction);
    const auto first = std::ranges::lower_bound(known, range.begin), last = std::ranges::lower_bound(known, range.end);

    std::optional<StepIndex> surveyed;
    if (first < last) surveyed = direction == Direction::forward ? *first : *(last - 1);
    const StepRange rest{std::max(range.begin, analysis.survey().done()), range.end};
    if (rest.empty() || (surveyed && direction == Direction::forward))
        return arrive(debugger, surveyed, what, direction);

    search(debugger, what, direction, [=](const Trace& trace, Progress* progress) {
        const auto found = find_first(trace, sought, rest, direction, progress);
        return found ? found : surveyed;
    });
}

void add_breakpoint(Debugger& debugger, const std::string& text) {
    const Expression checked(text, debugger.workspace->trace());
    debugger.breakpoints.push_back({text});
}

void add_region_breakpoint(Debugger& debugger, const Box& region) {
    const auto inside = [&](const char* x, const char* y) {
        return fmt::format("{0} >= {2} && {0} <= {3} && {1} >= {4} && {1} <= {5}", x, y, region.min.x, region.max.x,
                           region.min.y, region.max.y);
    };
    debugger.breakpoints.push_back(
        {fmt::format("(hit && {}) || (missed && {})", inside("xi", "yi"), inside("ex", "ey")), region});
    debugger.tab = Tab::breakpoints;
}

void continue_to_breakpoint(Debugger& debugger, Direction direction) {
    stand_still(debugger);
    const Workspace& workspace = *debugger.workspace;
    std::vector<std::string> texts;
    for (const Breakpoint& breakpoint : debugger.breakpoints) {
        if (!breakpoint.enabled) continue;
        const Expression checked(breakpoint.text, workspace.trace());  // another method has other fields
        texts.push_back("(" + breakpoint.text + ")");
    }
    if (texts.empty()) {
        debugger.tab = Tab::breakpoints;
        return tell(debugger, "No breakpoint is set. Type one below, or press R and mark a rectangle.");
    }
    const Expression any(fmt::format("{}", fmt::join(texts, " || ")), workspace.trace());
    search(debugger, "breakpoint", direction,
           [any, direction, range = ahead(workspace, direction)](const Trace& trace, Progress* progress) {
               std::optional<StepIndex> found;
               const auto stop_at = [&](StepIndex step) {
                   found = step;
                   return false;
               };
               for_each_match(trace, any, range, direction, stop_at, progress);
               return found;
           });
}

}  // namespace segstep::ui
