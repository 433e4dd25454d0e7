// The polygon that a hit on a trail encloses.
#pragma once

#include <vector>

#include "core/judge/run.hpp"
#include "segstep/trace.hpp"

namespace segstep {

// The loop that a hit of `head` on `older` would close. Its step is left to the caller.
Loop loop_between(const Scene& scene, const Settings& settings, SegmentIndex older, SegmentIndex head);
Loop loop_at(const Scene& scene, Precision precision, SegmentIndex older, SegmentIndex head, const Evaluation& hit);

// On a trail, the run of a hit goes on: it cuts the excess, and closes the loop.
void add_closing_lines(Run& run, const Loop& loop);

std::vector<Point> polygon_of(const Scene& scene, Precision precision, const Loop& loop);

// Measuring each loop of one head anew would cost its length every time. This keeps a running sum instead, which rounds
// differently, so it only rules loops out.
class LoopSizer {
public:
    LoopSizer(const Scene& scene, const Settings& settings, SegmentIndex head);
    bool is_surely_too_small(SegmentIndex older);  // for min_area; ask newest first

private:
    const Scene& scene_;
    const Settings& settings_;
    SegmentIndex head_;
    PointIndex oldest_;
    Point origin_;
    Point oldest_vertex_;  // from the origin
    double twice_ = 0;
    double reach_ = 0;
};

}  // namespace segstep
