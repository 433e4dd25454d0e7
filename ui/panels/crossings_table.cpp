// The pairs that truly meet: all of a scene's, or those that a log never tested.
#include <fmt/core.h>

#include <algorithm>

#include "core/text/numbers.hpp"
#include "ui/panels/list.hpp"
#include "ui/state/navigation.hpp"

namespace segstep::ui {
namespace {

Row crossing_row(const Crossing& crossing, const Pair& pair) {
    const Point point = *common_point(pair);
    return {{{std::to_string(crossing.seg1 + 1)},
             {std::to_string(crossing.seg2 + 1)},
             {std::string(name(crossing.relation))},
             {fmt::format("{:.10g}", point.x)},
             {fmt::format("{:.10g}", point.y)}}};
}

// Both kinds of list are in the order of this key.
auto key_of(FrameIndex frame, SegmentIndex seg1, SegmentIndex seg2) {
    return std::tuple(frame, seg1, seg2);
}

}  // namespace

void crossings_table(Frame& frame) {
    const Crossings none;
    const Crossings* found = frame.workspace.analysis().crossings();
    const Crossings& crossings = found != nullptr ? *found : none;
    const Scene* scene = frame.workspace.trace().scene();
    const Log* log = frame.workspace.trace().log();
    const auto item = [&](std::uint64_t row) {
        return log ? crossings.untested[row] : Untested{0, crossings.list[row]};
    };

    List list{"crossings",
              {{"seg1"}, {"seg2"}, {"relation", false}, {"ex"}, {"ey"}},
              crossings.list.size() + crossings.untested.size()};
    if (log != nullptr) {
        list.columns.push_back({"frame"});
    } else {
        list.columns.insert(list.columns.end(), {{"seg1 is at", false}, {"seg2 is at", false}});
    }
    list.row = [&](std::uint64_t index) {
        const auto [frame_index, crossing] = item(index);
        if (log != nullptr) {
            const LogFrame& logged = log->frames[frame_index];
            Row row = crossing_row(crossing, {logged.segments[crossing.seg1], logged.segments[crossing.seg2]});
            row.cells.push_back({logged.number ? exact_text(*logged.number) : ""});
            return row;
        }
        Row row = crossing_row(crossing, {scene->segment(crossing.seg1), scene->segment(crossing.seg2)});
        for (const SegmentIndex segment : {crossing.seg1, crossing.seg2}) {
            row.cells.push_back({place_text(scene->place_of(segment)), frame.palette.muted});
        }
        return row;
    };
    list.if_empty = found == nullptr ? "Not found yet."
                    : log != nullptr ? "Every pair that meets in the logged paths was tested."
                                     : "No two segments meet.";

    if (const Step* step = frame.workspace.shown_step()) {
        const auto key = key_of(frame.workspace.playhead().frame(), step->seg1, step->seg2);
        const auto find = [&](const auto& items, const auto& project) {
            const auto match = std::ranges::lower_bound(items, key, {}, project);
            if (match != items.end() && project(*match) == key) list.current = match - items.begin();
        };
        find(crossings.list, [](const Crossing& c) { return key_of(0, c.seg1, c.seg2); });
        find(crossings.untested, [](const Untested& u) { return key_of(u.frame, u.crossing.seg1, u.crossing.seg2); });
    }
    list.help = "Click a crossing to zoom there";
    if (const auto row = show_list(frame, list)) {
        frame.issue([chosen = item(*row)](Debugger& debugger) {
            jump_to_pair(debugger, chosen.crossing.seg1, chosen.crossing.seg2, chosen.frame);
        });
    }
}

}  // namespace segstep::ui
