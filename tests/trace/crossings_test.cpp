#include <doctest/doctest.h>

#include <algorithm>

#include "core/crossings/contacts.hpp"
#include "core/index/crossing_sorter.hpp"
#include "core/index/scene_index.hpp"
#include "segstep/search.hpp"
#include "tests/trace/scenes.hpp"
#include "tests/trace/targets.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

std::vector<Crossing> slow_crossings(const Scene& scene) {
    std::vector<Crossing> found;
    for (SegmentIndex a = 0; a < scene.segment_count(); ++a) {
        for (SegmentIndex b = a + 1; b < scene.segment_count(); ++b) {
            const Relation relation = relation_of({scene.segment(a), scene.segment(b)});
            if (!scene.are_neighbours(a, b)) {
                if (relation != Relation::apart) found.push_back({a, b, relation});
            } else if (relation == Relation::overlap) {
                found.push_back({a, b, Relation::spike});
            }
        }
    }
    return found;
}

// Numbered from 1, as people see them.
void expect(const std::vector<Point>& path, std::vector<Crossing> crossings) {
    for (Crossing& crossing : crossings) crossing = {crossing.seg1 - 1, crossing.seg2 - 1, crossing.relation};
    CHECK(find_crossings(*scene_of({path})) == crossings);
}

}  // namespace

TEST_CASE("a repeated vertex is no crossing") {
    expect({{2, 33}, {1, 34}, {3, 31}, {2, 33}, {2, 33}}, {});
}

TEST_CASE("neighbours that run back over each other are a spike, across a ring's seam too") {
    expect({{0, 0}, {25, 25}, {12, 12}, {11, 30}, {0, 0}}, {{1, 2, Relation::spike}, {1, 3, Relation::touch}});
    expect({{0, 0}, {4, 0}, {4, 4}, {2, 0}, {0, 0}}, {{1, 3, Relation::touch}, {1, 4, Relation::spike}});
    expect({{0, 0}, {4, 1}, {0, 0}}, {{1, 2, Relation::spike}});
}

TEST_CASE("a ring's closing edge can cross it") {
    expect({{0, 0}, {10, 0}, {0, 10}, {10, 10}, {0, 0}}, {{2, 4, Relation::cross}});
    expect({{233, 115}, {190, 186}, {247, 260}, {430, 304}, {531, 244}, {510, 170}, {415, 104}, {553, 196}, {233, 115}},
           {{5, 8, Relation::cross}});
}

TEST_CASE("crossings that sweep lines have missed are found") {
    expect({{12.65625, 22.59372606392931},
            {-0.703125, 8.754794702435618},
            {36.5625, -25.16517336866393},
            {22.5, 4.565473550710278},
            {-1.0546875, -23.24134610238612},
            {40.078125, 2.8113711933311403},
            {12.65625, 22.59372606392931}},
           {{2, 4, Relation::cross}, {2, 5, Relation::cross}, {3, 5, Relation::cross}});
    expect({{119.65450502825215, 234.97190110269844},
            {120.94208471603682, 241.47274889005215},
            {120.57389187028015, 240.42380619065557},
            {120.40553233952696, 239.3249423106921},
            {120.44278575100797, 238.2138802324909},
            {120.68437322950616, 237.12876169126298},
            {121.12200129996195, 236.1068378045508},
            {121.74064659481407, 235.18319027576013},
            {122.51907159233552, 234.38952707167576},
            {119.65450502825215, 234.97190110269844}},
           {{1, 4, Relation::cross}});
}

TEST_CASE("passing through a vertex touches both its segments, and a T-junction touches one") {
    expect({{0, 1}, {2, 1}, {2, 3}, {1, 2}, {3, 0}, {0, 1}}, {{1, 4, Relation::touch}, {2, 4, Relation::touch}});
    expect({{0, 1}, {0, 3}, {1, 3}, {1, 2}, {0, 2}}, {{1, 4, Relation::touch}});
}

TEST_CASE("the crossings are those of testing every pair, on every instruction set") {
    for (const SceneStyle shape : shapes) {
        const bool dense = shape == SceneStyle::grid || shape == SceneStyle::tiny || shape == SceneStyle::huge;
        for (const SegmentIndex size : {0, 1, 8, 9, 17, 65, 100, dense ? 130 : 1500}) {
            CAPTURE(shape);
            CAPTURE(size);
            const auto scene = random_scene(shape, Precision::f64, size, size);
            std::vector<Crossing> expected = slow_crossings(*scene);
            on_every_target([&] { CHECK(find_crossings(*scene) == expected); });
            CHECK(count_crossings(*scene) == expected.size());
            std::erase_if(expected,
                          [&](const Crossing& c) { return scene->path_of(c.seg1) != scene->path_of(c.seg2); });
            CHECK(find_crossings(*scene, Among::same_path) == expected);
        }
    }
}

TEST_CASE("loose segments in no order, in clusters of very different sizes, are all compared") {
    Scene scene;
    Random random(1);
    for (int i = 0; i < 1500; ++i) {
        const double scale = std::array{1e-300, 1e-9, 1.0, 1e300}[random.below(4)];
        const Point start{random.whole(100, 130) * scale, random.whole(100, 130) * scale};
        scene.start_path();
        scene.add_point(start);
        scene.add_point({start.x + random.whole(-3, 3) * scale, start.y + random.whole(-3, 3) * scale});
    }
    CHECK(find_crossings(scene) == slow_crossings(scene));
}

TEST_CASE("threads that share a large scene find what a search segment by segment does") {
    Scene scene;
    Random random(2);
    for (int i = 0; i < 40'000; ++i) {
        const Point start{1000 * random.unit(), 1000 * random.unit()};
        const double reach = i % 500 == 0 ? 900 : 16;
        scene.start_path();
        scene.add_point(start);
        scene.add_point({start.x + reach * (2 * random.unit() - 1), start.y + reach * (2 * random.unit() - 1)});
    }
    std::vector<Crossing> one_by_one;
    const auto keep = [&](const Crossing& crossing) {
        one_by_one.push_back(crossing);
        return true;
    };
    for_each_crossing(scene, Among::all_paths, keep, nullptr, 1000);  // the join gives up, on either thread
    CHECK(one_by_one.size() > 65'536);                                // enough to be sorted by threads
    CHECK(find_crossings(scene) == one_by_one);
}

TEST_CASE("a sorter gives its crossings in order, from empty, sparse and crowded bins") {
    constexpr SegmentIndex bin = CrossingSorter::segments_per_bin;
    Random random(3);
    CrossingSorter sorter;
    std::vector<Crossing> expected;
    const auto add = [&](SegmentIndex count, SegmentIndex first, SegmentIndex spread) {
        for (SegmentIndex i = 0; i < count; ++i) {
            expected.push_back({first + static_cast<SegmentIndex>(random.below(spread)), 100 * bin - i});
            sorter.add(expected.back());
        }
    };
    add(40, 9 * bin, 2 * bin);
    add(5000, 0, 2 * bin);
    add(1000, 5 * bin - 1, 2);
    std::ranges::sort(expected, {}, [](const Crossing& each) { return std::pair(each.seg1, each.seg2); });
    CHECK(sorter.size() == expected.size());
    CHECK(std::move(sorter).sorted(nullptr) == expected);
}

TEST_CASE("finding crossings can be cancelled") {
    Progress progress;
    progress.cancel();
    CHECK_THROWS_AS(find_crossings(*random_scene(SceneStyle::grid, Precision::f64, 9, 1), Among::all_paths, &progress),
                    Cancelled);
}

TEST_CASE("a scene's index collects every segment in a box and few others, or gives up at the limit") {
    const auto scene = random_scene(SceneStyle::long_among_short, Precision::f64, 3000, 1);
    const SceneIndex index(*scene);
    std::size_t others = 0;
    for (SegmentIndex centre = 0; centre < index.size(); centre += 30) {
        const Box box{scene->segment(centre).end, scene->segment(centre).end};
        std::vector<SegmentIndex> found, expected;
        REQUIRE(index.collect(box, 3000, found));
        for (SegmentIndex i = 0; i < index.size(); ++i) {
            if (box_of(scene->segment(i)).meets(box)) expected.push_back(i);
        }
        std::ranges::sort(found);
        CHECK(std::ranges::includes(found, expected));
        others += found.size() - expected.size();
    }
    CHECK(others / 100 < index.size() / 10);
    std::vector<SegmentIndex> found;
    CHECK_FALSE(index.collect(scene->bounds(), 2999, found));
    CHECK(SceneIndex(Scene()).collect(scene->bounds(), 0, found));
}
