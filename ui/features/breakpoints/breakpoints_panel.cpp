
#include "core/query/expression.hpp"
#include "core/text/numbers.hpp"
#include "ui/features/breakpoints/breakpoints.hpp"
#include "ui/shell/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace segstep::ui {
namespace {

void add_breakpoint(Debugger& debugger, const std::string& text) {
    auto& breakpoints = debugger.states.to_change<Breakpoints>();
    breakpoints.refused = breakpoints.problem = "";
    try {
        if (text.empty()) return;
        const Expression checked(text, debugger.workspace->trace());
        breakpoints.list.push_back({text});
    } catch (const ExpressionError& error) {
        breakpoints.refused = text;
        breakpoints.problem = error.what();
    }
}

void breakpoint_row(Frame& frame, const Breakpoint& breakpoint, std::ptrdiff_t index) {
    if (close_button(frame, "Remove breakpoint")) {
        frame.issue([=](Debugger& d) {
            auto& list = d.states.to_change<Breakpoints>().list;
            list.erase(list.begin() + index);
        });
    }
    ImGui::SameLine();
    if (bool enabled = breakpoint.enabled; ImGui::Checkbox("##enabled", &enabled))
        frame.issue([=](Debugger& d) { d.states.to_change<Breakpoints>().list[index].enabled = enabled; });
    tooltip(frame, "Whether Continue stops here");
    ImGui::SameLine();
    text(frame,
         breakpoint.region ? "a hit or a miss from " + short_text(breakpoint.region->min) + " to " +
                                 short_text(breakpoint.region->max)
                           : breakpoint.text,
         {.face = Face::mono});
}

void bookmarks(Frame& frame) {
    text(frame, frame.workspace.bookmarks().empty() ? "B bookmarks the step that is shown." : "Bookmarks",
         {frame.palette.muted});
    for (const StepIndex step : frame.workspace.bookmarks()) {
        if (button(frame, "★ " + grouped(step + 1), "Go to this step, where B clears it",
                   step == frame.workspace.cursor().step)) {
            frame.issue([step](Debugger& debugger) { jump_to_step(debugger, step); });
        }
    }
}

}  // namespace

void breakpoints_panel(Frame& frame, const Breakpoints& breakpoints) {
    side_by_side(frame, [&] {
        const auto typed = field(frame, "breakpoint", breakpoints.refused, 340 * frame.unit,
                                 "A condition that stops Continue", "Break when, such as: hit && abs(m1) > 100");
        if (typed) frame.issue(with(add_breakpoint, *typed));
        for (const char* label : {"Break in a rectangle", "Continue back", "Continue"}) command_button(frame, label);
    });
    ImGui::BeginChild("breakpoints");
    paragraph(frame, breakpoints.problem, {frame.palette.wrong, Face::mono});
    for (const Breakpoint& breakpoint : breakpoints.list) {
        ImGui::PushID(&breakpoint);
        breakpoint_row(frame, breakpoint, &breakpoint - breakpoints.list.data());
        ImGui::PopID();
    }
    side_by_side(frame, [&] { bookmarks(frame); });
    ImGui::EndChild();
}

}  // namespace segstep::ui
