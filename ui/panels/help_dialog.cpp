// The keys, from the table of commands, and what the marks mean.
#include "ui/panels/widgets.hpp"
#include "ui/state/commands.hpp"

namespace segstep::ui {
namespace {

void entry_row(Frame& frame, std::string_view key, std::string_view meaning, Colour colour) {
    const float left = ImGui::GetCursorPosX();
    text(frame, key, {colour});
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + 118 * frame.unit);
    text(frame, meaning);
}

void title(Frame& frame, std::string_view words) {
    ImGui::Dummy({0, 6 * frame.unit});
    text(frame, words, {frame.palette.muted, Face::bold});
}

void keys(Frame& frame, std::string_view name, Menu menu) {
    title(frame, name);
    for (const Command& c : commands()) {
        const bool is_export = c.menu == Menu::exports && menu == Menu::file;
        if ((c.menu != menu && !is_export) || c.key.empty() || (c.only_if_enabled && !c.is_enabled(frame.debugger)))
            continue;
        entry_row(frame, c.key, (is_export ? "Export: " : "") + std::string(c.label), frame.palette.accent);
        tooltip(frame, c.help);
    }
}

void pointer_and_marks(Frame& frame) {
    const Palette& palette = frame.palette;
    title(frame, "Pointer");
    entry_row(frame, "Wheel", "Zoom, down to single ulps", palette.accent);
    entry_row(frame, "Right drag", "Pan", palette.accent);
    entry_row(frame, "Click", "A crossing: why no hit here?", palette.accent);
    entry_row(frame, "", "A segment: go to it", palette.accent);
    entry_row(frame, "", "A number: copy every digit", palette.accent);
    entry_row(frame, "Shift+click", "A segment: pair it with the head", palette.accent);
    title(frame, "Marks");
    entry_row(frame, "yellow", "Line 1, AB, the older segment", palette.line1);
    entry_row(frame, "blue", "Line 2, CD, the head", palette.line2);
    entry_row(frame, "○", "(xi, yi), as computed", palette.text);
    entry_row(frame, "□", "The true point", palette.hit);
    entry_row(frame, "◇", "A wrong verdict", palette.wrong);
    entry_row(frame, "band", "The range of a failed test", palette.muted);
}

}  // namespace

void dialog_body(Frame& frame, const HelpDialog&) {
    text(frame, "Keys and help", {.face = Face::bold});
    const float room = ImGui::GetIO().DisplaySize.x * 0.85F;
    text(frame,
         "Each step compares two segments, and exact arithmetic checks its verdict. Press W to go to a wrong one.", {},
         room);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec(Px{6, 2} * frame.unit));
    const std::function<void()> columns[] = {[&] { keys(frame, "Go", Menu::go); },
                                             [&] { keys(frame, "Edit", Menu::edit), keys(frame, "View", Menu::view); },
                                             [&] { keys(frame, "File", Menu::file), pointer_and_marks(frame); }};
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
