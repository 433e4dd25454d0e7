#include "core/find/hunting_grounds.hpp"

#include "core/causes/measures.hpp"
#include "core/causes/specimens.hpp"
#include "core/exact/portable.hpp"
#include "core/index/scene_index.hpp"
#include "core/model/segment_key.hpp"

namespace segstep {
namespace {

class Grounds {
public:
    Grounds(const Settings& settings, const HuntOptions& options)
        : options_(options),
          specimens_(options.seed + 1, settings.function->facts().numbers),
          whole_(settings.function->facts().numbers.whole),
          digits_(settings.precision == Precision::f32 ? 24 : 53) {}

    std::vector<std::vector<Pair>> families() && {
        const std::vector<Pair> special = specimens_.special();
        const auto any_special = [&](int i) { return special[static_cast<std::size_t>(i) * 7 % special.size()]; };
        const auto any_plain = [&](int i) { return specimens_.plain(i % 3 != 0); };
        add(2500, [&](int) { return ordinary(specimens_.on_grid(0, 2)); });
        add(1500, [&](int) { return ordinary(specimens_.on_grid(0, 4)); });
        add(1500, [&](int) { return ordinary(specimens_.on_grid(-9, 9)); });
        add(std::ssize(special), [&](int i) { return ordinary(special[i]); });
        add(1200, [&](int i) { return resized(any_plain(i)); });
        add(600, [&](int i) { return resized(any_special(i)); });
        add(600, [&](int i) { return far_away(ordinary(any_plain(i))); });
        add(400, [&](int i) { return far_away(ordinary(any_special(i))); });
        add(800, [&](int i) { return ordinary(scaled(any_special(i), whole_ ? 7 : specimens_.whole(1, 99) / 10)); });
        add(1200, [&](int i) { return ordinary(near_miss(i)); });
        add(500, [&](int i) { return resized(near_miss(i)); });
        add(600, [&](int i) { return ordinary(nearly_flat(i)); });
        add(600, [&](int i) { return far_away(ordinary(nearly_flat(i))); });
        add(600, [&](int i) {
            const Pair pair = large_enough(any_plain(i));
            return ordinary(with_angle(pair, small_share()));
        });
        all_.push_back(options_.own_pairs);
        return std::move(all_);
    }

private:
    template <class Make>
    void add(std::ptrdiff_t count, const Make& make) {
        std::vector<Pair>& family = all_.emplace_back();
        for (int i = 0; i < count; ++i) family.push_back(specimens_.placed(make(i)));
    }

    double any_size() {
        const double least = std::max(options_.smallest, whole_ ? 16.0 : 0);
        return portable::exp2(
            specimens_.between(portable::log2(std::min(least, options_.largest)), portable::log2(options_.largest)));
    }
    double small_share() { return portable::exp2(-specimens_.between(3, whole_ ? 10 : digits_ + 1)); }
    [[nodiscard]] Pair large_enough(const Pair& pair) const { return whole_ ? scaled(pair, 8) : pair; }

    // As it is, if its size is among those asked for; or else by the least power of two that makes it so.
    [[nodiscard]] Pair ordinary(const Pair& pair) const {
        const Measures m(pair);
        if (m.magnitude > options_.largest)
            return scaled(pair, portable::exp2(std::floor(portable::log2(options_.largest / m.magnitude))));
        if (m.longer > 0 && m.longer < options_.smallest)
            return scaled(pair, portable::exp2(std::ceil(portable::log2(options_.smallest / m.longer))));
        return pair;
    }

    Pair resized(const Pair& pair) {
        const double longer = Measures(pair).longer;
        return ordinary(scaled(pair, longer > 0 ? portable::exp2(std::round(portable::log2(any_size() / longer))) : 1));
    }

    Pair far_away(const Pair& pair) {
        const double room = std::max(options_.largest - Measures(pair).magnitude, 0.0);
        const double reach = room * portable::exp2(-specimens_.between(0, 8));
        return shifted(pair,
                       {std::trunc(specimens_.between(-reach, reach)), std::trunc(specimens_.between(-reach, reach))});
    }

    Pair near_miss(int i) {
        const std::size_t end = static_cast<std::size_t>(i) % 4;
        const Pair pair = large_enough(i % 16 < 8 ? specimens_.touching(end) : specimens_.plain(true));
        return with_margin(pair, end, (i % 8 < 4 ? 1 : -1) * small_share());
    }

    // A wall, exactly or nearly along an axis, and a segment across it, in decimals as people write them.
    Pair nearly_flat(int i) {
        const auto decimal = [&](int low, int high) {
            return whole_ ? specimens_.whole(low, high) : specimens_.whole(10 * low, 10 * high) / 10;
        };
        const double y = decimal(-20, 20), rise = i % 4 == 0 ? 0 : 40 * small_share();
        std::array<Point, 4> ends{{{decimal(-30, -10), y},
                                   {decimal(10, 30), y + rise},
                                   {decimal(-9, 9), y - decimal(1, 9)},
                                   {decimal(-9, 9), y + decimal(6, 15)}}};
        for (Point& end : ends) end = i % 8 < 4 ? end : Point{end.y, end.x};
        return specimens_.in_any_order(pair_from(ends));
    }

    const HuntOptions& options_;
    Specimens specimens_;
    bool whole_;
    double digits_;
    std::vector<std::vector<Pair>> all_;
};

}  // namespace

std::vector<std::vector<Pair>> hunting_grounds(const Settings& settings, const HuntOptions& options) {
    return Grounds(settings, options).families();
}

std::vector<Pair> pairs_to_hunt(const Document& document, Progress* progress) {
    constexpr std::size_t most = 20'000, most_a_head = 50;
    std::vector<Pair> pairs;
    if (const Log* log = document.log.get()) {
        for (std::size_t row = 0; row < log->rows.size(); row += log->rows.size() / (5 * most) + 1)
            pairs.push_back(log->pair_of(log->rows[row]));
        std::erase_if(pairs, std::not_fn(is_finite_pair));
        return pairs;
    }
    const Scene& scene = *document.scene;
    const SceneIndex index(scene, progress);
    std::vector<SegmentIndex> near;
    for (SegmentIndex head = 0; head < scene.segment_count();
         head += static_cast<SegmentIndex>(scene.segment_count() / most + 1)) {
        const Box box = box_of(scene.segment(head));
        near.clear();
        index.collect(box, 20 * most_a_head, near);
        std::erase_if(near, [&](SegmentIndex older) {
            return older >= head || scene.are_neighbours(older, head) || !box_of(scene.segment(older)).meets(box);
        });
        near.resize(std::min(near.size(), pairs.size() < 5 * most ? most_a_head : 1));
        for (const SegmentIndex older : near) pairs.push_back({scene.segment(older), scene.segment(head)});
    }
    return pairs;
}

}  // namespace segstep
