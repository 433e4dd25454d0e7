#include "ui/widgets/widgets.hpp"

#include "core/text/numbers.hpp"

namespace segstep::ui {
namespace {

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
    make_room(frame, measure(frame, words, ink.face, wrap_width).x);
    if (frame.gap) ImGui::AlignTextToFramePadding();
    frame.gui.push(ink.face);
    ImGui::PushStyleColor(ImGuiCol_Text, packed(ink.colour.value_or(frame.palette.text)));
    ImGui::TextUnformatted(wrapped(frame, words, ink.face, wrap_width).c_str());
    ImGui::PopStyleColor();
    ImGui::PopFont();
    record(frame, words, false);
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

void side_by_side(Frame& frame, const std::function<void()>& content) {
    frame.gap = -1;
    content();
    frame.gap.reset();
}

void make_room(Frame& frame, float width) {
    if (!frame.gap) return;
    if (const float gap = *std::exchange(frame.gap, 4 * frame.unit); gap >= 0) {
        ImGui::SameLine(0, gap);
        if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
    }
}

void start_group(Frame& frame) {
    if (frame.gap >= 0) frame.gap = (frame.target > 0 ? 4.0F : 16.0F) * frame.unit;
}

void control_label(Frame& frame, std::string_view words, float control_width) {
    make_room(frame, measure(frame, words).x + control_width * frame.unit);  // so that the two stay together
    const auto gap = std::exchange(frame.gap, std::nullopt);
    ImGui::AlignTextToFramePadding();
    text(frame, words, {gap ? frame.palette.muted : frame.palette.text});
    frame.gap = gap;
    if (!gap) ImGui::SameLine(200 * frame.unit);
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
    const auto gap = std::exchange(frame.gap, std::nullopt);
    ImGui::BeginTooltip();
    text(frame, help, {}, ImGui::GetIO().DisplaySize.x * 0.7F);
    if (!key.empty()) {
        ImGui::SameLine(0, 12 * frame.unit);
        text(frame, key, {frame.palette.muted});
    }
    ImGui::EndTooltip();
    frame.gap = gap;
}

void record(Frame& frame, std::string_view name, bool is_control) {
    if (frame.transcript == nullptr) return;
    frame.transcript->push_back(
        {std::string(name), {px(ImGui::GetItemRectMin()), px(ImGui::GetItemRectMax())}, is_control});
}

bool shaded_row(Frame& frame, float width, Colour tint, float shade, const std::function<void()>& content) {
    const Px corner = px(ImGui::GetCursorScreenPos());
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.ChannelsSplit(2);  // the content's height is not yet known
    list.ChannelsSetCurrent(1);
    ImGui::BeginGroup();
    content();
    ImGui::EndGroup();
    const Rect rect = Rect{corner, {corner.x + width, ImGui::GetItemRectMax().y}}.grown(Px{5, 1} * frame.unit);
    const bool hovered = ImGui::IsWindowHovered() && rect.contains(px(ImGui::GetMousePos()));
    list.ChannelsSetCurrent(0);
    list.AddRectFilled(vec(rect.min), vec(rect.max), packed(faded(tint, std::max(shade, hovered ? 0.1F : 0))),
                       3 * frame.unit);
    list.ChannelsMerge();
    return hovered;
}

void card(Frame& frame, Colour tint, std::string_view title, const std::string& words, float least_lines) {
    const Px corner = px(ImGui::GetCursorScreenPos()), padding = Px{11, 6} * frame.unit;
    const float width = ImGui::GetContentRegionAvail().x, wrap = std::max(width - 2 * padding.x, 40.0F);
    const float line = frame.gui.height(Face::text), title_height = measure(frame, title, Face::bold, wrap).y;
    const float body = std::max(words.empty() ? 0 : measure(frame, words, Face::text, wrap).y,
                                (least_lines + 1) * line - title_height);
    const Px size{width, title_height + ImGui::GetStyle().ItemSpacing.y + body + 2 * padding.y};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(vec(corner), vec(corner + size), packed(faded(tint, 0.12F)), 4 * frame.unit);
    list.AddRectFilled(vec(corner), vec(corner + Px{3 * frame.unit, size.y}), packed(tint), 2);

    ImGui::SetCursorScreenPos(vec(corner + padding));
    ImGui::BeginGroup();
    text(frame, title, {tint == frame.palette.muted ? frame.palette.text : tint, Face::bold}, wrap);
    text(frame, words, {}, wrap);
    ImGui::EndGroup();
    ImGui::SetCursorScreenPos(vec(corner));
    ImGui::Dummy(vec(size + Px{0, 3 * frame.unit}));
}

void steady(Frame& frame, const std::string& id, const std::function<void()>& content) {
    const float top = ImGui::GetCursorPosY();
    content();
    const float taken = ImGui::GetCursorPosY() - top;
    float& most = frame.memory.heights[id];
    most = std::max(most, taken);
    if (const float rest = most - taken - ImGui::GetStyle().ItemSpacing.y; rest > 0) ImGui::Dummy({0, rest});
}

}  // namespace segstep::ui
