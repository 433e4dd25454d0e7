// Consecutive segments lie close together, so an index needs only one box for several of them.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "segstep/error.hpp"
#include "segstep/scene.hpp"
#include "segstep/search.hpp"

namespace segstep {

// From `begin` up to, but without, `end`.
struct SegmentRange {
    SegmentIndex begin = 0;
    SegmentIndex end = 0;
    [[nodiscard]] bool empty() const { return begin >= end; }
    [[nodiscard]] SegmentIndex size() const { return empty() ? 0 : end - begin; }
    [[nodiscard]] bool contains(SegmentIndex segment) const { return begin <= segment && segment < end; }
};

inline constexpr std::uint32_t max_chain = 8;

// Up to max_chain consecutive segments of one path.
struct Chain {
    SegmentIndex first = 0;
    PointIndex start = 0;  // of the first
    std::uint32_t count = 0;
};

inline Box box_of(const Chain& chain, std::span<const Point> points) {
    Box box;
    for (const Point point : points.subspan(chain.start, chain.count + 1)) box.add(point);
    return box;
}

// Chains that are arranged in space lie anywhere in memory, so it pays to ask for their points early.
inline void prefetch(const Chain& chain, std::span<const Point> points) {
    for (const std::uint32_t i : {0U, chain.count / 2, chain.count}) __builtin_prefetch(&points[chain.start + i]);
}

// The chains that cover `segments`, in the scene's order.
std::vector<Chain> chains_of(const Scene& scene, SegmentRange segments, const Progress* progress);

// Reorders chains so that those close in the list are close in the plane. A very long segment would stretch every box
// above it, so these become chains of their own and go first. Returns how many of them there are.
std::size_t arrange_in_space(std::vector<Chain>& chains, std::span<const Point> points, const Progress* progress);

// Receives what join_segments() finds. `done` is roughly the share of the search that is done.
using TakeCrossings = std::function<void(std::span<const Crossing> crossings, double done)>;

// Gives `take` every pair of the chains' segments that meets, some at a time and in no order, with seg1 < seg2.
// Two segments that share an element of `points` are given only if they overlap. `take` may be called on other threads,
// but never twice at once.
void join_segments(std::span<const Point> points, std::vector<Chain> chains, const TakeCrossings& take,
                   const Progress* progress);

}  // namespace segstep
