// The widgets that can be pressed, dragged or typed in.
#include <imgui_stdlib.h>

#include "core/text/numbers.hpp"
#include "ui/widgets/widgets.hpp"

namespace segstep::ui {
namespace {

void input(Frame& frame, const char* id, std::string& content, float width, const char* hint) {
    make_room(frame, width);
    ImGui::PushID(id);
    ImGui::SetNextItemWidth(width);
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 1);
    std::string edited = frame.gui.to_field(content);
    if (ImGui::InputTextWithHint("##text", hint, &edited, ImGuiInputTextFlags_AutoSelectAll))
        content = frame.gui.from_field(edited);
    ImGui::PopStyleVar();
    ImGui::PopID();
    frame.typing = frame.typing || ImGui::IsItemActive();
    record(frame, id);
}

}  // namespace

bool button(Frame& frame, const std::string& label, std::string_view help, bool lit, std::string_view key) {
    if (lit) {
        ImGui::PushStyleColor(ImGuiCol_Button, packed(mix(frame.palette.control, frame.palette.accent, 0.45F)));
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, packed(mix(frame.palette.control, frame.palette.accent, 0.55F)));
    }
    const float width =
        std::max(std::ceil(measure(frame, label).x) + 2 * ImGui::GetStyle().FramePadding.x, frame.target);
    make_room(frame, width);
    const bool pressed = ImGui::Button(label.c_str(), {width, 0});
    if (lit) ImGui::PopStyleColor(2);
    record(frame, label);
    tooltip(frame, help, key);
    return pressed;
}

bool close_button(Frame& frame, std::string_view name) {
    ImGui::PushID(name.data(), name.data() + name.size());
    const bool pressed = button(frame, "×", name);
    ImGui::PopID();
    if (frame.transcript != nullptr)
        std::ranges::find(frame.transcript->rbegin(), frame.transcript->rend(), "×", &Shown::text)->text = name;
    return pressed;
}

void command_button(Frame& frame, std::string_view label, const std::string& shown) {
    const Command& named = command(label);
    const CommandLook look = frame.look_of(named);
    if (!look.applies) return;
    ImGui::PushID(&named);
    ImGui::BeginDisabled(!look.enabled);
    if (button(frame, shown.empty() ? named.label : shown, named.help, look.checked, named.key))
        frame.issue([&named](Debugger& debugger) { perform(debugger, named); });
    ImGui::EndDisabled();
    ImGui::PopID();
}

std::optional<float> slider(Frame& frame, const char* id, float current, Limits limits, const std::string& shown,
                            float shown_width, std::string_view help) {
    float exponent = std::log(limits.clamp(current));
    ImGui::PushID(id);
    ImGui::SetNextItemWidth(std::max(ImGui::GetContentRegionAvail().x - shown_width, 20.0F));
    const bool dragged = ImGui::SliderFloat("##slider", &exponent, std::log(limits.least), std::log(limits.most), "",
                                            ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    ImGui::PopID();
    record(frame, id);
    tooltip(frame, help);
    ImGui::SameLine(0, 4 * frame.unit);
    text(frame, shown);
    return dragged ? std::optional(limits.clamp(std::exp(exponent))) : std::nullopt;
}

std::optional<std::size_t> choice(Frame& frame, const char* id, std::span<const std::string_view> options,
                                  std::size_t current, std::string_view help, std::span<const std::string_view> notes) {
    float width = 0, notes_width = 0;
    for (const std::string_view note : notes)
        notes_width = std::max(notes_width, measure(frame, note).x + 12 * frame.unit);
    for (const std::string_view option : options) width = std::max(width, measure(frame, option).x);
    const Px size{std::ceil(measure(frame, options[current]).x) + 32 * frame.unit, ImGui::GetFrameHeight()};
    if (width + notes_width > 0.9F * ImGui::GetIO().DisplaySize.x) notes_width = 0;
    make_room(frame, size.x);
    const Px corner = px(ImGui::GetCursorScreenPos()), padding = px(ImGui::GetStyle().FramePadding);
    ImGui::PushID(id);
    if (ImGui::Button("##open", vec(size))) ImGui::OpenPopup("options");
    record(frame, id);
    tooltip(frame, help);
    text_at(frame, corner + padding, options[current]);
    const Px tip = corner + Px{size.x - 11 * frame.unit, size.y / 2 + 3 * frame.unit};
    ImGui::GetWindowDrawList()->AddTriangleFilled(vec(tip + Px{-4, -5} * frame.unit), vec(tip + Px{4, -5} * frame.unit),
                                                  vec(tip), packed(frame.palette.muted));

    std::optional<std::size_t> chosen;
    const float row = std::max(frame.target, frame.gui.height(Face::text));
    const Px whole{width + notes_width + 36 * frame.unit,
                   (row + 4 * frame.unit) * static_cast<float>(options.size()) + 16 * frame.unit};
    const Px limit = px(ImGui::GetIO().DisplaySize) - whole;
    ImGui::SetNextWindowPos(
        {std::max(std::min(corner.x, limit.x), 0.0F), std::max(std::min(corner.y + size.y + 2, limit.y), 0.0F)});
    if (ImGui::BeginPopup("options")) {
        close_on_escape(frame);
        for (std::size_t i = 0; i < options.size(); ++i) {
            ImGui::PushID(static_cast<int>(i));
            const Px at = px(ImGui::GetCursorScreenPos()) + Px{0, std::round((row - frame.gui.height(Face::text)) / 2)};
            if (ImGui::Selectable("##option", i == current, 0, {width + notes_width + 8 * frame.unit, row})) chosen = i;
            text_at(frame, at, options[i]);
            if (notes_width > 0)
                text_at(frame, at + Px{std::round(width + 12 * frame.unit), 0}, notes[i], {frame.palette.muted});
            ImGui::PopID();
        }
        ImGui::EndPopup();
    }
    ImGui::PopID();
    return chosen;
}

std::optional<std::string> field(Frame& frame, const char* id, const std::string& current, float width,
                                 std::string_view help, const char* hint) {
    auto& drafts = frame.memory.drafts;
    const ImGuiID key = ImGui::GetID(id);
    const bool was_active = drafts.contains(key);
    std::string content = was_active ? drafts[key] : current;
    input(frame, id, content, width, hint);
    const bool active = ImGui::IsItemActive(), edited = ImGui::IsItemDeactivatedAfterEdit();
    tooltip(frame, help);
    if (active) drafts[key] = content;
    if (!active) drafts.erase(key);
    return was_active && edited && content != current ? std::optional(content) : std::nullopt;
}

bool entry(Frame& frame, const char* id, std::string& content, float width, std::string_view help, const char* hint) {
    input(frame, id, content, width, hint);
    const bool entered = frame.enter && ImGui::IsItemDeactivated();
    tooltip(frame, help, "Enter");
    return entered;
}

void close_on_escape(Frame& frame) {
    if (std::exchange(frame.escape, false)) ImGui::CloseCurrentPopup();
}

void close_dialog(Frame& frame) {
    frame.issue([&memory = frame.memory](Debugger& debugger) {
        debugger.display.dialog = {};
        memory.dialog = {};
    });
}

bool confirm(Frame& frame, const std::string& label, std::string_view help) {
    ImGui::Dummy({0, 6 * frame.unit});
    const bool given = button(frame, label, help, true, "Enter") || frame.enter;
    ImGui::SameLine();
    if (button(frame, "Cancel", "Change nothing", false, "Esc")) close_dialog(frame);
    return given;
}

float dialog_width(const Frame& frame, float wanted) {
    const float width = std::min(wanted * frame.unit, ImGui::GetIO().DisplaySize.x * 0.96F - 48 * frame.unit);
    ImGui::Dummy({width, 0});
    return width;
}

void change_settings(Frame& frame, std::function<void(Settings&)> change) {
    frame.issue([change = std::move(change)](Debugger& debugger) {
        Settings settings = debugger.workspace->document().settings;
        change(settings);
        debugger.workspace->set_settings(settings);
        if (debugger.display.notice && debugger.display.notice->passing) debugger.display.notice.reset();
    });
}

double typed_amount(const std::string& text, bool may_be_infinite) {
    const auto number = parse_number(text);
    if (number && *number >= 0 && (may_be_infinite || std::isfinite(*number))) return *number;
    throw Error('"' + text + "\" is not a number of 0 or more" + (may_be_infinite ? ", or inf" : ""));
}

}  // namespace segstep::ui
