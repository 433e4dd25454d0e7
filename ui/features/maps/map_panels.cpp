// What stands beside a map: the fault in hand with its repair, and a feature's attributes.
#include <fmt/format.h>

#include "core/model/place_text.hpp"
#include "core/text/numbers.hpp"
#include "ui/features/maps/maps.hpp"
#include "ui/widgets/list.hpp"

namespace segstep::ui {
namespace {

std::string_view no_faults_text(const Workspace& workspace) {
    return workspace.chosen_path()
               ? "This path has no fault by itself. To check the whole map, choose all paths in the Paths table."
               : "Every polygon is valid. Gaps, and overlaps between layers or outlines, are not looked for.";
}

void repair_offer(Frame& frame) {
    const MapState& state = frame.workspace.states.of<MapState>();
    if (!state.is_answered) return paragraph(frame, "Looking for a repair...", {frame.palette.muted});
    if (!state.repair) {
        return paragraph(frame,
                         frame.workspace.chosen_path()
                             ? "To be offered a repair, choose all paths in the Paths table."
                             : "No repair is obvious here. Choose Move points, and drag a vertex.",
                         {frame.palette.muted});
    }
    heading(frame, "If you repair it");
    paragraph(frame, state.repair->effect + " That adds no new fault.");
    ImGui::Dummy({0, 2 * frame.unit});
    command_button(frame, "Repair this fault", state.repair->action);
}

}  // namespace

void map_title(Frame& frame) {
    const auto faults = faults_of(frame.workspace);
    const Contact* fault = shown_fault(frame.workspace);
    text(frame,
         fault != nullptr ? fmt::format("Fault {} of {}", grouped(fault - faults.data() + 1), grouped(faults.size()))
                          : "The map",
         {.face = Face::bold});
}

void map_card(Frame& frame) {
    const Workspace& workspace = frame.workspace;
    const Scene& scene = *workspace.trace().scene();
    const Palette& palette = frame.palette;
    const Crossings* found = workspace.analysis().crossings();
    const Step* step =
        workspace.states.of<MapState>().chosen_when != workspace.times_steered() ? workspace.shown_step() : nullptr;
    if (found == nullptr) return card(frame, palette.muted, "Checking the map...", "");
    if (const Contact* fault = shown_fault(workspace)) {
        card(frame, palette.wrong, fault_title(*fault), fault_places(scene, *fault), 1);
        return repair_offer(frame);
    }
    if (step != nullptr && step->relation != Relation::apart && workspace.times_steered() > 0) {
        const auto place = [&](SegmentIndex index) {
            return place_text(scene, index).empty() ? fmt::format("segment {}", index + 1) : place_text(scene, index);
        };
        const std::string title = are_both_of_polygons(scene, step->seg1, step->seg2)
                                      ? "These borders meet, which is no fault."
                                      : fmt::format("Two lines {}.", name(step->relation));
        return card(
            frame, palette.accent, title,
            fmt::format("At {}: {} and {}.", short_text(*true_point(*step)), place(step->seg1), place(step->seg2)), 1);
    }
    if (!workspace.analysis().has_polygons())
        return card(frame, palette.muted, "Its lines meet in " + counted(found->list.size(), "place") + '.', "", 1);
    if (!found->faults.empty())
        return card(frame, palette.muted, "It has " + counted(found->faults.size(), "fault") + '.',
                    "Next fault goes to one.", 1);
    card(frame, palette.hit, "No faults.",
         std::string(workspace.unsaved() ? "Save writes your edits to a file." : no_faults_text(workspace)), 1);
}

void attributes_panel(Frame& frame) {
    const MapState& state = frame.workspace.states.of<MapState>();
    const auto path = shown_feature(frame.workspace);
    if (!path) return;
    const PathOrigin& origin = frame.workspace.trace().scene()->paths()[*path].origin;
    ImGui::Dummy({0, 6 * frame.unit});
    heading(frame, origin.name.empty() ? fmt::format("Feature {}", std::max(origin.place.feature, 1U))
                                       : origin.name.substr(0, std::min<std::size_t>(origin.name.find('\n'), 200)));
    if (state.is_answered && state.attributes.empty()) text(frame, "It has no attributes.", {frame.palette.muted});
    for (const auto& [name, value] : state.attributes) {
        text(frame, name, {frame.palette.muted});
        align_right(measure(frame, value.substr(0, 400)).x + 1);
        text(frame, value.substr(0, 400), {}, ImGui::GetContentRegionAvail().x + 1);
    }
}

void faults_table(Frame& frame) {
    const Scene& scene = *frame.workspace.trace().scene();
    const auto faults = faults_of(frame.workspace);
    List list{"faults", {{"fault", false}, {"where", false}, {"at x", true, true}, {"y", true, true}}, faults.size()};
    list.row = [&](std::uint64_t row) {
        std::string where = fault_places(scene, faults[row]);
        std::ranges::replace(where, '\n', ' ');
        const Point point = point_of(scene, faults[row]);
        return Row{{{std::string(fault_title(faults[row])), frame.palette.wrong},
                    {where},
                    {fmt::format("{:.10g}", point.x), frame.palette.muted},
                    {fmt::format("{:.10g}", point.y), frame.palette.muted}}};
    };
    list.if_empty =
        frame.workspace.analysis().crossings() == nullptr ? "Not found yet." : no_faults_text(frame.workspace);
    if (const Contact* shown = shown_fault(frame.workspace)) list.current = shown - faults.data();
    list.help = "Click a fault to zoom there, or a header to sort";
    if (const auto row = show_filtered(frame, list)) frame.issue(with(show_fault, faults[*row]));
}

}  // namespace segstep::ui
