// A map's faults in words: what each is, and where it stands in the file.
#include <fmt/format.h>

#include "core/crossings/contacts.hpp"
#include "core/model/place_text.hpp"

namespace segstep {
namespace {

bool runs_along(Relation relation) {
    return relation == Relation::overlap || relation == Relation::spike;
}

// Of the two rings that a contact is between, the one that is not `ring`.
PathIndex other_ring(const Scene& scene, const Contact& contact, PathIndex ring) {
    const PathIndex first = scene.path_of(contact.crossing.seg1);
    return first == ring ? scene.path_of(contact.crossing.seg2) : first;
}

std::string segment_place(const Scene& scene, SegmentIndex segment) {
    const std::string place = place_text(scene, segment);
    return place.empty() ? fmt::format("segment {}", segment + 1) : place;
}

std::string places_in_one_ring(const Scene& scene, const Crossing& crossing) {
    const std::string ring = ring_text(scene, scene.path_of(crossing.seg1));
    const std::uint32_t first = scene.place_of(crossing.seg1).vertex, second = scene.place_of(crossing.seg2).vertex;
    if (first == 0 || second == 0)
        return segment_place(scene, crossing.seg1) + " and " + segment_place(scene, crossing.seg2);
    return fmt::format("{}{}vertices {} and {}", ring, ring.empty() ? "" : ", ", first, second);
}

// What the second place has in common with the first is not said again: "Alaska, part 8, ring 1 and ring 2".
std::string places_of_two_rings(const Scene& scene, PathIndex first, PathIndex second) {
    const std::string one = ring_text(scene, first), other = ring_text(scene, second);
    if (one == other) return fmt::format("paths {} and {}", first + 1, second + 1);
    const std::string_view common(one.begin(), std::ranges::mismatch(one, other).in1);
    const std::size_t comma = common.rfind(", ");
    return one + " and " + other.substr(comma == std::string_view::npos ? 0 : comma + 2);
}

// Two features that have the same name are told apart by their numbers.
std::string places_of_two_features(const PathOrigin& first, const PathOrigin& second) {
    const auto called = [&](const PathOrigin& origin) {
        return place_text({.name = first.name == second.name ? "" : origin.name}, {.feature = origin.place.feature});
    };
    return called(first) + " and " + called(second);
}

std::string misplaced_sentence(const Scene& scene, const Contact& contact, PathIndex ring) {
    const std::string inner = ring_text(scene, ring), outer = ring_text(scene, other_ring(scene, contact, ring));
    if (contact.fault == MapFault::stray_hole)
        return fmt::format("A hole lies outside its shell: {} is not within {}.", inner, outer);
    const std::string_view what = contact.fault == MapFault::nested_hole    ? "A hole lies in another hole"
                                  : contact.fault == MapFault::nested_shell ? "One part of a feature lies in another"
                                                                            : "The insides of two features overlap";
    return fmt::format("{}: {} is within {}.", what, inner, outer);
}

}  // namespace

std::string_view fault_title(const Contact& fault) {
    const Relation relation = fault.crossing.relation;
    switch (fault.fault) {
        case MapFault::none: return "";
        case MapFault::kink:
            if (relation == Relation::spike) return "A spike.";
            if (relation == Relation::overlap) return "An outline runs back over itself.";
            return relation == Relation::cross ? "An outline crosses itself." : "An outline touches itself.";
        case MapFault::rings:
            return runs_along(relation) ? "Two outlines of one feature share an edge."
                                        : "Two outlines of one feature cross.";
        case MapFault::intrusion:
            return fault.misplaced_ring ? "One feature lies inside another." : "Two features overlap.";
        case MapFault::unclosed: return "An outline is not closed.";
        case MapFault::split: return "A hole cuts its polygon in two.";
        case MapFault::stray_hole: return "A hole lies outside its polygon.";
        case MapFault::nested_hole: return "A hole lies inside another hole.";
        case MapFault::nested_shell: return "One part of a feature lies inside another.";
        case MapFault::collapsed: return "An outline is only one point.";
    }
    return "";
}

std::string fault_places(const Scene& scene, const Contact& fault) {
    if (fault.collapsed_ring) {
        const ContactSide ring = side_of(scene, fault, 1);
        return place_text(ring.origin, ring.place);
    }
    const PathIndex first = fault.misplaced_ring.value_or(scene.path_of(fault.crossing.seg1));
    const PathIndex second = other_ring(scene, fault, first);
    if (fault.fault == MapFault::unclosed) return ring_text(scene, first);
    if (first == second) return places_in_one_ring(scene, fault.crossing);
    const PathOrigin& a = scene.paths()[first].origin;
    const PathOrigin& b = scene.paths()[second].origin;
    return a.place.feature == b.place.feature ? places_of_two_rings(scene, first, second)
                                              : places_of_two_features(a, b);
}

std::string fault_sentence(const Scene& scene, const Contact& contact) {
    if (contact.misplaced_ring) return misplaced_sentence(scene, contact, *contact.misplaced_ring);
    if (contact.collapsed_ring)
        return fmt::format("A ring has only one point, so it encloses nothing: {}.", fault_places(scene, contact));
    const auto& [seg1, seg2, relation] = contact.crossing;
    const bool shares = runs_along(relation);
    const std::string first = segment_place(scene, seg1), second = segment_place(scene, seg2);
    switch (contact.fault) {
        case MapFault::kink:
            return fmt::format(
                "The ring {} itself, at {} and {}.",
                shares                        ? "runs back over"
                : relation == Relation::cross ? "crosses"
                                              : "touches",
                first,
                scene.place_of(seg2).vertex != 0 ? fmt::format("vertex {}", scene.place_of(seg2).vertex) : second);
        case MapFault::rings:
            return fmt::format("Two rings of one feature {}: {} and {}.",
                               shares ? "share a stretch" : "pass through each other", first, second);
        case MapFault::intrusion:
            return fmt::format("The insides of two features overlap here: {} and {}.", first, second);
        case MapFault::unclosed:
            return fmt::format("The file does not end this ring at its start: {}.", fault_places(scene, contact));
        case MapFault::split:
            return fmt::format("Rings that touch cut the polygon's inside in two, here and elsewhere: {} and {}.",
                               first, second);
        default: return "";
    }
}

}  // namespace segstep
