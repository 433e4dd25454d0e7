#include "ui/canvas/scene_contacts.hpp"

#include <algorithm>
#include <iterator>

namespace segstep::ui {

const Contact* SceneContacts::fault_between(SegmentIndex seg1, SegmentIndex seg2) const {
    const auto found = std::ranges::equal_range(faults, std::pair(seg1, seg2), {}, segments_of);
    return found.empty() ? nullptr : &found.front();
}

SceneContacts find_scene_contacts(const Scene& scene, Progress* progress) {
    SceneContacts found;
    const auto list = [&](const Crossing& crossing) {
        found.cut_short = found.list.size() == most_listed;
        if (!found.cut_short) found.list.push_back(crossing);
        return !found.cut_short;
    };
    for_each_crossing(scene, Among::all_paths, list, progress);
    const auto list_fault = [&](const Contact& fault) {
        found.faults.push_back(fault);
        return found.faults.size() < most_listed;
    };
    for_each_contact(scene, Among::all_paths, ContactRows::faults, list_fault, progress);
    std::ranges::sort(found.faults, {}, [](const Contact& each) {
        return std::tuple(segments_of(each), each.fault, each.collapsed_ring);
    });

    std::vector<Crossing> marked;
    if (!found.cut_short)
        std::ranges::copy_if(found.list, std::back_inserter(marked),
                             [&](const Crossing& each) { return !are_both_of_polygons(scene, each.seg1, each.seg2); });
    found.markers = markers_of(marked, progress, [&](const Crossing& each) { return point_of(scene, each); });
    found.fault_markers =
        markers_of(found.faults, progress, [&](const Contact& each) { return point_of(scene, each); });
    return found;
}

bool are_both_of_polygons(const Scene& scene, SegmentIndex seg1, SegmentIndex seg2) {
    return scene.paths()[scene.path_of(seg1)].origin.polygon && scene.paths()[scene.path_of(seg2)].origin.polygon;
}

}  // namespace segstep::ui
