#include "core/index/crossing_pile.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>

#include "core/index/crew.hpp"
#include "core/index/radix_sort.hpp"

namespace segstep {
namespace {

void sort_bin(std::span<const Crossing> bin, std::span<Crossing> sorted, const Progress* progress) {
    stop_if_cancelled(progress);
    constexpr SegmentIndex places = CrossingPile::segments_per_bin;
    if (bin.size() < places / 16) {  // too few to pay for the counting
        std::ranges::copy(bin, sorted.begin());
        std::ranges::sort(sorted, {}, [](const Crossing& each) { return std::uint64_t{each.seg1} << 32 | each.seg2; });
        return;
    }
    std::array<std::size_t, places> next{};
    for (const Crossing& each : bin) ++next[each.seg1 % places];
    std::exclusive_scan(next.begin(), next.end(), next.begin(), std::size_t{0});
    for (const Crossing& each : bin) sorted[next[each.seg1 % places]++] = each;
    for_each_tie(sorted, &Crossing::seg1, [&](std::span<Crossing> tie) {
        radix_sort(tie, [](const Crossing& each) { return each.seg2; }, progress);
    });
}

}  // namespace

std::vector<Crossing> CrossingPile::sorted(const Progress* progress) && {
    std::vector<Crossing> all(size_);
    const std::vector<std::vector<Crossing>> bins = std::move(bins_);
    walk_as_crew(crew_for(size_ / 8), [&](Claims claims) {
        std::span<Crossing> rest = all;
        for (const std::vector<Crossing>& bin : bins) {
            if (claims.take_next()) sort_bin(bin, rest.first(bin.size()), progress);
            rest = rest.subspan(bin.size());
        }
    });
    return all;
}

}  // namespace segstep
