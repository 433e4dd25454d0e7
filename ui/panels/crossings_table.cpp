// The pairs of a scene that truly meet.
#include <fmt/core.h>

#include <algorithm>

#include "ui/panels/table_filter.hpp"
#include "ui/state/navigation.hpp"

namespace segstep::ui {

void crossings_table(Frame& frame) {
    const Crossings* found = frame.workspace.analysis().crossings();
    const std::span<const Crossing> crossings = found != nullptr ? std::span(found->list) : std::span<const Crossing>();
    const Scene& scene = *frame.workspace.trace().scene();
    List list{"crossings",
              {{"seg1"}, {"seg2"}, {"relation", false}, {"ex"}, {"ey"}, {"seg1 is at", false}, {"seg2 is at", false}},
              crossings.size()};
    list.row = [&](std::uint64_t row) {
        const auto& [seg1, seg2, relation] = crossings[row];
        const Point point = *common_point({scene.segment(seg1), scene.segment(seg2)});
        return Row{{{std::to_string(seg1 + 1)},
                    {std::to_string(seg2 + 1)},
                    {std::string(name(relation))},
                    {fmt::format("{:.10g}", point.x)},
                    {fmt::format("{:.10g}", point.y)},
                    {place_text(scene.place_of(seg1)), frame.palette.muted},
                    {place_text(scene.place_of(seg2)), frame.palette.muted}}};
    };
    list.if_empty = found == nullptr ? "Not found yet." : "No two segments meet.";
    if (const Step* step = frame.workspace.shown_step()) {
        const auto match = std::ranges::equal_range(crossings, std::pair(step->seg1, step->seg2), {},
                                                    [](const Crossing& c) { return std::pair(c.seg1, c.seg2); });
        if (!match.empty()) list.current = match.begin() - crossings.begin();
    }
    list.help = "Click a crossing to zoom there";
    if (const auto row = show_filtered(frame, list))
        frame.issue(
            [chosen = crossings[*row]](Debugger& debugger) { jump_to_pair(debugger, chosen.seg1, chosen.seg2, 0); });
}

}  // namespace segstep::ui
