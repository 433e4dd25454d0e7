// Whether the insides of two areas overlap at a place where their borders meet.
#pragma once

#include <array>
#include <optional>

#include "core/crossings/ring_index.hpp"
#include "segstep/search.hpp"

namespace segstep {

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

}  // namespace segstep
