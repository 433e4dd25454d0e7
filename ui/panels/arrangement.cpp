// Where each part of a layout goes: side by side on a desktop, stacked on a phone, and large for presenting.
#include <algorithm>

#include "core/text/ascii.hpp"
#include "ui/panels/panels.hpp"

namespace segstep::ui {
namespace {

constexpr ImGuiWindowFlags no_scrolling = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

void pane(const char* id, const Rect& rect, Px padding, ImGuiWindowFlags flags, const std::function<void()>& content) {
    ImGui::SetCursorScreenPos(vec(rect.min));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, vec(padding));
    const bool is_seen = begin_padded_child(id, {std::max(rect.size().x, 1.0F), std::max(rect.size().y, 1.0F)}, flags);
    ImGui::PopStyleVar();
    if (is_seen) content();
    ImGui::EndChild();
}

float within(float wanted, float least, float most) {
    return std::round(std::min(std::max(wanted, least), most));
}

class Arrangement {
public:
    Arrangement(Frame& frame, const Layout& layout, const std::function<void(const Rect&)>& show_canvas)
        : frame_(frame), layout_(layout), show_canvas_(show_canvas), unit_(frame.unit) {}

    void for_desktop() {
        menu_bar(frame_);
        const float top = toolbar([&] {
            tools();
            for (const Panel& group : {layout_.steps, layout_.finds}) show_group(group);
            options();
        });
        const float grip = std::round(4 * unit_),
                    strip = (layout_.in_place_of_timeline ? 2.0F : 1.0F) * ImGui::GetFrameHeight() + 18 * unit_;
        const bool has_strip = layout_.has_timeline || layout_.in_place_of_timeline;
        const float right = size_.x - within((frame_.preferences.inspector_width + layout_.more_width) * unit_,
                                             200 * unit_, size_.x * 0.5F);
        const float notice_top = std::max(size_.y - notice_height(frame_, right, layout_.hint), size_.y / 2);
        // With a table open, a long notice takes its room from that, so that the canvas never moves under the pointer.
        const TablePage* page = open_page(layout_.lead_page);
        const float tables_top = page == nullptr ? notice_top
                                                 : size_.y - within(frame_.preferences.tables_height * pane_unit().y,
                                                                    100 * unit_, (size_.y - top) * 0.6F);
        const float strip_top = std::round(tables_top - (has_strip || page == nullptr ? strip : 0));

        show_canvas_({{0, top}, {right, strip_top}});
        pane("strip", {{0, strip_top}, {right, tables_top}}, Px{10, 4} * unit_, no_scrolling, [&] {
            ImGui::BeginChild("part", {page != nullptr ? 0 : -measure(frame_, tables_label()).x - 28 * unit_, 0}, {},
                              no_scrolling);
            under_canvas();
            ImGui::EndChild();
            if (page != nullptr) return;
            ImGui::SameLine();
            ImGui::SetCursorPosY(9 * unit_);
            tables_button();
        });
        if (page != nullptr) {
            divider("tables divider", {{0, tables_top}, {right, tables_top + grip}}, &Px::y,
                    &Preferences::tables_height, 0);
            pane("tables", {{0, tables_top + grip}, {right, notice_top}}, Px{10, 4} * unit_, no_scrolling,
                 [&] { tables(frame_, layout_, *page); });
        }
        pane("notice", {{0, notice_top}, {right, size_.y}}, {}, 0, [&] { notice_bar(frame_, layout_.hint); });
        divider("inspector divider", {{right, top}, {right + grip, size_.y}}, &Px::x, &Preferences::inspector_width,
                layout_.more_width);
        const float below_editor =
            editor_in({{right + grip, top}, {size_.x, std::round(std::lerp(top, size_.y, 0.58F))}});
        pane("inspector", {{right + grip, below_editor}, size_}, Px{12, 6} * unit_, 0,
             [&] { inspector(frame_, layout_); });
    }

    // One pane scrolls, and holds all but the canvas and the buttons that move on. A table takes its place.
    void for_phone() {
        menu_bar(frame_);
        const float top = toolbar([&] {
            for (const Panel& group : {layout_.steps, layout_.finds}) show_group(group);
            if (!layout_.lead_page.empty()) tables_button();
        });
        // A keyboard covers the lower half of the screen, so an editor comes first.
        const Rect rest =
            beside_canvas(editor_in({{0, top}, {size_.x, std::round(std::lerp(top, size_.y, 0.4F))}}), size_.y, 0.5F);
        const TablePage* page = open_page("");
        const float bottom = notice_in(rest, layout_.hint);
        pane(page != nullptr ? "tables" : "inspector", {rest.min, {rest.max.x, bottom}}, Px{10, 6} * unit_, 0, [&] {
            if (page != nullptr) return tables(frame_, layout_, *page);
            Layout stacked = layout_;
            stacked.after_verdict.emplace_back([&](Frame& frame) {
                side_by_side(frame, [&] {
                    options();
                    tools();
                    if (layout_.lead_page.empty()) tables_button();
                });
            });
            inspector(frame_, stacked);
            under_canvas();
        });
    }

    void for_presenting() {
        const float bottom = size_.y - ImGui::GetFrameHeight() - 8 * unit_;
        const Rect rest = beside_canvas(0, bottom, 0.53F);
        const float right = rest.min.x > 0 ? rest.min.x : size_.x;
        pane("buttons", {{0, bottom}, {right, size_.y}}, Px{10, 4} * unit_, no_scrolling, [&] {
            side_by_side(frame_, [&] {
                command_button(frame_, "Back", "‹ Back");
                command_button(frame_, "Next", "Next ›");
                start_group(frame_);
                if (button(frame_, "Leave", "Stop presenting", false, "Esc"))
                    frame_.issue([](Debugger& d) { d.display.presenting = false; });
            });
        });
        const Rect side{rest.min, {size_.x, rest.min.x > 0 ? size_.y : bottom}};
        pane("inspector", {side.min, {side.max.x, notice_in(side, "")}}, Px{10, 4} * unit_, 0,
             [&] { inspector(frame_, layout_); });
    }

private:
    // The tables grow more slowly than the text, to leave the canvas room.
    [[nodiscard]] Px pane_unit() const {
        return {unit_, unit_ / std::sqrt(std::max(frame_.preferences.text_scale, 1.0F))};
    }

    [[nodiscard]] const TablePage* open_page(const std::string& unless_chosen) const {
        const std::string name = frame_.display.page.value_or(unless_chosen);
        const auto found = std::ranges::find(layout_.pages, name, &TablePage::name);
        return name.empty() ? nullptr : found != layout_.pages.end() ? &*found : &layout_.pages.front();
    }

    // Shows the canvas above or to the left, whichever suits the screen, and returns the rest.
    Rect beside_canvas(float top, float bottom, float share) {
        const bool is_upright = size_.y > size_.x;
        const Px corner = is_upright ? Px{size_.x, std::round(std::lerp(top, bottom, 0.46F))}
                                     : Px{std::round(size_.x * share), bottom};
        show_canvas_({{0, top}, corner});
        return {is_upright ? Px{0, corner.y} : Px{corner.x, top}, {size_.x, bottom}};
    }

    // Leaves room for the editor, if there is one, and returns where the next part begins.
    float editor_in(const Rect& rect) {
        if (!layout_.editor_heading) return rect.min.y;
        pane("editor", rect, Px{12, 5} * unit_, no_scrolling, [&] {
            layout_.editor_heading(frame_);
            frame_.editor_place = {{rect.min.x, std::round(ImGui::GetCursorScreenPos().y)}, rect.max};
        });
        return rect.max.y;
    }

    // Shows the notice at the bottom of a pane, and returns where it begins.
    float notice_in(const Rect& rect, const std::string& hint) {
        const float top = std::max(rect.max.y - notice_height(frame_, rect.size().x, hint), rect.centre().y);
        if (top < rect.max.y) pane("notice", {{rect.min.x, top}, rect.max}, {}, 0, [&] { notice_bar(frame_, hint); });
        return top;
    }

    // Returns where it ends. It never shrinks for one trace, so that the canvas stands still.
    float toolbar(const std::function<void()>& content) {
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() - 4 * unit_);
        steady(frame_, "toolbar", [&] { side_by_side(frame_, content); });
        const float bottom = std::round(ImGui::GetCursorScreenPos().y + 3 * unit_);
        ImGui::GetWindowDrawList()->AddRectFilled({0, bottom - 1}, {size_.x, bottom}, packed(frame_.palette.border));
        return bottom;
    }

    void under_canvas() {
        if (layout_.has_timeline) timeline(frame_, layout_);
        if (layout_.in_place_of_timeline) layout_.in_place_of_timeline(frame_);
    }

    void show_group(const Panel& group) {
        start_group(frame_);
        if (group) group(frame_);
    }

    void tools() {
        show_group(layout_.tools);
        for (const Panel& more : layout_.more_tools) more(frame_);
    }

    void options() {
        if (layout_.has_options) show_group([&](Frame& frame) { option_controls(frame, layout_.own_method); });
    }

    [[nodiscard]] std::string tables_label() const {
        return "Show " + (layout_.lead_page.empty() ? "tables" : lowered(layout_.lead_page));
    }

    void tables_button() {
        const std::string name = layout_.lead_page.empty() ? layout_.pages.front().name : layout_.lead_page;
        if (button(frame_, tables_label(), "And other lists"))
            frame_.issue([name](Debugger& d) { d.display.page = name; });
    }

    // Dragging sets `size`, the distance from the divider to the screen's right or bottom edge, less `extra`.
    void divider(const char* id, const Rect& rect, float Px::* axis, float Preferences::* size, float extra) {
        ImGui::SetCursorScreenPos(vec(rect.min));
        ImGui::InvisibleButton(id, {std::max(rect.size().x, 1.0F), std::max(rect.size().y, 1.0F)});
        record(frame_, id);
        tooltip(frame_, "Drag to resize the panes");
        const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
        Px end = rect.max;
        if (!lit) end.*axis = rect.min.*axis + 1;
        ImGui::GetWindowDrawList()->AddRectFilled(vec(rect.min), vec(end),
                                                  packed(lit ? frame_.palette.accent : frame_.palette.border));
        if (lit) ImGui::SetMouseCursor(axis == &Px::x ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(0, 1)) return;
        const float distance = (size_ - px(ImGui::GetMousePos())).*axis / pane_unit().*axis - extra;
        frame_.issue([=](Debugger& debugger) { debugger.preferences.*size = std::max(distance, 0.0F); });
    }

    Frame& frame_;
    const Layout& layout_;
    const std::function<void(const Rect&)>& show_canvas_;
    float unit_;
    Px size_ = px(ImGui::GetIO().DisplaySize);
};

}  // namespace

bool is_phone(Px size, float density) {
    return size.x < 700 * density || size.y < 480 * density;
}

void arrange(Frame& frame, const Layout& layout, bool on_phone, const std::function<void(const Rect&)>& show_canvas) {
    Arrangement arrangement(frame, layout, show_canvas);
    ImGui::PushClipRect({0, 0}, ImGui::GetIO().DisplaySize, false);  // the panes reach into the padding
    frame.display.presenting ? arrangement.for_presenting()
    : on_phone               ? arrangement.for_phone()
                             : arrangement.for_desktop();
    ImGui::PopClipRect();
}

}  // namespace segstep::ui
