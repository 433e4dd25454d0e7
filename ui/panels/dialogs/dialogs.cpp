// The one modal dialog, and the bodies of its small kinds.

#include "core/text/numbers.hpp"
#include "ui/panels/panels.hpp"

namespace segstep::ui {
namespace {

void dialog_body(Frame&, std::monostate) {}

void dialog_body(Frame& frame, const OwnDialog& dialog) {
    dialog.show(frame);
}

void dialog_body(Frame& frame, const QuestionDialog& dialog) {
    dialog_width(frame, 400);
    paragraph(frame, dialog.title, {.face = Face::bold});
    paragraph(frame, dialog.words);
    ImGui::Dummy({0, 6 * frame.unit});
    side_by_side(frame, [&] {
        for (const auto& [label, help, then] : dialog.answers) {
            const bool is_usual = label == dialog.answers.front().label;
            if (!button(frame, label, help, is_usual, is_usual ? "Enter" : "") && !(is_usual && frame.enter)) continue;
            close_dialog(frame);
            frame.issue(then);
        }
        if (button(frame, "Cancel", "Change nothing", false, "Esc")) close_dialog(frame);
    });
}

void dialog_body(Frame& frame, const NumberDialog& dialog) {
    DialogMemory& memory = frame.memory.dialog;
    text(frame, dialog.title, {.face = Face::bold});
    if (std::exchange(memory.focus, false)) ImGui::SetKeyboardFocusHere();
    entry(frame, "number", memory.text, 220 * frame.unit, "Type its number", dialog.hint.c_str());
    paragraph(frame, memory.problem, {frame.palette.wrong});
    if (!confirm(frame, "Go", "Go there")) return;
    frame.issue([&memory, go = dialog.go, digits = memory.text](Debugger& debugger) mutable {
        try {
            std::erase(digits, ',');
            go(debugger, parse_number(digits).value_or(infinity));
            debugger.display.dialog = {};
        } catch (const Error& error) {
            memory.problem = error.what();
            memory.focus = true;
        }
    });
}

template <class Enum>
void setting_choice(Frame& frame, const char* label, Enum Settings::* member, std::string_view help) {
    control_label(frame, label);
    if (const auto chosen = choice(frame, label, names(Enum{}),
                                   static_cast<std::size_t>(frame.workspace.document().settings.*member), help))
        change_settings(frame, [=](Settings& settings) { settings.*member = static_cast<Enum>(*chosen); });
}

// An empty field means no value, which the hint describes.
void setting_field(Frame& frame, const char* label, std::optional<double> Settings::* member, const char* hint) {
    const std::optional<double> now = frame.workspace.document().settings.*member;
    control_label(frame, label);
    if (const auto typed =
            field(frame, label, now ? exact_text(*now) : "", 120 * frame.unit, "It may be left empty", hint))
        change_settings(frame, [member, text = *typed](Settings& s) {
            s.*member = text.empty() ? std::nullopt : std::optional(typed_amount(text));
        });
}

void settings_dialog(Frame& frame, const Layout& layout) {
    const Settings& settings = frame.workspace.document().settings;
    const Subject& subject = frame.workspace.trace().subject();
    const bool is_trail = !subject.chooses_its_pairs() && settings.mode == Mode::trail;
    dialog_width(frame, 360);
    text(frame, "Settings", {.face = Face::bold});
    if (!subject.chooses_its_pairs()) comparison_choice(frame);
    method_choice(frame, layout.own_method);
    precision_choice(frame);
    const Step* step = frame.workspace.shown_step();
    const bool shows_shapes = step != nullptr && step->shapes;
    if (shows_areas(frame.workspace))
        setting_choice(frame, "A touch of areas should be a", &Settings::touch_of_areas,
                       "Some code leaves out the outline on purpose");
    else
        setting_choice(frame, "A touch should be a", &Settings::touch, "Some code leaves out the ends on purpose");
    if (!shows_shapes && (subject.may_hold_rays() || layout.own_method)) {
        setting_choice(frame, "AB is a", &Settings::line1, "What your code means by it");
        setting_choice(frame, "CD is a", &Settings::line2, "What your code means by it");
    }
    if (!shows_shapes && settings.method == Method::nudge)
        setting_field(frame, "A nudge moves an end by", &Settings::nudge, "length / 1024");
    if (!is_trail && settings.search == Search::grid)
        setting_field(frame, "The side of a cell", &Settings::cell, "automatic");
    if (is_trail) {
        lifetime_field(frame);
        control_label(frame, "The least area of a loop");
        if (const auto typed = field(frame, "least area", exact_text(settings.min_area), 120 * frame.unit,
                                     "A hit whose loop is smaller closes nothing"))
            change_settings(frame, [text = *typed](Settings& s) { s.min_area = typed_amount(text); });
        control_label(frame, "Pixels between points");
        if (const auto typed = field(frame, "point spacing", short_text(frame.preferences.point_spacing),
                                     120 * frame.unit, "Closer points are not recorded as you draw"))
            frame.issue([text = *typed](Debugger& d) {
                d.preferences.point_spacing = point_spacing_limits.clamp(typed_amount(text));
            });
    }
    pace_controls(frame);
    ImGui::Dummy({0, 6 * frame.unit});
    if (button(frame, "Done", "Close the settings", true, "Esc")) close_dialog(frame);
}

}  // namespace

void dialogs(Frame& frame, const Layout& layout) {
    const bool wanted = !std::holds_alternative<std::monostate>(frame.display.dialog);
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
    ImGui::PushID(static_cast<int>(frame.display.dialog.index()));
    const auto show = [&]<class Kind>(const Kind& dialog) {
        if constexpr (std::is_same_v<Kind, SettingsDialog>)
            settings_dialog(frame, layout);
        else
            dialog_body(frame, dialog);
    };
    std::visit(show, frame.display.dialog);
    ImGui::PopID();
    if (frame.escape) close_dialog(frame);
    ImGui::EndPopup();
}

}  // namespace segstep::ui
