// What is wrong with a map's polygons. A border that neighbours share is no fault, and lines have none.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <set>

#include "core/crossings/contacts.hpp"
#include "core/crossings/ring_index.hpp"

namespace segstep {

// Whether two rings that touch pass through each other there.
bool pass_through(const Scene& scene, const Crossing& touch);

// Of the touches between the rings of one part, as pairs of segments, those that close off a piece of its inside.
// There are none if its rings cross, or touch from the wrong side, since it then has no inside to speak of.
std::set<std::pair<SegmentIndex, SegmentIndex>> splitting_touches(const Scene& scene, const RingIndex& index,
                                                                  RingRange part, const Progress* progress);

// Tells whether the insides of two areas overlap at a place where their borders meet.
// The scene and the index must outlive this.
class Overlaps {
public:
    Overlaps(const Scene& scene, const RingIndex& index) : scene_(scene), index_(index) {}
    bool are_at(const Crossing& contact);

private:
    struct KeptFan {
        std::optional<PathIndex> area;
        Fan fan;
    };
    [[nodiscard]] RingRange area_of(SegmentIndex segment) const { return index_.area_of(scene_.path_of(segment)); }
    const Fan& fan_at(Point centre, RingRange area, std::array<KeptFan, 2>& kept) const;
    bool are_around(const Crossing& contact, Point centre, std::optional<Point> along);
    bool are_at_crossing(const Crossing& contact, const Pair& pair);

    const Scene& scene_;
    const RingIndex& index_;
    std::array<std::array<KeptFan, 2>, 2> kept_;
};

// Exact. Inside is by the even-odd rule, so it does not matter which way a ring runs. The scene must outlive this.
class FaultJudge {
public:
    FaultJudge(const Scene& scene, const Progress* progress) : scene_(scene), progress_(progress) {}

    MapFault fault_of(const Crossing& crossing);

    // The rings that lie wholly in the wrong place, until `visit` returns false. Call it after fault_of() has seen
    // every crossing, since a ring that crosses another is neither in it nor outside it.
    bool for_each_misplaced_ring(const std::function<bool(const Contact&)>& visit);

private:
    const RingIndex& index();  // made when first needed
    MapFault fault_within_area(const Crossing& crossing, PathIndex first, PathIndex second);
    [[nodiscard]] std::vector<Contact> misplacements_of_hole(PathIndex hole) const;
    [[nodiscard]] std::vector<Contact> misplacements_of_shell(PathIndex shell) const;

    const Scene& scene_;
    const Progress* progress_;
    std::unique_ptr<RingIndex> index_;
    std::optional<Overlaps> overlaps_;
    std::set<PathIndex> parts_searched_;  // for splits, by their first rings
    std::set<std::pair<SegmentIndex, SegmentIndex>> splits_;
    // Each ring that has a faulty contact, with the first ring of what it meets: a part of its own area, or another
    // area.
    std::set<std::pair<PathIndex, PathIndex>> crossed_rings_;
};

}  // namespace segstep
