// The pairs of a scene that truly meet, and those of them that are faults of a map.
#include <fmt/format.h>

#include <algorithm>

#include "core/model/place_text.hpp"
#include "ui/panels/table_filter.hpp"
#include "ui/state/fault_tour.hpp"
#include "ui/state/navigation.hpp"

namespace segstep::ui {
namespace {

List contact_list(const Frame& frame, std::string id, std::size_t size,
                  std::function<Contact(std::uint64_t)> contact_at) {
    const Scene& scene = *frame.workspace.trace().scene();
    const bool is_map = frame.workspace.analysis().has_polygons();
    List list{std::move(id),
              {{"seg1", true, is_map},
               {"seg2", true, is_map},
               {"relation", false},
               {"ex"},
               {"ey"},
               {"seg1 is at", false},
               {"seg2 is at", false}},
              size};
    if (is_map) list.columns.insert(list.columns.begin(), {"fault", false});
    list.row = [&frame, &scene, is_map, contact_at = std::move(contact_at)](std::uint64_t index) {
        const Contact contact = contact_at(index);
        const MapFault fault = contact.fault;
        const Point point = point_of(scene, contact);
        const ContactSide first = side_of(scene, contact, 1), second = side_of(scene, contact, 2);
        const auto number = [](const ContactSide& side) {
            return Cell{side.segment ? std::to_string(*side.segment + 1) : ""};
        };
        const auto place = [&](const ContactSide& side) {
            std::string words = place_text(side.origin, side.place);
            std::ranges::replace(words, '\n', ' ');
            return Cell{words, frame.palette.muted};
        };
        Row row{{number(first),
                 number(second),
                 {std::string(name(contact.crossing.relation))},
                 {fmt::format("{:.10g}", point.x)},
                 {fmt::format("{:.10g}", point.y)},
                 place(first),
                 place(second)},
                fault != MapFault::none};
        if (is_map) row.cells.insert(row.cells.begin(), {std::string(name(fault)), frame.palette.wrong});
        return row;
    };
    return list;
}

}  // namespace

void crossings_table(Frame& frame) {
    const Crossings* found = frame.workspace.analysis().crossings();
    const std::span<const Crossing> crossings = found != nullptr ? std::span(found->list) : std::span<const Crossing>();
    List list = contact_list(frame, "crossings", crossings.size(), [&](std::uint64_t row) {
        const Contact* fault = found->fault_between(crossings[row].seg1, crossings[row].seg2);
        return Contact{crossings[row], fault != nullptr ? fault->fault : MapFault::none};
    });
    list.if_empty = found == nullptr ? "Not found yet." : "No two segments meet.";
    if (const Step* step = frame.workspace.shown_step()) {
        const auto match = std::ranges::equal_range(crossings, std::pair(step->seg1, step->seg2), {},
                                                    [](const Crossing& c) { return std::pair(c.seg1, c.seg2); });
        if (!match.empty()) list.current = match.begin() - crossings.begin();
    }
    list.help = "Click a crossing to zoom there, or a header to sort";
    if (const auto row = show_filtered(frame, list))
        frame.issue(
            [chosen = crossings[*row]](Debugger& debugger) { jump_to_pair(debugger, chosen.seg1, chosen.seg2, 0); });
}

void faults_table(Frame& frame) {
    const auto faults = faults_of(frame.workspace);
    List list = contact_list(frame, "faults", faults.size(), [&](std::uint64_t row) { return faults[row]; });
    list.if_empty = frame.workspace.analysis().crossings() == nullptr ? "Not found yet."
                    : frame.workspace.chosen_path()
                        ? only_one_path_is_checked
                        : "Every polygon is valid. Gaps, and overlaps between layers or outlines, are not looked for.";
    if (const Contact* shown = shown_fault(frame.workspace)) list.current = shown - faults.data();
    list.help = "Click a fault to zoom there, or a header to sort";
    if (const auto row = show_filtered(frame, list)) {
        frame.issue([chosen = faults[*row]](Debugger& debugger) {
            stand_still(debugger);
            show_fault(*debugger.workspace, chosen);
        });
    }
}

}  // namespace segstep::ui
