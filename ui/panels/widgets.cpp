#include "ui/panels/widgets.hpp"

#include <imgui_stdlib.h>

#include "core/text/numbers.hpp"

namespace segstep::ui {
namespace {

void draw_icon(Icon icon, Px centre, float unit, ImU32 colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float way = icon == Icon::first || icon == Icon::back || icon == Icon::left ? -1 : 1;
    const auto at = [&](float x, float y) { return vec(centre + Px{x * way, y * way} * unit); };
    const auto bar = [&](float x) {
        list.AddQuadFilled(at(x - 1, -5), at(x + 1, -5), at(x + 1, 5), at(x - 1, 5), colour);
    };
    const auto stroke = [&](std::initializer_list<ImVec2> points) {
        list.AddPolyline(points.begin(), static_cast<int>(points.size()), colour, 0, 1.6F * unit);
    };
    switch (icon) {
        case Icon::first:
        case Icon::last: stroke({at(-4, -5), at(1, 0), at(-4, 5)}); return bar(4);
        case Icon::back:
        case Icon::forward: return stroke({at(-2.5F, -5), at(2.5F, 0), at(-2.5F, 5)});
        case Icon::play: return list.AddTriangleFilled(at(-4, -6), at(6, 0), at(-4, 6), colour);
        case Icon::pause: bar(-3); return bar(3);
        case Icon::left:
        case Icon::right: return list.AddTriangleFilled(at(-2.5F, -4), at(3.5F, 0), at(-2.5F, 4), colour);
        case Icon::close: stroke({at(-4, -4), at(4, 4)}); return stroke({at(-4, 4), at(4, -4)});
    }
}

void input(Frame& frame, const char* id, std::string& content, float width, const char* hint) {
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

Px extent(const Frame& frame, std::string_view words, Face face) {
    return px(frame.gui.font(face)->CalcTextSizeA(frame.gui.height(face), FLT_MAX, 0, words.data(),
                                                  words.data() + words.size()));
}

// ImGui's own wrapping would break a line at a decimal point.
std::string wrapped(const Frame& frame, std::string_view words, Face face, float width) {
    if (width == FLT_MAX) return std::string(words);
    std::string lines;
    float used = 0;
    while (!words.empty()) {
        const std::string_view word = words.substr(0, std::min(words.find_first_of(" */\n"), words.size() - 1) + 1);
        if (used > 0 && used + extent(frame, word.substr(0, word.find(' ')), face).x > width) {
            if (lines.ends_with(' ')) lines.pop_back();
            lines += '\n';
            used = 0;
        }
        lines += word;
        used = word.ends_with('\n') ? 0 : used + extent(frame, word, face).x;
        words.remove_prefix(word.size());
    }
    return lines;
}

}  // namespace

Px measure(const Frame& frame, std::string_view words, Face face, float wrap_width) {
    return extent(frame, wrapped(frame, words, face, wrap_width), face);
}

void text(Frame& frame, std::string_view words, Ink ink, float wrap_width) {
    frame.gui.push(ink.face);
    ImGui::PushStyleColor(ImGuiCol_Text, packed(ink.colour.value_or(frame.palette.text)));
    ImGui::TextUnformatted(wrapped(frame, words, ink.face, wrap_width).c_str());
    ImGui::PopStyleColor();
    ImGui::PopFont();
    record(frame, words);
}

void paragraph(Frame& frame, std::string_view words, Ink ink) {
    if (!words.empty()) text(frame, words, ink, ImGui::GetContentRegionAvail().x);
}

void text_at(Frame& frame, Px corner, std::string_view words, Ink ink) {
    if (words.empty()) return;
    ImGui::GetWindowDrawList()->AddText(frame.gui.font(ink.face), frame.gui.height(ink.face), vec(corner),
                                        packed(ink.colour.value_or(frame.palette.text)), words.data(),
                                        words.data() + words.size());
    if (frame.transcript != nullptr) {
        frame.transcript->push_back({std::string(words), {corner, corner + measure(frame, words, ink.face)}});
    }
}

void form_label(Frame& frame, std::string_view words, float width) {
    ImGui::AlignTextToFramePadding();
    text(frame, words);
    ImGui::SameLine(width * frame.unit);
}

void heading(Frame& frame, std::string_view words) {
    ImGui::Dummy({0, 3 * frame.unit});
    text(frame, words, {frame.palette.muted, Face::bold});
    const float left = ImGui::GetItemRectMax().x + 8 * frame.unit;
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    const float y = std::round((ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2);
    if (left < right)
        ImGui::GetWindowDrawList()->AddRectFilled({left, y}, {right, y + 1}, packed(frame.palette.border));
}

void align_right(float width) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(ImGui::GetContentRegionAvail().x - width, 0.0F));
}

void value(Frame& frame, double number, std::string shown) {
    if (shown.empty()) shown = short_text(number);
    text(frame, shown, {std::isfinite(number) ? frame.palette.text : frame.palette.wrong, Face::mono});
    if (!ImGui::IsItemHovered()) return;
    const Px min = px(ImGui::GetItemRectMin()), max = px(ImGui::GetItemRectMax());
    ImGui::GetWindowDrawList()->AddRectFilled({min.x, max.y}, {max.x, max.y + 1}, packed(frame.palette.accent));
    tooltip(frame, exact_text(number), "click to copy");
    if (!ImGui::IsItemClicked()) return;
    frame.issue([full = exact_text(number)](Debugger& debugger) {
        debugger.host.clipboard.set(full);
        tell(debugger, "Copied " + full);
    });
}

void value_at_right(Frame& frame, double number, const std::string& shown) {
    align_right(measure(frame, shown.empty() ? short_text(number) : shown, Face::mono).x + 1);
    value(frame, number, shown);
}

void tooltip(Frame& frame, std::string_view help, std::string_view key) {
    if (!frame.pointer_rests || ImGui::IsAnyItemActive() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled))
        return;
    ImGui::BeginTooltip();
    text(frame, help);
    if (!key.empty()) {
        ImGui::SameLine(0, 12 * frame.unit);
        text(frame, key, {frame.palette.muted});
    }
    ImGui::EndTooltip();
}

void record(Frame& frame, std::string_view name) {
    if (frame.transcript == nullptr) return;
    frame.transcript->push_back({std::string(name), {px(ImGui::GetItemRectMin()), px(ImGui::GetItemRectMax())}});
}

bool button(Frame& frame, const std::string& label, std::string_view help, bool lit, std::string_view key) {
    if (lit) {
        ImGui::PushStyleColor(ImGuiCol_Button, packed(mix(frame.palette.control, frame.palette.accent, 0.45F)));
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, packed(mix(frame.palette.control, frame.palette.accent, 0.55F)));
    }
    const bool pressed = ImGui::Button(label.c_str());
    if (lit) ImGui::PopStyleColor(2);
    record(frame, label);
    tooltip(frame, help, key);
    return pressed;
}

bool icon_button(Frame& frame, std::string_view name, Icon icon) {
    const float width = icon == Icon::play || icon == Icon::pause   ? 36
                        : icon == Icon::left || icon == Icon::right ? 22
                                                                    : 26;
    ImGui::PushID(name.data(), name.data() + name.size());
    const bool pressed = ImGui::Button("##icon", {width * frame.unit, ImGui::GetFrameHeight()});
    ImGui::PopID();
    const Rect rect{px(ImGui::GetItemRectMin()), px(ImGui::GetItemRectMax())};
    draw_icon(icon, rect.centre(), frame.unit, ImGui::GetColorU32(ImGuiCol_Text));
    record(frame, name);
    return pressed;
}

void command_button(Frame& frame, Do id, std::optional<Icon> icon, std::string_view label) {
    const Command& named = command(id);
    if (label.empty()) label = named.label;
    const bool checked = named.is_checked(frame.debugger);
    ImGui::BeginDisabled(!checked && !named.looks_enabled(frame.debugger));
    const bool pressed =
        icon ? icon_button(frame, label, *icon) : button(frame, std::string(label), named.help, checked, named.key);
    ImGui::EndDisabled();
    if (icon) tooltip(frame, std::string(label) + ". " + std::string(named.help), named.key);
    if (pressed) frame.issue([&named](Debugger& debugger) { perform(debugger, named); });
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

void steady(Frame& frame, const std::string& id, const std::function<void()>& content) {
    const float top = ImGui::GetCursorPosY();
    content();
    const float taken = ImGui::GetCursorPosY() - top;
    float& most = frame.memory.heights[id];
    most = std::max(most, taken);
    if (const float rest = most - taken - ImGui::GetStyle().ItemSpacing.y; rest > 0) ImGui::Dummy({0, rest});
}

std::optional<std::size_t> choice(Frame& frame, const char* id, std::span<const std::string_view> options,
                                  std::size_t current, std::string_view help) {
    float width = 0;
    for (const std::string_view option : options) width = std::max(width, measure(frame, option).x);
    const Px corner = px(ImGui::GetCursorScreenPos()), padding = px(ImGui::GetStyle().FramePadding);
    const Px size{width + 30 * frame.unit, ImGui::GetFrameHeight()};
    ImGui::PushID(id);
    if (ImGui::Button("##open", vec(size))) ImGui::OpenPopup("options");
    record(frame, id);
    tooltip(frame, help);
    text_at(frame, corner + padding, options[current]);
    const Px tip = corner + Px{size.x - 11 * frame.unit, size.y / 2 + 3 * frame.unit};
    ImGui::GetWindowDrawList()->AddTriangleFilled(vec(tip + Px{-4, -5} * frame.unit), vec(tip + Px{4, -5} * frame.unit),
                                                  vec(tip), packed(frame.palette.muted));

    std::optional<std::size_t> chosen;
    ImGui::SetNextWindowPos(vec(corner + Px{0, size.y + 2}));
    if (ImGui::BeginPopup("options")) {
        close_on_escape(frame);
        for (std::size_t i = 0; i < options.size(); ++i) {
            ImGui::PushID(static_cast<int>(i));
            const Px at = px(ImGui::GetCursorScreenPos());
            if (ImGui::Selectable("##option", i == current, 0, {width + 8 * frame.unit, 0})) chosen = i;
            text_at(frame, at, options[i]);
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

void change_settings(Frame& frame, std::function<void(Settings&)> change) {
    frame.issue([change = std::move(change)](Debugger& debugger) {
        Settings settings = debugger.workspace->document().settings;
        change(settings);
        debugger.workspace->set_settings(settings);
    });
}

double typed_amount(const std::string& text, bool may_be_infinite) {
    const auto number = parse_number(text);
    if (number && *number >= 0 && (may_be_infinite || std::isfinite(*number))) return *number;
    throw Error('"' + text + "\" is not a number of 0 or more" + (may_be_infinite ? ", or inf" : ""));
}

}  // namespace segstep::ui
