#include "core/crossings/contact.hpp"

#include <fmt/format.h>

#include <array>

#include "core/model/place_text.hpp"

namespace segstep {
namespace {

std::string misplaced_sentence(const Scene& scene, const Contact& contact, PathIndex ring) {
    const PathIndex first = scene.path_of(contact.crossing.seg1), second = scene.path_of(contact.crossing.seg2);
    const std::string inner = ring_text(scene, ring), outer = ring_text(scene, first == ring ? second : first);
    if (contact.fault == MapFault::stray_hole)
        return fmt::format("A hole lies outside its shell: {} is not within {}.", inner, outer);
    const std::string_view what = contact.fault == MapFault::nested_hole    ? "A hole lies in another hole"
                                  : contact.fault == MapFault::nested_shell ? "One part of a feature lies in another"
                                                                            : "The insides of two features overlap";
    return fmt::format("{}: {} is within {}.", what, inner, outer);
}

}  // namespace

std::span<const std::string_view> names(MapFault) {
    static constexpr std::array<std::string_view, 10> words{
        "",      "kink",       "rings",       "intrusion",    "unclosed",
        "split", "stray-hole", "nested-hole", "nested-shell", "collapsed"};
    return words;
}

ContactSide side_of(const Scene& scene, const Contact& contact, int which) {
    if (contact.collapsed_ring) {
        const PathOrigin& origin = scene.collapsed_rings()[*contact.collapsed_ring].origin;
        return {std::nullopt, origin, origin.place};
    }
    const SegmentIndex segment = which == 1 ? contact.crossing.seg1 : contact.crossing.seg2;
    return {segment, scene.paths()[scene.path_of(segment)].origin, scene.place_of(segment)};
}

Point point_of(const Scene& scene, const Crossing& crossing) {
    return common_point({scene.segment(crossing.seg1), scene.segment(crossing.seg2)}).value_or(Point{});
}

Point point_of(const Scene& scene, const Contact& contact) {
    if (contact.collapsed_ring) return scene.collapsed_rings()[*contact.collapsed_ring].point;
    return contact.misplaced_ring ? scene.points_of(*contact.misplaced_ring).front()
                                  : point_of(scene, contact.crossing);
}

std::string fault_sentence(const Scene& scene, const Contact& contact) {
    if (contact.misplaced_ring) return misplaced_sentence(scene, contact, *contact.misplaced_ring);
    if (contact.collapsed_ring) {
        const ContactSide ring = side_of(scene, contact, 1);
        return fmt::format("A ring has only one point, so it encloses nothing: {}.",
                           place_text(ring.origin, ring.place));
    }
    const auto& [seg1, seg2, relation] = contact.crossing;
    const bool shares = relation == Relation::overlap || relation == Relation::spike;
    const auto where = [&](SegmentIndex segment) {
        const std::string place = place_text(scene, segment);
        return place.empty() ? fmt::format("segment {}", segment + 1) : place;
    };
    const std::string first = where(seg1), second = where(seg2);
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
            return fmt::format("The file does not end this ring at its start: {}.",
                               ring_text(scene, scene.path_of(seg1)));
        case MapFault::split:
            return fmt::format("Rings that touch cut the polygon's inside in two, here and elsewhere: {} and {}.",
                               first, second);
        default: return "";
    }
}

}  // namespace segstep
