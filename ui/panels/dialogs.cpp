// The one modal dialog, and the bodies of its small kinds.
#include <fmt/format.h>

#include "core/text/numbers.hpp"
#include "ui/panels/widgets.hpp"
#include "ui/state/frames.hpp"
#include "ui/state/navigation.hpp"
#include "ui/state/saving.hpp"

namespace segstep::ui {
namespace {

void dialog_body(Frame&, std::monostate) {}

void dialog_body(Frame& frame, const UnsavedDialog& dialog) {
    text(frame, "Save your changes first?", {.face = Face::bold});
    text(frame, "Points have been drawn or changed, and would be lost.");
    ImGui::Dummy({0, 6 * frame.unit});
    if (button(frame, "Save...", "Save, then go on", true, "Enter") || frame.enter) {
        close_dialog(frame);
        frame.issue([then = dialog.then](Debugger& debugger) { save_unsaved_work(debugger, then); });
    }
    ImGui::SameLine();
    if (button(frame, "Don't save", "Go on, and lose the changes")) {
        close_dialog(frame);
        frame.issue(dialog.then);
    }
    ImGui::SameLine();
    if (button(frame, "Cancel", "Stay here", false, "Esc")) close_dialog(frame);
}

void dialog_body(Frame& frame, const ChangedOnDiskDialog& dialog) {
    text(frame, dialog.file.filename().string() + " has changed on disk", {.face = Face::bold});
    text(frame, "Something else has written it since it was opened. Replacing it loses those changes.");
    ImGui::Dummy({0, 6 * frame.unit});
    if (button(frame, "Save as...", "Keep both", true, "Enter") || frame.enter) {
        close_dialog(frame);
        frame.issue([then = dialog.then](Debugger& debugger) { save_as(debugger, then); });
    }
    ImGui::SameLine();
    if (button(frame, "Replace it", "Write your version over it")) {
        close_dialog(frame);
        frame.issue(dialog.overwrite);
    }
    ImGui::SameLine();
    if (button(frame, "Cancel", "Write nothing", false, "Esc")) close_dialog(frame);
}

std::optional<Action> jump_for(const GoToDialog& dialog, double number, StepIndex steps) {
    if (dialog.frame)
        return std::isfinite(number) ? std::optional<Action>([=](Debugger& d) { go_to_frame(d, number); })
                                     : std::nullopt;
    if (!(number >= 1 && number <= static_cast<double>(steps) && number == std::floor(number))) return std::nullopt;
    return [step = static_cast<StepIndex>(number) - 1](Debugger& d) { go_to(d, at_step(d.workspace->trace(), step)); };
}

void dialog_body(Frame& frame, GoToDialog dialog) {
    DialogMemory& memory = frame.memory.dialog;
    const StepIndex size = frame.workspace.trace().size();
    text(frame, dialog.frame ? "Go to frame" : "Go to step", {.face = Face::bold});
    if (std::exchange(memory.focus, false)) ImGui::SetKeyboardFocusHere();
    const bool entered = entry(frame, "step number", memory.text, 220 * frame.unit,
                               dialog.frame ? "A frame's number" : "A step's number",
                               dialog.frame ? "" : ("1 to " + grouped(size)).c_str());
    ImGui::SameLine();
    if (button(frame, "Go", "Go there", true, "Enter") || entered) {
        std::string digits = memory.text;
        std::erase(digits, ',');
        if (const auto jump = jump_for(dialog, parse_number(digits).value_or(infinity), size)) {
            close_dialog(frame);
            frame.issue(*jump);
        } else {
            memory.problem = dialog.frame ? "That is no number."
                             : size > 0   ? fmt::format("Steps go from 1 to {}.", grouped(size))
                                          : "There are no steps yet.";
            memory.focus = true;
        }
    }
    ImGui::SameLine();
    if (button(frame, "Cancel", "Stay here", false, "Esc")) close_dialog(frame);
    paragraph(frame, memory.problem, {frame.palette.wrong});
}

void dialog_body(Frame& frame, SettingsDialog) {
    const Settings& settings = frame.workspace.document().settings;
    const float width = 130 * frame.unit;
    const auto label = [&](const char* words) { form_label(frame, words, 230); };
    text(frame, "Settings", {.face = Face::bold});
    label("A touch is expected to be a");
    setting_choice(frame, "touch", &Settings::touch, "Some code leaves out the ends on purpose");

    if (frame.workspace.trace().subject().may_hold_rays() || frame.debugger.code.function) {
        constexpr std::string_view help = "What your code means by it, in the playground, the hunt and logs";
        label("Line 1 is a");
        setting_choice(frame, "line 1", &Settings::line1, help);
        label("Line 2 is a");
        setting_choice(frame, "line 2", &Settings::line2, help);
    }
    label("The nudge moves an end by");
    if (const auto typed = field(frame, "nudge distance", settings.nudge ? exact_text(*settings.nudge) : "", width,
                                 "Leave it empty for 1/1024 of the segment's length", "length / 1024")) {
        change_settings(frame, [text = *typed](Settings& s) {
            s.nudge = text.empty() ? std::nullopt : std::optional(typed_amount(text));
        });
    }
    label("The least area of a loop");
    if (const auto typed = field(frame, "least area", exact_text(settings.min_area), width,
                                 "A hit whose loop is smaller closes nothing")) {
        change_settings(frame, [text = *typed](Settings& s) { s.min_area = typed_amount(text); });
    }
    if (settings.mode == Mode::pairs && settings.search == Search::grid) {
        label("The side of a cell");
        if (const auto typed = field(frame, "cell size", settings.cell ? exact_text(*settings.cell) : "", width,
                                     "Leave it empty to go by the segments' sizes", "automatic")) {
            change_settings(frame, [text = *typed](Settings& s) {
                s.cell = text.empty() ? std::nullopt : std::optional(typed_amount(text));
            });
        }
    }
    label("Pixels between drawn points");
    if (const auto typed = field(frame, "point spacing", short_text(frame.debugger.preferences.point_spacing), width,
                                 "Closer points are not recorded; from " + short_text(point_spacing_limits.least) +
                                     " to " + short_text(point_spacing_limits.most))) {
        frame.issue([text = *typed](Debugger& d) {
            d.preferences.point_spacing = point_spacing_limits.clamp(typed_amount(text));
        });
    }
    ImGui::Dummy({0, 6 * frame.unit});
    if (button(frame, "Done", "Close the settings", true, "Esc")) close_dialog(frame);
}

}  // namespace

void dialogs(Frame& frame) {
    const bool wanted = !std::holds_alternative<std::monostate>(frame.debugger.display.dialog);
    if (wanted && !ImGui::IsPopupOpen("dialog")) ImGui::OpenPopup("dialog");
    const Px screen = px(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos(vec(screen * 0.5F), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({0, 0}, vec(screen * 0.96F));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, vec(Px{18, 14} * frame.unit));
    const bool open = ImGui::BeginPopupModal(
        "dialog", nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!open) return;
    if (!wanted) ImGui::CloseCurrentPopup();
    ImGui::PushID(static_cast<int>(frame.debugger.display.dialog.index()));
    std::visit([&](const auto& dialog) { dialog_body(frame, dialog); }, frame.debugger.display.dialog);
    ImGui::PopID();
    if (frame.escape) close_dialog(frame);
    ImGui::EndPopup();
}

}  // namespace segstep::ui
