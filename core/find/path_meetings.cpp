#include "core/find/path_meetings.hpp"

#include <algorithm>
#include <utility>

#include "core/index/join.hpp"

namespace segstep {
namespace {

using SegmentPair = std::pair<SegmentIndex, SegmentIndex>;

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

}  // namespace

std::vector<Crossing> path_meetings(const LogFrame& frame, const Progress* progress) {
    if (frame.paths.empty() || (frame.paths.size() == 1 && frame.paths[0].segments.size() < 3)) return {};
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
    return pairs;
}

}  // namespace segstep
