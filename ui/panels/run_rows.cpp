#include "ui/panels/run_rows.hpp"

#include "ui/state/navigation.hpp"

namespace segstep::ui {

void run_row(Frame& frame, std::size_t index, float width, const std::function<void()>& content) {
    const Playhead& playhead = frame.workspace.playhead();
    const Px corner = px(ImGui::GetCursorScreenPos()), margin = Px{5, 1} * frame.unit;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.ChannelsSplit(2);  // the shade lies behind the text, whose height is not yet known
    list.ChannelsSetCurrent(1);
    ImGui::BeginGroup();
    content();
    ImGui::EndGroup();
    const Rect rect{corner - margin, Px{corner.x + width, ImGui::GetItemRectMax().y} + margin};

    const bool current = playhead.line() == index;
    const bool marked = !playhead.run().lines[index].mark.empty() && index <= playhead.line().value_or(index);
    const bool hovered = ImGui::IsWindowHovered() && rect.contains(px(ImGui::GetMousePos()));
    list.ChannelsSetCurrent(0);
    if (current || marked || hovered) {
        const Colour tint = marked ? frame.palette.wrong : frame.palette.accent;
        list.AddRectFilled(vec(rect.min), vec(rect.max),
                           packed(faded(tint, current  ? 0.26F
                                              : marked ? 0.14F
                                                       : 0.1F)),
                           3 * frame.unit);
    }
    list.ChannelsMerge();

    // A marked line of source may be anywhere in a long file.
    const bool is_sought = current || (marked && !playhead.line() && !playhead.run().lines[index].file.empty());
    const auto place = std::pair(playhead.cursor().step.value_or(0), index);
    if (is_sought && std::exchange(frame.memory.line_in_view, place) != place) {
        const float top = ImGui::GetWindowPos().y;
        if (rect.min.y < top || rect.max.y > top + ImGui::GetWindowHeight()) ImGui::SetScrollHereY();
    }
    if (!hovered) return;
    frame.on_line = index;
    if (!ImGui::IsMouseDoubleClicked(0)) return;
    frame.issue([index](Debugger& debugger) {
        stand_still(debugger);
        debugger.workspace->steer().go_to_line(index);
    });
}

}  // namespace segstep::ui
