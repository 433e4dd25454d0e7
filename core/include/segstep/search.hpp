// Finding things: the steps that matter in a trace, and the pairs that meet in a scene.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "segstep/error.hpp"
#include "segstep/trace.hpp"

namespace segstep {

enum class Direction : std::uint8_t { forward, backward };

// A step that is a hit, or wrong, or both.
struct Finding {
    StepIndex step = 0;
    bool hit = false;
    Verdict verdict = Verdict::right;
    bool operator==(const Finding&) const = default;
};

// Calls `visit`, on this thread and in order, for each finding in `range`, until it returns false. The result is what
// looking at every step would give. The fraction reported to `progress` is the share of `range` that is done.
void for_each_finding(const Trace& trace, StepRange range, Direction direction,
                      const std::function<bool(const Finding&)>& visit, Progress* progress = nullptr);

// Whether for_each_finding can skip pairs that are far apart. If not, its time follows the steps.
bool is_indexed(const Trace& trace);

struct Counts {
    std::uint64_t paths = 0;
    std::uint64_t segments = 0;
    std::uint64_t steps = 0;
    std::uint64_t hits = 0;
    std::uint64_t loops = 0;
    std::uint64_t missed = 0;
    std::uint64_t phantom = 0;
    std::uint64_t untested = 0;
    std::uint64_t crashed = 0;
    std::uint64_t invalid = 0;
    bool operator==(const Counts&) const = default;
};

Counts check(const Trace& trace, Progress* progress = nullptr);

struct Crossing {
    SegmentIndex seg1 = 0;  // less than seg2, unless two paths of a log lie on one segment
    SegmentIndex seg2 = 0;
    Relation relation = Relation::cross;
    bool operator==(const Crossing&) const = default;
};

enum class Among : std::uint8_t { all_paths, same_path };

// Every pair that meets, exactly, ordered by seg1 and then seg2. Neighbours appear only as spikes.
std::vector<Crossing> find_crossings(const Scene& scene, Among among = Among::all_paths, Progress* progress = nullptr);
std::uint64_t count_crossings(const Scene& scene, Among among = Among::all_paths, Progress* progress = nullptr);

// Two segments or shapes of a frame that were due to be compared in that frame, and meet, and never were.
struct Untested {
    FrameIndex frame = 0;
    Crossing crossing;
    bool operator==(const Untested&) const = default;
};

// Ordered by frame. The numbers are for Log::segment() and Log::shape(). Touches are due only if `touch` is a hit, or
// where a shape has an area, the settings' `touch_of_areas`.
std::vector<Untested> find_all_untested(const Log& log, Touch touch, Progress* progress = nullptr);
std::vector<Untested> find_all_untested(const Log& log, const Settings& settings, Progress* progress = nullptr);

// The same with touches, but only those whose numbers are both in LogFrame::segments.
std::vector<Untested> find_untested(const Log& log, Progress* progress = nullptr);

}  // namespace segstep
