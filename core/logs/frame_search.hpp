// The pairs that are due in one frame of a log, and which of them its rows leave untested. A pair is due if its
// segments or shapes meet and their paths' layers collide, so that the program should have compared it.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/logs/log_objects.hpp"
#include "segstep/search.hpp"

namespace segstep {

// A segment can belong to several paths. A pair of segments is due if it is due for any two of their owners, so the
// result does not depend on the order of the rows.
class FrameSearch {
public:
    FrameSearch(const Log& log, const LogObjects& objects, FrameIndex frame, const Settings& settings,
                const Progress* progress);

    [[nodiscard]] bool is_anything_due() const { return !due_.empty(); }
    void note_compared(SegmentIndex a, SegmentIndex b);
    void note_hit(SegmentIndex a, SegmentIndex b);
    std::vector<Crossing> untested() &&;  // in order

private:
    void add_shared_segments();
    void add_meetings_of_shapes(const Progress* progress);
    void add_standing(const Progress* progress);
    [[nodiscard]] std::optional<SegmentIndex> standing_number(SegmentIndex index) const;
    template <class Accept>
    [[nodiscard]] bool is_due_for_some_owners(const Crossing& pair, Accept accept) const;
    [[nodiscard]] bool is_a_target_of(const LogPath& path, SegmentIndex segment) const;
    [[nodiscard]] bool is_touch_that_need_not_count(const Crossing& pair, const Settings& settings) const;
    bool wants(const PathPart& part, SegmentIndex index, SegmentIndex other);

    const Log& log_;
    const LogObjects& objects_;
    FrameIndex frame_;
    const LogFrame& own_;
    Owners owners_;
    std::vector<Crossing> due_;  // a pair that was compared is marked by setting its relation to apart
    std::vector<std::pair<SegmentIndex, SegmentIndex>> hits_;
    std::map<std::pair<SegmentIndex, const PathPart*>, std::optional<Shape>> nearest_hits_;  // by segment and owner
};

}  // namespace segstep
