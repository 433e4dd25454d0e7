#include <doctest/doctest.h>

#include <algorithm>

#include "segstep/search.hpp"
#include "tests/trace/scenes.hpp"
#include "tests/trace/slow_trace.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

using Pairs = std::vector<std::pair<SegmentIndex, SegmentIndex>>;

Pairs pairs_of(const Trace& trace) {
    Pairs pairs;
    for (StepIndex i = 0; i < trace.size(); ++i) {
        const Step step = trace.step(i);
        pairs.emplace_back(step.seg1, step.seg2);
    }
    return pairs;
}

std::vector<StepIndex> closing_steps(const Trace& trace) {
    std::vector<StepIndex> steps;
    for (const Loop& loop : trace.loops()) steps.push_back(loop.step);
    return steps;
}

constexpr Settings trail{.method = Method::exact, .mode = Mode::trail};

// Segment 4 crosses segment 1 at (2, 0). Later, segment 7 crosses it too.
std::shared_ptr<Scene> lasso() {
    return scene_of({{{-3, 0}, {0, 0}, {6, 0}, {6, 4}, {2, 4}, {2, -2}, {3, -3}, {4, -2}, {4, 1}}});
}

}  // namespace

TEST_CASE("pairs mode compares each head with all before it, newest first, but its neighbours") {
    const Trace trace(scene_of({{{9, 9}, {8, 8}}, {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}}), {});
    CHECK(pairs_of(trace) == Pairs{{0, 1}, {0, 2}, {1, 3}, {0, 3}, {2, 4}, {0, 4}});
    CHECK(trace.steps_of(0).empty());
    CHECK(trace.head_of(4) == 4);
    CHECK_THROWS_WITH_AS((void)trace.step(6), "there is no step 7: the trace has 6 steps", Error);
}

TEST_CASE("an empty scene has an empty trace") {
    for (const Settings& settings : {trail, Settings{}}) CHECK(check(Trace(scene_of({}), settings)) == Counts{});
}

TEST_CASE("the first hit closes a loop from the crossing to the crossing, and cuts the trail") {
    const Trace trace(lasso(), trail);
    CHECK(pairs_of(trace) == Pairs{{0, 2}, {1, 3}, {0, 3}, {2, 4}, {1, 4}, {5, 7}});
    REQUIRE(trace.loops().size() == 1);
    const Loop loop = trace.loops().front();
    CHECK(loop.step == 4);
    CHECK(loop.area == 16);
    CHECK(trace.polygon(loop) == std::vector<Point>{{2, 0}, {6, 0}, {6, 4}, {2, 4}, {2, 0}});
    CHECK(trace.oldest_live(4) == 0);
    CHECK(trace.oldest_live(5) == 5);
}

TEST_CASE("a segment expires once it is older than the lifetime, and never without times") {
    Settings settings = trail;
    settings.lifetime_ms = 40;
    CHECK(Trace(lasso(), settings).loops().size() == 1);
    settings.lifetime_ms = 39;
    CHECK(Trace(lasso(), settings).loops().empty());
    CHECK(Trace(lasso(), settings).oldest_live(4) == 2);

    const auto timed = lasso(), untimed = std::make_shared<Scene>();
    for (const Point point : timed->points()) untimed->add_point(point);
    settings.lifetime_ms = 0;
    CHECK(Trace(untimed, settings).loops().size() == 1);
}

TEST_CASE("a hit whose loop is below the least area closes nothing, and the comparisons go on") {
    Settings settings = trail;
    settings.min_area = 16;
    CHECK(Trace(lasso(), settings).loops().size() == 1);
    settings.min_area = 100;
    CHECK(check(Trace(lasso(), settings)) == Counts{.paths = 1, .segments = 8, .steps = 21, .hits = 2});
}

TEST_CASE("on a trail, coming back to the start closes a loop") {
    const Trace trace(scene_of({{{0, 0}, {4, 0}, {4, 3}, {0, 0}}}), trail);
    REQUIRE(trace.loops().size() == 1);
    CHECK(trace.loops().front().area == 6);
}

TEST_CASE("under f32 a loop is made of rounded points, and a point beyond f32 is refused") {
    Settings settings = trail;
    settings.precision = Precision::f32;
    const Trace trace(scene_of({{{0, 0}, {4.1, 0.1}, {4, 3}, {0, 0}}}), settings);
    REQUIRE(trace.loops().size() == 1);
    CHECK(trace.polygon(trace.loops().front())[1] == Point{4.1F, 0.1F});
    CHECK_THROWS_AS(Trace(scene_of({{{0, 0}, {1e39, 0}}}), settings), Error);
}

TEST_CASE("seeking to a step, from either side, gives what comparing one pair after another gives") {
    for_each_decidable_setting([](SceneStyle shape, const Settings& settings, std::uint64_t seed) {
        CAPTURE(seed);
        const auto scene = random_scene(shape, settings.precision, settings.mode == Mode::trail ? 150 : 30, seed);
        const Trace trace(scene, settings);
        const SlowTrace slow(*scene, settings);
        CHECK(closing_steps(trace) == slow.closing_steps);
        REQUIRE(pairs_of(trace) == slow.pairs);
        bool same = true;
        for (StepIndex i = trace.size(); i-- > 0;) {
            const Step sought = trace.step(i);
            const Step stepped =
                compare({scene->segment(slow.pairs[i].first), scene->segment(slow.pairs[i].second)}, settings);
            same = same && sought.index == i && sought.given == stepped.given && sought.tests == stepped.tests &&
                   sought.cause == stepped.cause && trace.head_of(i) == slow.pairs[i].second;
        }
        CHECK(same);
    });
}

TEST_CASE("a long trail that is scanned on several cores closes the loops that the index finds") {
    auto scene = std::make_shared<Scene>();
    for (int i = 0; i < 18000; ++i) scene->add_point({1.0 * i, 1.0 * (i % 2)});
    for (const Point point : {Point{18000, 9}, {100.25, 9}, {100.25, -9}}) scene->add_point(point);
    const Trace scanned(scene, {.method = Method::parametric, .mode = Mode::trail});
    REQUIRE(scanned.loops().size() == 1);
    CHECK(scanned.loops().front().seg1 == 100);
    CHECK(closing_steps(scanned) == closing_steps(Trace(scene, trail)));
}

TEST_CASE("steps beyond 32 bits are reached directly") {
    auto scene = std::make_shared<Scene>();
    for (int i = 0; i <= 100'000; ++i) scene->add_point({1.0 * i, 1.0 * (i % 2)});
    const Trace trace(scene, {});
    REQUIRE(trace.size() == 99'999ULL * 99'998 / 2);
    CHECK(trace.step(trace.size() - 1).seg1 == 0);
    CHECK(trace.step(trace.size() - 1).seg2 == 99'999);
    CHECK(check(trace).hits == 0);
}

TEST_CASE("a trace that catches up with a growing scene equals a fresh one, and names its first change") {
    for_each_setting([](SceneStyle shape, const Settings& settings, std::uint64_t seed) {
        if (shape != SceneStyle::grid && shape != SceneStyle::pixel_walk) return;
        CAPTURE(seed);
        auto scene = std::make_shared<Scene>();
        Trace growing(scene, settings);
        Random random(seed);
        Pairs before;
        draw(*scene, shape, settings.precision, 30, seed, [&] {
            if (random.below(3) == 0) return;
            CHECK(pairs_of(growing) == before);
            const StepIndex first_change = growing.catch_up();
            const Trace fresh(scene, settings);
            const Pairs now = pairs_of(growing);
            CHECK(now == pairs_of(fresh));
            CHECK(check(growing) == check(fresh));
            CHECK(first_change == static_cast<StepIndex>(std::ranges::mismatch(now, before).in1 - now.begin()));
            before = now;
        });
    });
}
