// The keys, from the table of commands, and what the pointer does.
#include "ui/panels/panels.hpp"

namespace segstep::ui {
namespace {

void entry_row(Frame& frame, std::string_view key, std::string_view meaning) {
    const float left = ImGui::GetCursorPosX();
    text(frame, key, {frame.palette.accent});
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + 118 * frame.unit);
    text(frame, meaning);
}

void title(Frame& frame, std::string_view words) {
    ImGui::Dummy({0, 6 * frame.unit});
    text(frame, words, {frame.palette.muted, Face::bold});
}

void keys(Frame& frame, std::string_view name, Group first, Group last) {
    title(frame, name);
    for (const Command& c : commands()) {
        if (c.group < first || c.group > last || c.key.empty() || !frame.look_of(c).applies) continue;
        entry_row(frame, c.key, c.label);
        tooltip(frame, c.help);
    }
}

void pointer_uses(Frame& frame) {
    title(frame, "Pointer");
    entry_row(frame, "Wheel", "Zoom the canvas or the timeline");
    entry_row(frame, "Right drag", "Pan");
    entry_row(frame, "Right click", "What applies there");
    entry_row(frame, "Click", "A crossing or a segment: go to it");
    entry_row(frame, "", "A number: copy every digit");
    entry_row(frame, "Shift+click", "A segment: pair it with CD");
}

}  // namespace

void dialog_body(Frame& frame, const HelpDialog&) {
    text(frame, "Keys and help", {.face = Face::bold});
    const float room = ImGui::GetIO().DisplaySize.x * 0.85F;
    text(frame, "Each step tests whether two segments, AB and CD, meet. Exact arithmetic checks the answer.", {}, room);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec(Px{6, 2} * frame.unit));
    using enum Group;
    const std::function<void()> columns[] = {
        [&] { keys(frame, "Go", playing, marks); },
        [&] { keys(frame, "Edit", history, settings), keys(frame, "View", framing, text_size); },
        [&] {
            keys(frame, "File", opening, leaving), keys(frame, "Export and show", pictures, colouring),
                pointer_uses(frame);
        }};
    for (const auto& column : columns) {
        if (&column != columns && room > 800 * frame.unit) ImGui::SameLine(0, 32 * frame.unit);
        ImGui::BeginGroup();
        column();
        ImGui::EndGroup();
    }
    ImGui::PopStyleVar();
    ImGui::Dummy({0, 6 * frame.unit});
    if (button(frame, "Close", "Back to the debugger", true, "Esc") || frame.enter) close_dialog(frame);
}

}  // namespace segstep::ui
