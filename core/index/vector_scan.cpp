// The vector scan, which batch.hpp declares.
#include <array>
#include <type_traits>

#include "core/index/batch.hpp"
#include "core/index/radix_sort.hpp"
#include "core/index/reach.hpp"

// Highway compiles this file once for each instruction set. The compiler vectorises the loop itself, so a vector form
// is plain C++, and stands in its method's file.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/index/vector_scan.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace segstep::HWY_NAMESPACE {
namespace {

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

// What stands in for a vector form: a method with a reach needs none, and one with neither may hit anywhere.
template <bool anywhere>
struct NoVectorForm {
    static bool may_hit(const auto&, const auto&) { return anywhere; }
};

// Writes the places in [from, to) of the tile that pass, and a few around that range, and returns how many.
template <class Form, class T>
HWY_FLATTEN std::size_t pass(const Tile<T>& tile, std::size_t from, std::size_t to, const Row<T>& row,
                             std::uint16_t* HWY_RESTRICT places) {
    using Flag = std::conditional_t<sizeof(T) == 8, std::uint64_t, std::uint32_t>;  // as wide as a lane
    constexpr std::size_t group = 64;
    const Row<T> head = row;
    std::size_t count = 0;
    for (std::size_t first = from - from % group; first < to; first += group) {
        const auto passes = [&](std::size_t i) {
            const bool in_x = tile.min_x[i] <= head.max_x, back_x = head.min_x <= tile.max_x[i];
            const bool in_y = tile.min_y[i] <= head.max_y, back_y = head.min_y <= tile.max_y[i];
            const bool may_hit = Form::may_hit(Arrow<T>{tile.x[i], tile.y[i], tile.dx[i], tile.dy[i]},
                                               Arrow<T>{head.x, head.y, head.dx, head.dy});
            return (in_x & back_x & in_y & back_y) | may_hit;  // with no branch
        };
        Flag any = 0;
        // Subtracting the comparison's mask is one instruction, where g++ makes a blend of the plainer forms.
#pragma GCC unroll 2
        for (std::size_t k = 0; k < group; ++k) any -= -static_cast<Flag>(passes(first + k));
        if (HWY_LIKELY(any == 0)) continue;
        std::array<Flag, group> flags;
        for (std::size_t k = 0; k < group; ++k) flags[k] = passes(first + k) ? 1 : 0;
        for (std::size_t k = 0; k < group; ++k) {
            places[count] = static_cast<std::uint16_t>(first + k);
            count += flags[k];
        }
    }
    return count;
}

template <class T>
void scan_in(const Scene& scene, const Settings& settings, std::span<const Batch> batches,
             std::vector<Candidate>& found, const Progress* progress) {
    std::vector<Row<T>> heads;
    heads.reserve(batches.size());
    for (const Batch& batch : batches) heads.push_back(row_of<T>(scene, settings, batch.head));

    Tile<T> tile{};
    std::array<std::uint16_t, tile_size> places{};
    const auto pass_tile = methods::with(settings.method, []<class M>(M) {
        return &pass<std::conditional_t<methods::HasVectorForm<M>, M, NoVectorForm<!methods::HasReach<M>>>, T>;
    });
    const SegmentRange all = older_of(batches);
    for (SegmentIndex first = all.begin; first < all.end; first += tile_size) {
        stop_if_cancelled(progress);
        const SegmentIndex end = std::min(all.end, first + tile_size);
        fill(tile, scene, settings, {first, end});
        for (std::size_t s = 0; s < batches.size(); ++s) {
            const Batch& batch = batches[s];
            const SegmentRange part{std::max(first, batch.older.begin), std::min(end, batch.older.end)};
            if (part.empty()) continue;
            const std::size_t count = pass_tile(tile, part.begin - first, part.end - first, heads[s], places.data());
            for (const std::uint16_t place : std::span(places).first(count)) {
                if (part.contains(first + place))
                    found.push_back({batch.step_of(first + place), first + place, batch.head});
            }
        }
    }
}

void scan_tiles(const Scene& scene, const Settings& settings, std::span<const Batch> batches,
                std::vector<Candidate>& found, const Progress* progress) {
    (settings.precision == Precision::f32 ? scan_in<float> : scan_in<double>)(scene, settings, batches, found,
                                                                              progress);
}

}  // namespace
}  // namespace segstep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace segstep {

HWY_EXPORT(scan_tiles);

void vector_scan(const Scene& scene, const Settings& settings, std::span<const Batch> batches,
                 std::vector<Candidate>& found, const Progress* progress) {
    const std::size_t before = found.size();
    HWY_DYNAMIC_DISPATCH(scan_tiles)(scene, settings, batches, found, progress);
    radix_sort(std::span(found).subspan(before), [](const Candidate& each) { return each.step; }, progress);
}

}  // namespace segstep
#endif
