// The pairs that a logged program should have compared and did not.
#pragma once

#include <map>
#include <vector>

#include "core/logs/log_objects.hpp"
#include "segstep/search.hpp"

namespace segstep {

// Keeps up with one log as it grows, and searches again only the frames that have changed. After a cancelled call the
// next goes on from there.
class UntestedFinder {
public:
    explicit UntestedFinder(const Settings& settings) : settings_(settings) {}

    std::vector<Untested> find(const Log& log, const LogObjects& objects, Progress* progress);
    [[nodiscard]] std::uint64_t frames_searched() const { return frames_searched_; }

private:
    void note_additions(const Log& log);
    void make_due(FrameIndex frame);

    Settings settings_;
    std::size_t paths_seen_ = 0, standing_seen_ = 0, skipped_seen_ = 0, set_aside_seen_ = 0;
    std::vector<std::uint32_t> last_row_, row_before_;  // each frame's rows as a linked list, counted from 1
    struct NoStep {
        SegmentIndex seg1, seg2;
        bool hit;
    };
    std::multimap<FrameIndex, NoStep> no_steps_;  // the pairs that were skipped, and the rows that were set aside
    std::vector<FrameIndex> due_;
    std::vector<bool> is_due_;
    std::map<FrameIndex, std::vector<Crossing>> found_;
    std::uint64_t frames_searched_ = 0;
};

}  // namespace segstep
