// Why the search compares this pair now, and which segments it holds.
#include <algorithm>

#include "core/text/numbers.hpp"
#include "core/trace/trace.hpp"
#include "ui/panels/widgets.hpp"

namespace segstep::ui {

void search_panel(Frame& frame, const Step& step) {
    const SearchRun& run = *frame.workspace.trace().schedule().search();
    paragraph(frame, run.why_now(step.index), {frame.palette.loop});
    std::vector<SegmentIndex> active = run.state_at(step.index).active;
    if (active.empty()) return;
    const bool is_sweep = step.settings.search == Search::sweep;
    if (is_sweep && frame.workspace.view.y_up()) std::ranges::reverse(active);
    text(frame, is_sweep ? "On the line, from the top:" : "Active:", {frame.palette.muted});

    // Of a long list, the part around the pair.
    const auto own =
        std::ranges::find_if(active, [&](SegmentIndex index) { return index == step.seg1 || index == step.seg2; });
    const std::ptrdiff_t count = std::ssize(active), room = frame.workspace.trace().head_count() < 100 ? 10 : 4;
    const std::ptrdiff_t first = std::max<std::ptrdiff_t>(std::min(own - active.begin() - 1, count - room), 0),
                         last = std::min(first + room, count);
    const auto word = [&](const std::string& words, Colour colour) {
        ImGui::SameLine();
        if (ImGui::GetContentRegionAvail().x < measure(frame, words, Face::mono).x) ImGui::NewLine();
        text(frame, words, {colour, Face::mono});
    };
    if (first > 0) word("...", frame.palette.muted);
    for (const SegmentIndex index : std::span(active).subspan(first, last - first)) {
        word(std::to_string(index + 1), index == step.seg1   ? frame.palette.line1
                                        : index == step.seg2 ? frame.palette.line2
                                                             : frame.palette.text);
    }
    if (last < count) word("...", frame.palette.muted);
    if (last - first < count) word("of " + grouped(active.size()), frame.palette.muted);
}

}  // namespace segstep::ui
