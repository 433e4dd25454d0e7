// A row of `crossings`: two segments that meet, or a fault of a whole ring.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "segstep/search.hpp"

namespace segstep {

enum class MapFault : std::uint8_t {
    none,
    kink,          // a ring crosses, touches or runs back over itself
    rings,         // two rings of one feature share a stretch, or pass through each other
    intrusion,     // two features' insides overlap
    unclosed,      // a ring does not end at its start
    split,         // rings that touch cut a polygon's inside in two
    stray_hole,    // a hole lies outside its shell
    nested_hole,   // a hole lies in another
    nested_shell,  // a part of a multipolygon lies in another
    collapsed,     // a ring is a single point
};
std::span<const std::string_view> names(MapFault);

struct Contact {
    // For a ring in the wrong place, its first segment and that of the ring it is measured against. They need not
    // meet. A collapsed ring has no segments.
    Crossing crossing;
    MapFault fault = MapFault::none;
    std::optional<PathIndex> misplaced_ring;
    std::optional<std::size_t> collapsed_ring;  // in Scene::collapsed_rings()

    [[nodiscard]] bool is_of_whole_ring() const { return misplaced_ring || collapsed_ring; }
    bool operator==(const Contact&) const = default;
};

// One of the two things that a contact is between.
struct ContactSide {
    std::optional<SegmentIndex> segment;
    const PathOrigin& origin;
    Place place;
};
ContactSide side_of(const Scene& scene, const Contact& contact, int which);  // 1 or 2

Point point_of(const Scene& scene, const Crossing& crossing);
Point point_of(const Scene& scene, const Contact& contact);  // of a whole ring, its first vertex

// The fault in a sentence, with its places in the file.
std::string fault_sentence(const Scene& scene, const Contact& contact);

}  // namespace segstep
