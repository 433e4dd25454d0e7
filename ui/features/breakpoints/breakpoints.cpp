#include "ui/features/breakpoints/breakpoints.hpp"

#include <fmt/ranges.h>

#include "core/query/expression.hpp"
#include "ui/panels/layout.hpp"
#include "ui/picture/grid.hpp"
#include "ui/shell/feature.hpp"
#include "ui/shell/navigation.hpp"

namespace segstep::ui {
namespace {

Breakpoints& breakpoints_in(Debugger& debugger) {
    return debugger.states.to_change<Breakpoints>();
}

void add_region_breakpoint(Debugger& debugger, const Box& region) {
    const auto inside = [&](const char* x, const char* y) {
        return fmt::format("{0} >= {2} && {0} <= {3} && {1} >= {4} && {1} <= {5}", x, y, region.min.x, region.max.x,
                           region.min.y, region.max.y);
    };
    breakpoints_in(debugger).list.push_back(
        {fmt::format("(hit && {}) || (missed && {})", inside("xi", "yi"), inside("ex", "ey")), region});
    debugger.display.page = "Breakpoints";
}

void continue_to_breakpoint(Debugger& debugger, Direction direction) {
    stand_still(debugger);
    const Workspace& workspace = *debugger.workspace;
    std::vector<std::string> texts;
    for (const Breakpoint& breakpoint : breakpoints_in(debugger).list) {
        if (!breakpoint.enabled) continue;
        const Expression checked(breakpoint.text, workspace.trace());  // another method has other fields
        texts.push_back("(" + breakpoint.text + ")");
    }
    if (texts.empty()) {
        debugger.display.page = "Breakpoints";
        return tell(debugger, "No breakpoint is set. Type one below, or press R and mark a rectangle.");
    }
    const Expression any(fmt::format("{}", fmt::join(texts, " || ")), workspace.trace());
    search_for(debugger, "breakpoint", direction,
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

void mark_region(Debugger& debugger) {
    stand_still(debugger);
    debugger.pointer.next_drag.move = [](Debugger& d, const Drag& drag, Px to) {
        breakpoints_in(d).marking = {point_under(d.workspace->view, drag.from, false),
                                     point_under(d.workspace->view, to, false)};
    };
    debugger.pointer.next_drag.release = [](Debugger& d, const Drag&, Px) {
        const std::vector<Point> corners = std::exchange(breakpoints_in(d).marking, {});
        if (corners.empty()) return;
        add_region_breakpoint(d, box_of({corners[0], corners[1]}));
        tell(d, "C continues to the next hit or missed crossing in the rectangle.");
    };
    tell(debugger, "Drag a rectangle on the canvas.");
}

// clang-format off
std::vector<Command> breakpoint_commands() {
    const auto has_steps = [](const Debugger& d) { return d.workspace->origin() != Origin::pair; };
    const auto has_one = [](const Debugger& d) { return std::ranges::any_of(d.states.of<Breakpoints>().list, &Breakpoint::enabled); };
    return {
        {Group::marks, "Continue", "C", "Forward to a breakpoint", with(continue_to_breakpoint, Direction::forward), has_steps, {}, has_one},
        {Group::marks, "Continue back", "Shift+C", "Backward to a breakpoint", with(continue_to_breakpoint, Direction::backward), has_steps, {}, has_one},
        {Group::marks, "Break in a rectangle", "R", "Mark a place where hits and misses stop Continue", mark_region, has_steps},
    };
}
// clang-format on

void lay_out_breakpoints(const Debugger& debugger, Layout& layout) {
    if (!layout.has_timeline && debugger.display.page != "Breakpoints") return;
    const auto show = [&state = debugger.states.of<Breakpoints>()](Frame& frame) { breakpoints_panel(frame, state); };
    layout.pages.push_back({"Breakpoints", {}, "Breakpoints and bookmarks", show});
}

void draw_regions(const Debugger& debugger, CanvasContent& content) {
    content.added.emplace_back([&state = debugger.states.of<Breakpoints>()](Sheet& sheet, const CanvasContent&) {
        const auto draw = [&](const Box& box) {
            const auto corners =
                sheet.view.clip(std::array{box.min, Point{box.max.x, box.min.y}, box.max, Point{box.min.x, box.max.y}});
            if (!corners.empty()) sheet.explain(Mark::square, sheet.palette.accent, "breakpoint");
            sheet.outline(corners, sheet.palette.accent, 1.25F);
        };
        for (const Breakpoint& breakpoint : state.list) {
            if (breakpoint.region && breakpoint.enabled) draw(*breakpoint.region);
        }
        if (!state.marking.empty()) draw(box_of({state.marking[0], state.marking[1]}));
    });
}

void forget_regions(Debugger& debugger, const Settings& /*before*/) {
    std::erase_if(breakpoints_in(debugger).list,
                  [](const Breakpoint& breakpoint) { return breakpoint.region.has_value(); });
}

}  // namespace

Feature breakpoints_feature() {
    return {.commands = breakpoint_commands,
            .lay_out = lay_out_breakpoints,
            .draw = draw_regions,
            .opened = forget_regions};
}

}  // namespace segstep::ui
