#include "ui/widgets/widgets.hpp"

#include "ui/shell/navigation.hpp"

namespace segstep::ui {

void run_row(Frame& frame, std::size_t index, float width, const std::function<void()>& content) {
    const Playhead& playhead = frame.workspace.playhead();
    const bool current = playhead.line() == index;
    const bool marked = !playhead.run().lines[index].mark.empty() && index <= playhead.line().value_or(index);
    const bool hovered = shaded_row(frame, width, marked ? frame.palette.wrong : frame.palette.accent,
                                    current  ? 0.26F
                                    : marked ? 0.14F
                                             : 0,
                                    content);

    // A marked line of source may be anywhere in a long file. On a phone, going there would hide the verdict.
    const bool is_sought =
        current || (marked && frame.target == 0 && !playhead.line() && !playhead.run().lines[index].file.empty());
    const auto place = std::pair(playhead.cursor().step.value_or(0), index);
    if (is_sought && std::exchange(frame.memory.line_in_view, place) != place) {
        const float top = ImGui::GetWindowPos().y;
        if (ImGui::GetItemRectMin().y < top || ImGui::GetItemRectMax().y > top + ImGui::GetWindowHeight())
            ImGui::SetScrollHereY();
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
