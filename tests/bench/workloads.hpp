// The benchmark's scenes. All are synthetic and seeded, with a point every 8 ms.
#pragma once

#include <memory>

#include "segstep/scene.hpp"

namespace segstep::bench {

inline constexpr SegmentIndex million = 1'000'000;

// Like a mouse: its heading and speed drift. A million segments cross about 300,000 times.
std::shared_ptr<Scene> walk(SegmentIndex segments);

std::shared_ptr<Scene> pixel_walk(SegmentIndex segments);        // the same, rounded to whole pixels
std::shared_ptr<Scene> clusters(SegmentIndex segments);          // 100 walks, each a billionth of the scene across
std::shared_ptr<Scene> spiral(SegmentIndex segments);            // turns about a segment's length apart
std::shared_ptr<Scene> long_among_short(SegmentIndex segments);  // a walk that jumps once in 5,000 segments
std::shared_ptr<Scene> loose_segments(SegmentIndex segments);    // each its own path, in no order

}  // namespace segstep::bench
