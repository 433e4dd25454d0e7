// Finds the steps whose segments are within reach of each other, without looking at the rest.
#pragma once

#include <span>
#include <vector>

#include "core/index/batch.hpp"
#include "core/index/box_tree.hpp"

namespace segstep {

// A trail asks about a stretch of its own path, so its chains stay in the scene's order. In pairs mode a head asks
// about everything before it, and paths may come in any order, so each addition is arranged in space.
class ReachIndex {
public:
    ReachIndex(const Scene& scene, const Settings& settings) : scene_(&scene), settings_(settings) {}

    // Takes in the scene's segments up to `count`, at a cost that follows the addition.
    void extend(SegmentIndex count, const Progress* progress);

    // Appends the candidates among `batches`, in order. No batch may be empty.
    void collect(std::span<const Batch> batches, std::vector<Candidate>& found, const Progress* progress) const;

private:
    struct Nearby {
        Box reach;
        SegmentIndex segment = 0;
    };
    void find_nearby(const Box& box, SegmentRange among, std::vector<Nearby>& nearby, const Progress* progress) const;

    const Scene* scene_;
    Settings settings_;
    BoxTree tree_;
    SegmentIndex size_ = 0;
};

}  // namespace segstep
