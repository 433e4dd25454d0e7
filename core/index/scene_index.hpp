// Finds the segments near a place.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "segstep/error.hpp"
#include "segstep/scene.hpp"

namespace segstep {

class BoxTree;

// A spatial index of the segments that a scene holds when the index is made. It keeps no reference to the scene.
class SceneIndex {
public:
    explicit SceneIndex(const Scene& scene, Progress* progress = nullptr);

    [[nodiscard]] SegmentIndex size() const { return size_; }

    // Appends the segments whose boxes meet `box`, and perhaps a few near them, in no order. Gives up and returns
    // false once there are more than `limit`.
    bool collect(const Box& box, std::size_t limit, std::vector<SegmentIndex>& found) const;

private:
    std::shared_ptr<const BoxTree> tree_;
    SegmentIndex size_;
};

}  // namespace segstep
