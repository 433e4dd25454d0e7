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

Box box_of_fault(const Scene& scene, const Contact& fault) {
    const Point centre = point_of(scene, fault);
    if (!fault.is_of_whole_ring())
        return box_around({scene.segment(fault.crossing.seg1), scene.segment(fault.crossing.seg2)}, centre);
    if (fault.collapsed_ring) {
        double reach = infinity;  // to the nearest vertex
        for (const Point point : scene.points()) {
            if (point != centre)
                reach = std::min(reach, std::max(std::abs(point.x - centre.x), std::abs(point.y - centre.y)));
        }
        return {{centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach}};
    }
    Box box;
    for (const Point point : scene.points_of(*fault.misplaced_ring)) box.add(point);
    // The other ring is shown too, unless this one would be lost beside it.
    Box both = box;
    for (const SegmentIndex segment : {fault.crossing.seg1, fault.crossing.seg2}) {
        for (const Point point : scene.points_of(scene.path_of(segment))) both.add(point);
    }
    const auto size = [](const Box& each) { return std::max(each.max.x - each.min.x, each.max.y - each.min.y); };
    return size(both) < 20 * size(box) ? both : box;
}

}  // namespace

std::span<const Contact> faults_of(const Workspace& workspace) {
    const Crossings* found = workspace.analysis().crossings();
    return found != nullptr ? std::span(found->faults) : std::span<const Contact>();
}

const Contact* shown_fault(const Workspace& workspace) {
    const Crossings* found = workspace.analysis().crossings();
    if (found != nullptr && workspace.chosen_fault) {
        const auto alike =
            std::ranges::equal_range(found->faults, segments_of(*workspace.chosen_fault), {}, segments_of);
        if (const auto chosen = std::ranges::find(alike, *workspace.chosen_fault); chosen != alike.end())
            return &*chosen;
    }
    const Step* step = workspace.shown_step();
    return found != nullptr && step != nullptr ? found->fault_between(step->seg1, step->seg2) : nullptr;
}

void show_fault(Workspace& workspace, const Contact& fault) {
    const Scene& scene = *workspace.trace().scene();
    const auto [seg1, seg2] = segments_of(fault);
    fault.collapsed_ring ? workspace.steer().move_to({}) : workspace.steer().ask_why(seg1, seg2, 0);
    workspace.chosen_fault = fault;
    workspace.selected.reset();
    const Box box = box_of_fault(scene, fault);
    workspace.view.fit(is_finite(box.min) && is_finite(box.max) ? box : scene.bounds(), 0.7F);
}

void seek_fault(Debugger& debugger, Direction direction) {
    stand_still(debugger);
    Workspace& workspace = *debugger.workspace;
    const auto faults = faults_of(workspace);
    if (faults.empty())
        return tell(debugger, workspace.analysis().crossings() == nullptr ? "The faults are not found yet."
                              : workspace.chosen_path()                   ? std::string(only_one_path_is_checked)
                                                                          : "This map has no fault.");
    const Step* step = workspace.shown_step();
    auto here = std::ranges::equal_range(
        faults, step != nullptr ? std::pair(step->seg1, step->seg2) : std::pair(0U, 0U), {}, segments_of);
    if (const Contact* shown = shown_fault(workspace)) {
        const auto place = faults.begin() + (shown - faults.data());
        here = {place, place + 1};
    }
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
