// A scene's crossings and faults, as far as they can be listed and marked.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "core/crossings/contacts.hpp"
#include "ui/picture/markers.hpp"

namespace segstep::ui {

inline constexpr std::size_t most_listed = 1'000'000;

struct SceneContacts {
    std::vector<Crossing> list;
    std::vector<Contact> faults;
    bool cut_short = false;  // there are more crossings than are listed, and so none is marked
    Markers markers;         // less those between polygons, which are faults or no news
    Markers fault_markers;

    [[nodiscard]] const Contact* fault_between(SegmentIndex seg1, SegmentIndex seg2) const;
};

SceneContacts find_scene_contacts(const Scene& scene, Progress* progress);

bool are_both_of_polygons(const Scene& scene, SegmentIndex seg1, SegmentIndex seg2);

inline std::pair<SegmentIndex, SegmentIndex> segments_of(const Contact& contact) {
    return {contact.crossing.seg1, contact.crossing.seg2};
}

}  // namespace segstep::ui
