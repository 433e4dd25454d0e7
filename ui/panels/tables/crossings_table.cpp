// The pairs of a scene that truly meet.
#include <fmt/format.h>

#include "core/model/place_text.hpp"
#include "ui/panels/panels.hpp"
#include "ui/shell/navigation.hpp"
#include "ui/widgets/list.hpp"

namespace segstep::ui {

void crossings_table(Frame& frame) {
    const Scene& scene = *frame.workspace.trace().scene();
    const Crossings* found = frame.workspace.analysis().crossings();
    const std::span<const Crossing> crossings = found != nullptr ? std::span(found->list) : std::span<const Crossing>();
    List list{
        "crossings",
        {{"segment"}, {"with"}, {"they", false}, {"at x"}, {"y"}, {"the first is at", false}, {"the second", false}},
        crossings.size()};
    list.row = [&](std::uint64_t row) {
        const auto& [seg1, seg2, relation] = crossings[row];
        const Point point = point_of(scene, crossings[row]);
        const auto place = [&](SegmentIndex segment) {
            std::string words = place_text(scene, segment);
            std::ranges::replace(words, '\n', ' ');
            return Cell{words, frame.palette.muted};
        };
        return Row{{{std::to_string(seg1 + 1)},
                    {std::to_string(seg2 + 1)},
                    {std::string(name(relation))},
                    {fmt::format("{:.10g}", point.x)},
                    {fmt::format("{:.10g}", point.y)},
                    place(seg1),
                    place(seg2)},
                   found->fault_between(seg1, seg2) != nullptr};
    };
    list.if_empty = found == nullptr ? "Not found yet." : "No two segments meet.";
    if (const Step* step = frame.workspace.shown_step()) {
        const auto match = std::ranges::equal_range(crossings, std::pair(step->seg1, step->seg2), {},
                                                    [](const Crossing& c) { return std::pair(c.seg1, c.seg2); });
        if (!match.empty()) list.current = match.begin() - crossings.begin();
    }
    list.help = "Click a crossing to zoom there, or a header to sort";
    if (const auto row = show_filtered(frame, list))
        frame.issue(with(jump_to_pair, crossings[*row].seg1, crossings[*row].seg2, 0));
}

}  // namespace segstep::ui
