#include <algorithm>

#include "core/query/expression.hpp"
#include "core/text/numbers.hpp"
#include "ui/panels/widgets.hpp"
#include "ui/state/navigation.hpp"

namespace segstep::ui {
namespace {

void new_breakpoint(Frame& frame) {
    Memory& memory = frame.memory;
    const float width = std::max(ImGui::GetContentRegionAvail().x - 420 * frame.unit, 120 * frame.unit);
    const bool entered = entry(frame, "breakpoint", memory.breakpoint_text, width,
                               "Add a condition that stops Continue", "Break when, such as: hit && abs(m1) > 100");
    ImGui::SameLine();
    if ((button(frame, "Add", "Add this breakpoint") || entered) && !memory.breakpoint_text.empty()) {
        frame.issue([&memory](Debugger& debugger) {
            try {
                add_breakpoint(debugger, memory.breakpoint_text);
                memory.breakpoint_text.clear();
                memory.breakpoint_problem.clear();
            } catch (const ExpressionError& error) {
                memory.breakpoint_problem = error.what();
            }
        });
    }
    for (const Do id : {Do::break_in_rectangle, Do::go_back, Do::go_on}) {
        ImGui::SameLine();
        command_button(frame, id);
    }
    if (memory.breakpoint_text.empty()) memory.breakpoint_problem.clear();
}

void breakpoint_row(Frame& frame, std::size_t index) {
    const Breakpoint& breakpoint = frame.debugger.breakpoints[index];
    if (icon_button(frame, "Remove breakpoint", Icon::close)) {
        frame.issue(
            [=](Debugger& d) { d.breakpoints.erase(d.breakpoints.begin() + static_cast<std::ptrdiff_t>(index)); });
    }
    tooltip(frame, "Remove");
    ImGui::SameLine();
    if (bool enabled = breakpoint.enabled; ImGui::Checkbox("##enabled", &enabled)) {
        frame.issue([=](Debugger& d) { d.breakpoints[index].enabled = enabled; });
    }
    tooltip(frame, "Whether Continue stops here");
    ImGui::SameLine();
    text(frame,
         breakpoint.region ? "a hit or a miss from " + short_text(breakpoint.region->min) + " to " +
                                 short_text(breakpoint.region->max)
                           : breakpoint.text,
         {.face = Face::mono});
}

void bookmarks(Frame& frame) {
    ImGui::AlignTextToFramePadding();
    text(frame, frame.workspace.bookmarks().empty() ? "B bookmarks the step at the cursor." : "Bookmarks",
         {frame.palette.muted});
    for (const StepIndex step : frame.workspace.bookmarks()) {
        ImGui::SameLine();
        if (ImGui::GetContentRegionAvail().x < 120 * frame.unit) ImGui::NewLine();
        if (button(frame, "★ " + grouped(step + 1), "Go to this step, where B clears it",
                   step == frame.workspace.cursor().step)) {
            frame.issue([step](Debugger& debugger) { jump_to_step(debugger, step); });
        }
    }
}

}  // namespace

void breakpoints_panel(Frame& frame) {
    new_breakpoint(frame);
    ImGui::BeginChild("breakpoints");
    paragraph(frame, frame.memory.breakpoint_problem, {frame.palette.wrong, Face::mono});
    for (std::size_t index = 0; index < frame.debugger.breakpoints.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        breakpoint_row(frame, index);
        ImGui::PopID();
    }
    bookmarks(frame);
    ImGui::EndChild();
}

}  // namespace segstep::ui
