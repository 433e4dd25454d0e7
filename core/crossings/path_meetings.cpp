#include "core/crossings/path_meetings.hpp"

#include <algorithm>
#include <utility>

#include "core/index/join.hpp"

namespace segstep {
namespace {

// A frame's paths, joined up again from its segments, which are stored either way round.
struct FramePaths {
    std::vector<Point> points;
    std::vector<Chain> chains;
    std::vector<SegmentIndex> in_frame;  // the frame's number for each segment of the chains

    explicit FramePaths(const LogFrame& frame) {
        std::vector<bool> added(frame.segments.size());
        for (const LogPath& path : frame.paths) {
            for (std::size_t i = 0; i < path.segments.size(); ++i) {
                const SegmentIndex index = path.segments[i];
                if (added[index]) continue;
                add(frame.segments[index], i > 0 && in_frame.back() == path.segments[i - 1]);
                in_frame.push_back(index);
                added[index] = true;
            }
        }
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
            const auto [low, high] = std::minmax(paths.in_frame[crossing.seg1], paths.in_frame[crossing.seg2]);
            pairs.push_back({low, high, crossing.relation});
        }
    };
    join_segments(paths.points, std::move(paths.chains), take, progress);
    return pairs;
}

}  // namespace segstep
