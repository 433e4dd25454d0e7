#include "core/methods/description.hpp"
#include "core/text/numbers.hpp"
#include "ui/panels/widgets.hpp"

namespace segstep::ui {
namespace {

// The next group goes on the same line if about `width` is left there.
void next_group(const Frame& frame, float width) {
    ImGui::SameLine(0, 16 * frame.unit);
    if (ImGui::GetContentRegionAvail().x < width * frame.unit) ImGui::NewLine();
}

void tight(const Frame& frame) {
    ImGui::SameLine(0, 2 * frame.unit);
}

void transport(Frame& frame) {
    const std::pair<std::string_view, Icon> buttons[] = {{"First step", Icon::first},
                                                         {"Previous step", Icon::back},
                                                         {"Play", frame.debugger.playing ? Icon::pause : Icon::play},
                                                         {"Next step", Icon::forward},
                                                         {"Last step", Icon::last}};
    for (const auto& [label, icon] : buttons) {
        if (icon != Icon::first) tight(frame);
        command_button(frame, label, icon);
    }
}

void counter(Frame& frame, const std::string& count, Colour colour, const std::string& what) {
    const bool complete = frame.workspace.analysis().survey().done() == frame.workspace.trace().size();
    command_button(frame, "Previous " + what, Icon::left);
    tight(frame);
    command_button(frame, "Next " + what, Icon::right);
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    text(frame, count + (complete ? "" : " so far"), {colour});
}

void settings(Frame& frame) {
    const Document& document = frame.workspace.document();
    if (document.scene) {
        setting_choice(frame, "mode", &Settings::mode,
                       "trail: the head against its own live tail, and a hit closes a loop\n"
                       "pairs: the head against every earlier segment");
        tight(frame);
    }
    if (document.scene || !document.log->has_verdicts) {
        setting_choice(frame, "method", &Settings::method,
                       "The method: " + std::string(describe(document.settings.method).summary));
        tight(frame);
        setting_choice(frame, "precision", &Settings::precision,
                       "Every operation is rounded to double (f64) or float (f32)");
        ImGui::SameLine();
    }
    if (document.scene && document.settings.mode == Mode::trail) {
        if (const auto typed = field(frame, "lifetime", exact_text(document.settings.lifetime_ms), 58 * frame.unit,
                                     "How long a segment lives before it expires; inf for ever")) {
            change_settings(frame, [text = *typed](Settings& s) { s.lifetime_ms = typed_amount(text, true); });
        }
        ImGui::SameLine(0, 4 * frame.unit);
        text(frame, "ms", {frame.palette.muted});
        ImGui::SameLine();
    }
    command_button(frame, "Settings...");
}

}  // namespace

void toolbar(Frame& frame) {
    command_button(frame, "Inspect");
    for (const char* label : {"Draw", "Edit"}) {
        tight(frame);
        command_button(frame, label);
    }
    for (const char* label : {"Follow", "Playground"}) {
        ImGui::SameLine();
        command_button(frame, label);
    }
    next_group(frame, 150);
    transport(frame);

    const Analysis& analysis = frame.workspace.analysis();
    const Palette& palette = frame.palette;
    next_group(frame, 130);
    counter(frame, counted(analysis.hits().size(), "hit"), analysis.hits().empty() ? palette.muted : palette.hit,
            "hit");
    next_group(frame, 130);
    counter(frame, grouped(analysis.wrong().size()) + " wrong",
            analysis.wrong().empty() ? palette.muted : palette.wrong, "wrong verdict");

    // The settings keep to the right, so that they stand still while the counts change.
    align_right(frame.memory.settings_width);
    ImGui::BeginGroup();
    settings(frame);
    ImGui::EndGroup();
    frame.memory.settings_width = ImGui::GetItemRectSize().x;
}

}  // namespace segstep::ui
