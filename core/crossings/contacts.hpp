// A scene's crossings as they are listed: in order, each with its fault, and at a cost that follows what is taken.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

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

// A row of `crossings`: two segments that meet, or a fault of a whole ring.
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
Box box_of_fault(const Scene& scene, const Contact& fault);  // with its nearest vertices; it may not be finite

// What kind of fault it is, in a few plain words with a full stop. It is empty for a contact that is no fault.
std::string_view fault_title(const Contact& fault);

// Where the fault is in the file: "Alaska, part 8, ring 1, vertices 3 and 5", or "West and East". A ring that lies in
// the wrong place is named first.
std::string fault_places(const Scene& scene, const Contact& fault);

// The fault in a sentence, with its places in the file.
std::string fault_sentence(const Scene& scene, const Contact& contact);

// What find_crossings() gives, one at a time, until `visit` returns false. No more than `most_held` are ever in memory.
void for_each_crossing(const Scene& scene, Among among, const std::function<bool(const Crossing&)>& visit,
                       Progress* progress = nullptr, std::size_t most_held = 8'000'000);

// Some faults are at no contact. The row of an unclosed ring has its first segment and the one that was added to close
// it. Those of whole rings come last.
enum class ContactRows : std::uint8_t { contacts, faults, contacts_and_faults };
void for_each_contact(const Scene& scene, Among among, ContactRows rows,
                      const std::function<bool(const Contact&)>& visit, Progress* progress = nullptr);

// The contacts at a place, faults first. If none is at that very point, it gives those within `tolerance` of it, since
// the place may have been rounded.
std::vector<Contact> contacts_near(const Scene& scene, Among among, ContactRows rows, Point place, double tolerance,
                                   Progress* progress = nullptr);

// The first segment of an open path that an edge from its end to its start would cross.
std::optional<SegmentIndex> crossed_by_closing_edge(const Scene& scene);

}  // namespace segstep
