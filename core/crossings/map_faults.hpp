// What is wrong with a map's polygons. A border that neighbours share is no fault, and lines have none.
#pragma once

#include <functional>
#include <memory>
#include <set>

#include "core/crossings/contact.hpp"

namespace segstep {

class Overlaps;
class RingIndex;

// Exact. Inside is by the even-odd rule, so it does not matter which way a ring runs. The scene must outlive this.
class FaultJudge {
public:
    explicit FaultJudge(const Scene& scene, const Progress* progress = nullptr);
    ~FaultJudge();
    FaultJudge(const FaultJudge&) = delete;
    FaultJudge& operator=(const FaultJudge&) = delete;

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
    std::unique_ptr<Overlaps> overlaps_;
    std::set<PathIndex> parts_searched_;  // for splits, by their first rings
    std::set<std::pair<SegmentIndex, SegmentIndex>> splits_;
    // A ring, and the first ring of a part of its own area or of another area, where a contact of the two is a fault.
    std::set<std::pair<PathIndex, PathIndex>> entangled_;
};

}  // namespace segstep
