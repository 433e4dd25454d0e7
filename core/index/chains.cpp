#include "core/index/chains.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <mutex>

#include "core/index/radix_sort.hpp"
#include "core/index/shared_walk.hpp"
#include "core/system/cancellation.hpp"

namespace segstep {
namespace {

// Where the Hilbert curve enters each of 16 by 16 cells, for each of its four orientations: the cell's rank, times
// four, plus the orientation inside it. An orientation's low bit swaps the axes, and its high bit mirrors both.
constexpr auto hilbert_steps = [] {
    std::array<std::uint16_t, 1024> steps{};
    for (unsigned entry = 0; entry < steps.size(); ++entry) {
        unsigned orientation = entry >> 8, rank = 0;
        for (int bit = 3; bit >= 0; --bit) {
            unsigned x = ((entry >> (4 + bit)) ^ (orientation >> 1)) & 1;
            unsigned y = ((entry >> bit) ^ (orientation >> 1)) & 1;
            if ((orientation & 1) != 0) std::swap(x, y);
            rank = rank * 4 + ((3 * x) ^ y);
            if (y == 0) orientation ^= 1 + 2 * x;
        }
        steps[entry] = static_cast<std::uint16_t>(rank * 4 + orientation);
    }
    return steps;
}();

constexpr unsigned hilbert_cells = 4096;  // along each side: three steps of 16

// How far along the curve a cell lies.
std::uint32_t hilbert_rank(unsigned x, unsigned y) {
    unsigned orientation = 0, rank = 0;
    for (int shift = 8; shift >= 0; shift -= 4) {
        const unsigned step = hilbert_steps[orientation << 8 | (x >> shift & 15) << 4 | (y >> shift & 15)];
        rank = rank << 8 | step >> 2;
        orientation = step & 3;
    }
    return rank;
}

struct RankedChain {
    Chain chain;
    std::uint32_t rank = 0;
};

// The middle between the chain's ends, at half scale so that no difference overflows.
Point middle_of(const Chain& chain, std::span<const Point> points) {
    const Point a = points[chain.start], b = points[chain.start + chain.count];
    return {a.x / 4 + b.x / 4, a.y / 4 + b.y / 4};
}

Box bounds_of(std::span<const RankedChain> chains, std::span<const Point> points) {
    Box bounds;
    std::mutex adding;
    for_each_chunk(chains.size(), [&](std::size_t from, std::size_t to) {
        Box part;
        for (const RankedChain& each : chains.subspan(from, to - from)) part.add(middle_of(each.chain, points));
        const std::scoped_lock lock(adding);
        bounds.add(part);
    });
    return bounds;
}

// Chains that share a cell are sorted again on a grid of their own, so tight clusters and far outliers do no harm.
void sort_along_curve(std::span<RankedChain> chains, std::span<const Point> points, const Progress* progress) {
    if (chains.size() <= 8) return;
    const Box bounds = bounds_of(chains, points);
    const double side = std::max(bounds.max.x - bounds.min.x, bounds.max.y - bounds.min.y);
    if (side == 0) return;
    const auto cell = [side](double offset) { return static_cast<unsigned>(offset / side * (hilbert_cells - 1)); };
    for_each_chunk(chains.size(), [&](std::size_t from, std::size_t to) {
        stop_if_cancelled(progress);
        for (RankedChain& each : chains.subspan(from, to - from)) {
            const Point middle = middle_of(each.chain, points);
            each.rank = hilbert_rank(cell(middle.x - bounds.min.x), cell(middle.y - bounds.min.y));
        }
    });
    radix_sort(chains, [](const RankedChain& each) { return each.rank; }, progress);
    for_each_equal_run(chains, &RankedChain::rank,
                       [&](std::span<RankedChain> in_one_cell) { sort_along_curve(in_one_cell, points, progress); });
}

double extent(std::span<const Point> points, PointIndex start) {
    const Point a = points[start], b = points[start + 1];
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

// A length far above that of most segments: 32 times the upper quartile of a sample of up to 64.
double unusual_extent(std::span<const Chain> chains, std::span<const Point> points) {
    std::vector<double> sample;
    for (std::size_t i = 0; i < chains.size(); i += chains.size() / 64 + 1) {
        sample.push_back(extent(points, chains[i].start + static_cast<PointIndex>(sample.size() % chains[i].count)));
    }
    const auto upper_quartile = sample.begin() + static_cast<std::ptrdiff_t>(sample.size() * 3 / 4);
    std::ranges::nth_element(sample, upper_quartile);
    return 32 * *upper_quartile;
}

// For each chain, a bit for each of its segments that measures more than `limit`.
std::vector<std::uint8_t> mark_long_segments(std::span<const Chain> chains, std::span<const Point> points, double limit,
                                             const Progress* progress) {
    static_assert(max_chain <= 8);
    std::vector<std::uint8_t> marks(chains.size());
    for_each_chunk(chains.size(), [&](std::size_t from, std::size_t to) {
        stop_if_cancelled(progress);
        for (std::size_t c = from; c < to; ++c) {
            unsigned bits = 0;
            for (std::uint32_t i = 0; i < chains[c].count; ++i)
                bits |= static_cast<unsigned>(extent(points, chains[c].start + i) > limit) << i;
            marks[c] = static_cast<std::uint8_t>(bits);
        }
    });
    return marks;
}

}  // namespace

std::vector<Chain> chains_of(const Scene& scene, SegmentRange segments, const Progress* progress) {
    std::vector<Chain> chains;
    if (segments.empty()) return chains;
    chains.reserve(segments.size() / max_chain + scene.path_of(segments.end - 1) - scene.path_of(segments.begin) + 1);
    for (SegmentIndex first = segments.begin; first < segments.end; first += chains.back().count) {
        stop_if_cancelled(progress);
        const PathIndex path = scene.path_of(first);
        std::uint32_t count = std::min(max_chain, segments.end - first);
        if (scene.path_of(first + count - 1) != path) {  // the paths themselves are too large to read through
            for (count = 1; scene.path_of(first + count) == path;) ++count;
        }
        chains.push_back({first, first + path, count});
    }
    return chains;
}

std::size_t arrange_in_space(std::vector<Chain>& chains, std::span<const Point> points, const Progress* progress) {
    if (chains.size() <= 64) return 0;  // too few for their order to matter
    const auto marks = mark_long_segments(chains, points, unusual_extent(chains, points), progress);
    std::vector<RankedChain> long_ones, others;
    others.reserve(chains.size() + chains.size() / 8);
    for (std::size_t c = 0; c < chains.size(); ++c) {
        const auto place = [&, chain = chains[c]](std::vector<RankedChain>& list, std::uint32_t from,
                                                  std::uint32_t to) {
            if (from < to) list.push_back({{chain.first + from, chain.start + from, to - from}});
        };
        std::uint32_t placed = 0;
        for (unsigned bits = marks[c]; bits != 0; bits &= bits - 1) {
            const auto i = static_cast<std::uint32_t>(std::countr_zero(bits));
            place(others, placed, i);
            place(long_ones, i, i + 1);
            placed = i + 1;
        }
        place(others, placed, chains[c].count);
    }
    chains.clear();
    for (std::vector<RankedChain>* list : {&long_ones, &others}) {
        sort_along_curve(*list, points, progress);
        for (const RankedChain& each : *list) chains.push_back(each.chain);
    }
    return long_ones.size();
}

}  // namespace segstep
