// Going from one fault of a map to the next.
#include "ui/features/maps/maps.hpp"

#include <algorithm>
#include <cmath>

#include "core/text/numbers.hpp"
#include "ui/shell/files/opening.hpp"
#include "ui/shell/navigation.hpp"
#include "ui/shell/tools/picking.hpp"

namespace segstep::ui {
namespace {

auto order_in_file(const Place& place) {
    return std::tuple(place.feature, place.line, place.ring, place.vertex);
}

}  // namespace

std::span<const Contact> faults_of(const Workspace& workspace) {
    const Crossings* found = workspace.analysis().crossings();
    return found != nullptr ? std::span(found->faults) : std::span<const Contact>();
}

const Contact* shown_fault(const Workspace& workspace) {
    const Crossings* found = workspace.analysis().crossings();
    const MapState& state = workspace.states.of<MapState>();
    if (found == nullptr) return nullptr;
    if (state.chosen_when != workspace.times_steered()) {
        const Step* step = workspace.shown_step();
        return step != nullptr ? found->fault_between(step->seg1, step->seg2) : nullptr;
    }
    if (!state.fault) return nullptr;
    const auto alike = std::ranges::equal_range(found->faults, segments_of(*state.fault), {}, segments_of);
    const auto chosen = std::ranges::find(alike, *state.fault);
    return chosen != alike.end() ? &*chosen : nullptr;
}

std::optional<PathIndex> shown_feature(const Workspace& workspace) {
    const MapState& state = workspace.states.of<MapState>();
    const Scene& scene = *workspace.trace().scene();
    if (state.chosen_when == workspace.times_steered() && !shown_fault(workspace))
        return state.feature < scene.paths().size() ? state.feature : std::nullopt;
    const Step* step = workspace.shown_step();
    return step != nullptr && workspace.times_steered() > 0 ? std::optional(scene.path_of(step->seg1)) : std::nullopt;
}

void show_fault(Debugger& debugger, const Contact& fault) {
    stand_still(debugger);
    Workspace& workspace = *debugger.workspace;
    const Scene& scene = *workspace.trace().scene();
    const auto [seg1, seg2] = segments_of(fault);
    fault.collapsed_ring ? workspace.steer().move_to({}) : workspace.steer().ask_why(seg1, seg2, 0);
    MapState& state = workspace.states.to_change<MapState>();
    state.chosen_when = workspace.times_steered();
    state.fault = fault;
    state.feature.reset();
    state.last_place = side_of(scene, fault, 1).place;
    workspace.selected.reset();
    const Box box = box_of_fault(scene, fault);
    workspace.view.fit(is_finite(box.min) && is_finite(box.max) ? box : scene.bounds(), 0.6F);
}

// Once a fault is mended, the next is the first that stands at its place in the file or later.
void seek_fault(Debugger& debugger, Direction direction) {
    const Workspace& workspace = *debugger.workspace;
    const auto faults = faults_of(workspace);
    if (faults.empty())
        return tell(debugger, workspace.analysis().crossings() == nullptr ? "The faults are not found yet."
                                                                          : "There is no fault to go to.");
    const Contact* shown = shown_fault(workspace);
    const Place last = workspace.states.of<MapState>().last_place.value_or(Place{});
    const auto is_later = [&](const Contact& each) {
        return order_in_file(side_of(*workspace.trace().scene(), each, 1).place) >= order_in_file(last);
    };
    const auto here = static_cast<std::size_t>(
        shown != nullptr ? shown - faults.data() : std::ranges::find_if(faults, is_later) - faults.begin());
    const std::size_t next =
        direction == Direction::backward ? here + faults.size() - 1 : here + (shown != nullptr ? 1 : 0);
    show_fault(debugger, faults[next % faults.size()]);
}

void show_first_contact(Debugger& debugger) {
    Workspace& workspace = *debugger.workspace;
    const Crossings& contacts = *workspace.analysis().crossings();
    if (!contacts.faults.empty()) return show_fault(debugger, contacts.faults.front());
    const Scene& scene = *workspace.trace().scene();
    const auto first = std::ranges::find_if(
        contacts.list, [&](const Crossing& each) { return !are_both_of_polygons(scene, each.seg1, each.seg2); });
    if (first != contacts.list.end()) workspace.steer().ask_why(first->seg1, first->seg2, 0);
}

// An error message rounds its point, so what it means is the nearest fault, or else crossing.
void go_to_pasted_place(Debugger& debugger, Point place) {
    return_to_main(debugger);
    stand_still(debugger);
    Workspace& workspace = *debugger.workspace;
    workspace.pin = {place, "pasted " + short_text(place)};
    workspace.view.fit(workspace.trace().subject().bounds());
    workspace.view.centre_on(place, workspace.view.scale() * 50);
    const auto pixels_to = [&](const Contact& fault) {
        const Point point = point_of(*workspace.trace().scene(), fault);
        return std::hypot(point.x - place.x, point.y - place.y) * workspace.view.scale();
    };
    const auto faults = faults_of(workspace);
    if (const auto fault = std::ranges::min_element(faults, {}, pixels_to);
        fault != faults.end() && pixels_to(*fault) < 40) {
        show_fault(debugger, *fault);
    } else if (const auto pair = crossing_near(workspace, workspace.view.size() * 0.5F, 40)) {
        jump_to_pair(debugger, pair->first, pair->second, workspace.playhead().frame());
    } else {
        tell(debugger, "No two segments meet near " + short_text(place) + '.');
    }
}

}  // namespace segstep::ui
