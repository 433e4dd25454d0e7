// The pairs that a logged program should have compared and did not.
#include <algorithm>
#include <utility>

#include "core/index/join.hpp"
#include "core/system/cancellation.hpp"
#include "segstep/search.hpp"

namespace segstep {
namespace {

using SegmentPair = std::pair<SegmentIndex, SegmentIndex>;

SegmentPair segments_of(const Crossing& crossing) {
    return {crossing.seg1, crossing.seg2};
}

// A frame's paths, joined up again from its segments, which are stored either way round.
struct FramePaths {
    std::vector<Point> points;
    std::vector<Chain> chains;
    std::vector<SegmentIndex> in_frame;  // the frame's number for each segment of the chains
    std::vector<SegmentPair> neighbours;

    explicit FramePaths(const LogFrame& frame) {
        std::vector<bool> added(frame.segments.size());
        for (const LogPath& path : frame.paths) {
            for (std::size_t i = 0; i < path.segments.size(); ++i) {
                const SegmentIndex index = path.segments[i];
                if (i > 0 || path.ring) {
                    neighbours.emplace_back(std::minmax(index, i > 0 ? path.segments[i - 1] : path.segments.back()));
                }
                if (added[index]) continue;
                add(frame.segments[index], i > 0 && in_frame.back() == path.segments[i - 1]);
                in_frame.push_back(index);
                added[index] = true;
            }
        }
        std::ranges::sort(neighbours);
    }

    void add(Segment segment, bool follows_its_neighbour) {
        if (follows_its_neighbour && segment.end == points.back()) std::swap(segment.start, segment.end);
        const bool joined = follows_its_neighbour && segment.start == points.back();
        if (!joined) points.push_back(segment.start);
        if (!joined || chains.back().count == max_chain) {
            chains.push_back(
                {static_cast<SegmentIndex>(in_frame.size()), static_cast<PointIndex>(points.size() - 1), 0});
        }
        points.push_back(segment.end);
        ++chains.back().count;
    }
};

// In order.
std::vector<Crossing> pairs_to_test(const LogFrame& frame, const Progress* progress) {
    FramePaths paths(frame);
    std::vector<Crossing> pairs;
    const auto take = [&](std::span<const Crossing> crossings, double /*done*/) {
        for (const Crossing& crossing : crossings) {
            const SegmentPair pair = std::minmax(paths.in_frame[crossing.seg1], paths.in_frame[crossing.seg2]);
            if (!std::ranges::binary_search(paths.neighbours, pair))
                pairs.push_back({pair.first, pair.second, crossing.relation});
        }
    };
    join_segments(paths.points, std::move(paths.chains), take, progress);
    sort_by_segments(pairs, progress);
    return pairs;
}

}  // namespace

std::vector<Untested> find_untested(const Log& log, Progress* progress) {
    std::vector<std::vector<Crossing>> to_test(log.frames.size());
    for (std::size_t frame = 0; frame < log.frames.size(); ++frame) {
        report(progress, static_cast<double>(frame) / static_cast<double>(log.frames.size()));
        if (!log.frames[frame].paths.empty()) to_test[frame] = pairs_to_test(log.frames[frame], progress);
    }
    // A pair that was compared is struck out by calling it apart.
    for (const LogRow& row : log.rows) {
        stop_if_cancelled(progress);
        std::vector<Crossing>& pairs = to_test[row.frame];
        const SegmentPair compared = std::minmax(row.seg1, row.seg2);
        const auto found = std::ranges::lower_bound(pairs, compared, {}, segments_of);
        if (found != pairs.end() && segments_of(*found) == compared) found->relation = Relation::apart;
    }
    std::vector<Untested> untested;
    for (FrameIndex frame = 0; frame < to_test.size(); ++frame) {
        for (const Crossing& pair : to_test[frame]) {
            if (pair.relation != Relation::apart) untested.push_back({frame, pair});
        }
    }
    return untested;
}

}  // namespace segstep
