#include "core/search/sieve.hpp"

#include <array>
#include <bit>

#include "core/search/radix_sort.hpp"
#include "core/search/reach.hpp"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/search/sieve.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace segstep::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr SegmentIndex tile_size = 256;

// Consecutive segments as columns, few enough to stay in the fastest cache.
template <class T>
struct alignas(64) Tile {
    std::array<T, tile_size> x, y, dx, dy;
    std::array<T, tile_size> min_x, min_y, max_x, max_y;
};

// Narrowing keeps order, so reaches that meet as doubles also meet as floats.
template <class T>
struct Row {
    T x, y, dx, dy;
    T min_x, min_y, max_x, max_y;

    Row(const Segment& segment, const Box& reach)
        : x(static_cast<T>(segment.start.x)),
          y(static_cast<T>(segment.start.y)),
          dx(static_cast<T>(segment.end.x) - x),
          dy(static_cast<T>(segment.end.y) - y),
          min_x(static_cast<T>(reach.min.x)),
          min_y(static_cast<T>(reach.min.y)),
          max_x(static_cast<T>(reach.max.x)),
          max_y(static_cast<T>(reach.max.y)) {}
};

template <class T>
HWY_INLINE Row<T> row_of(const Scene& scene, const Settings& settings, SegmentIndex index) {
    const Segment segment = scene.segment(index);
    return {segment, reach_of(segment, settings)};
}

template <class T>
void fill(Tile<T>& tile, const Scene& scene, const Settings& settings, SegmentRange segments) {
    for (SegmentIndex i = 0; i < segments.size(); ++i) {
        const Row<T> row = row_of<T>(scene, settings, segments.begin + i);
        tile.x[i] = row.x;
        tile.y[i] = row.y;
        tile.dx[i] = row.dx;
        tile.dy[i] = row.dy;
        tile.min_x[i] = row.min_x;
        tile.min_y[i] = row.min_y;
        tile.max_x[i] = row.max_x;
        tile.max_y[i] = row.max_y;
    }
}

// Writes the places in [from, to) of the tile that pass, and a few around that range, and returns how many.
//
// The cross products are those of `parametric`, bit for bit. A quotient of two floating-point numbers rounds to at most
// 1 only if it is at most 1, so a hit needs |q x s| <= |d| and |q x r| <= |d|, and no division is needed to say so.
template <bool parametric, class T>
std::size_t pass(const Tile<T>& tile, std::size_t from, std::size_t to, const Row<T>& head,
                 std::uint16_t* HWY_RESTRICT places) {
    const hn::CappedTag<T, 16> d;
    const auto u1 = Set(d, head.x), v1 = Set(d, head.y), sx = Set(d, head.dx), sy = Set(d, head.dy);
    const auto min_x = Set(d, head.min_x), min_y = Set(d, head.min_y);
    const auto max_x = Set(d, head.max_x), max_y = Set(d, head.max_y);
    std::size_t count = 0;
    for (std::size_t i = from - from % Lanes(d); i < to; i += Lanes(d)) {
        auto passes = And(And(Le(Load(d, &tile.min_x[i]), max_x), Le(min_x, Load(d, &tile.max_x[i]))),
                          And(Le(Load(d, &tile.min_y[i]), max_y), Le(min_y, Load(d, &tile.max_y[i]))));
        if constexpr (parametric) {
            const auto rx = Load(d, &tile.dx[i]), ry = Load(d, &tile.dy[i]);
            const auto qx = Sub(u1, Load(d, &tile.x[i])), qy = Sub(v1, Load(d, &tile.y[i]));
            const auto divisor = Abs(Sub(Mul(rx, sy), Mul(ry, sx)));
            const auto for_t = Abs(Sub(Mul(qx, sy), Mul(qy, sx))), for_u = Abs(Sub(Mul(qx, ry), Mul(qy, rx)));
            // Max may drop a NaN, which only lets a step through. A zero divisor gives no hit.
            passes = Or(passes, And(Le(Max(for_t, for_u), divisor), Gt(divisor, Zero(d))));
        }
        if (HWY_LIKELY(AllFalse(d, passes))) continue;
        std::array<std::uint8_t, 8> bytes{};
        StoreMaskBits(d, passes, bytes.data());
        for (unsigned lanes = bytes[0] | bytes[1] << 8; lanes != 0; lanes &= lanes - 1) {
            places[count++] = static_cast<std::uint16_t>(i + std::countr_zero(lanes));
        }
    }
    return count;
}

template <class T>
void sieve_in(const Scene& scene, const Settings& settings, std::span<const Sweep> sweeps,
              std::vector<Candidate>& found, const Progress* progress) {
    std::vector<Row<T>> heads;
    heads.reserve(sweeps.size());
    for (const Sweep& sweep : sweeps) heads.push_back(row_of<T>(scene, settings, sweep.head));

    Tile<T> tile{};
    std::array<std::uint16_t, tile_size> places{};
    const auto pass_tile = hits_within_reach(settings.method) ? pass<false, T> : pass<true, T>;
    const SegmentRange all = older_of(sweeps);
    for (SegmentIndex first = all.begin; first < all.end; first += tile_size) {
        stop_if_cancelled(progress);
        const SegmentIndex end = std::min(all.end, first + tile_size);
        fill(tile, scene, settings, {first, end});
        for (std::size_t s = 0; s < sweeps.size(); ++s) {
            const Sweep& sweep = sweeps[s];
            const SegmentRange part{std::max(first, sweep.older.begin), std::min(end, sweep.older.end)};
            if (part.empty()) continue;
            const std::size_t count = pass_tile(tile, part.begin - first, part.end - first, heads[s], places.data());
            for (const std::uint16_t place : std::span(places).first(count)) {
                if (part.contains(first + place))
                    found.push_back({sweep.step_of(first + place), first + place, sweep.head});
            }
        }
    }
}

void sieve_tiles(const Scene& scene, const Settings& settings, std::span<const Sweep> sweeps,
                 std::vector<Candidate>& found, const Progress* progress) {
    (settings.precision == Precision::f32 ? sieve_in<float> : sieve_in<double>)(scene, settings, sweeps, found,
                                                                                progress);
}

}  // namespace
}  // namespace segstep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace segstep {

HWY_EXPORT(sieve_tiles);

void sieve(const Scene& scene, const Settings& settings, std::span<const Sweep> sweeps, std::vector<Candidate>& found,
           const Progress* progress) {
    const std::size_t before = found.size();
    HWY_DYNAMIC_DISPATCH(sieve_tiles)(scene, settings, sweeps, found, progress);
    radix_sort(std::span(found).subspan(before), [](const Candidate& each) { return each.step; }, progress);
}

}  // namespace segstep
#endif
