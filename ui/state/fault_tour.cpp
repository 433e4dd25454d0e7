#include "ui/state/fault_tour.hpp"

#include <algorithm>
#include <cmath>

#include "ui/state/navigation.hpp"

namespace segstep::ui {
namespace {

// A fault is often far smaller than its edges. This reaches the two nearest ends, unless the first would be lost.
Box box_around(const Pair& pair, Point centre) {
    double nearest = infinity, second = infinity;
    for (const Point end : pair.ends()) {
        const double away = std::max(std::abs(end.x - centre.x), std::abs(end.y - centre.y));
        if (away == 0 || away == nearest) continue;
        second = std::min(second, std::max(nearest, away));
        nearest = std::min(nearest, away);
    }
    const double reach = std::min(std::isfinite(second) ? second : nearest, 12 * nearest);
    return {{centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach}};
}

}  // namespace

std::span<const Contact> faults_of(const Workspace& workspace) {
    const Crossings* found = workspace.analysis().crossings();
    return found != nullptr ? std::span(found->faults) : std::span<const Contact>();
}

const Contact* shown_fault(const Workspace& workspace) {
    const Crossings* found = workspace.analysis().crossings();
    const Step* step = workspace.shown_step();
    return found != nullptr && step != nullptr ? found->fault_between(step->seg1, step->seg2) : nullptr;
}

void show_fault(Workspace& workspace, const Contact& fault) {
    const Scene& scene = *workspace.trace().scene();
    const auto [seg1, seg2] = segments_of(fault);
    workspace.steer().ask_why(seg1, seg2, 0);
    workspace.selected.reset();
    const Box box = box_around({scene.segment(seg1), scene.segment(seg2)}, point_of(scene, fault.crossing));
    workspace.view.fit(is_finite(box.min) && is_finite(box.max) ? box : scene.bounds(), 0.7F);
}

void seek_fault(Debugger& debugger, Direction direction) {
    stand_still(debugger);
    Workspace& workspace = *debugger.workspace;
    const auto faults = faults_of(workspace);
    if (faults.empty())
        return tell(debugger, workspace.analysis().crossings() != nullptr ? "This map has no fault."
                                                                          : "The faults are not found yet.");
    const Step* step = workspace.shown_step();
    const auto here = std::ranges::equal_range(
        faults, step != nullptr ? std::pair(step->seg1, step->seg2) : std::pair(0U, 0U), {}, segments_of);
    if (direction == Direction::forward)
        return show_fault(workspace, here.end() != faults.end() ? *here.end() : faults.front());
    show_fault(workspace, here.begin() != faults.begin() ? *(here.begin() - 1) : faults.back());
}

void show_first_contact(Debugger& debugger, const SceneContacts& contacts) {
    Workspace& workspace = *debugger.workspace;
    if (!contacts.faults.empty()) return show_fault(workspace, contacts.faults.front());
    const Scene& scene = *workspace.trace().scene();
    const auto first = std::ranges::find_if(
        contacts.list, [&](const Crossing& each) { return !are_both_of_polygons(scene, each.seg1, each.seg2); });
    if (first == contacts.list.end()) return;
    workspace.steer().ask_why(first->seg1, first->seg2, 0);
    if (debugger.display.tab == Tab::faults) debugger.display.tab = Tab::crossings;
}

}  // namespace segstep::ui
