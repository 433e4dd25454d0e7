#include <doctest/doctest.h>

#include <map>

#include "segstep/trace.hpp"
#include "tests/trace/scenes.hpp"
#include "tests/trace/slow_trace.hpp"

using namespace segstep;
using namespace segstep::test;

TEST_CASE("why gives the first reason that applies") {
    const auto scene =
        scene_of({{{-9, 0}, {-3, 0}, {0, 0}, {6, 0}, {6, 4}, {2, 4}, {2, -2}, {3, -3}}, {{0, 1}, {9, 1}}});
    const Trace trace(scene, {.mode = Mode::trail, .lifetime_ms = 55});
    REQUIRE(trace.loops().size() == 1);
    const StepIndex closing = trace.loops().front().step;

    CHECK(why(trace, 5, 2).reason == Reason::compared);
    CHECK(why(trace, 5, 2).step == closing);
    CHECK(why(trace, 5, 6).reason == Reason::neighbours);
    CHECK(why(trace, 6, 7).reason == Reason::other_path);
    CHECK(why(trace, 0, 6).reason == Reason::cut);
    CHECK(why(trace, 0, 6).culprit == closing);
    CHECK(why(trace, 0, 5).reason == Reason::expired);
    CHECK(why(trace, 0, 5).early_ms == 5);
    CHECK(why(trace, 0, 5).sentence.starts_with("Segment 1 expired 5 ms too early"));
    CHECK(why(trace, 1, 5).reason == Reason::stopped);
    CHECK(why(trace, 1, 5).culprit == closing);
    CHECK_THROWS_WITH_AS(why(trace, 0, 8), "there is no segment 9: the scene has 8 segments", Error);
    CHECK_THROWS_AS(why(trace, 3, 3), Error);
}

TEST_CASE("a ring's first and last segments are neighbours in pairs mode only") {
    const auto ring = scene_of({{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}});
    CHECK(why(Trace(ring, {}), 0, 3).reason == Reason::neighbours);
    CHECK(why(Trace(ring, {.mode = Mode::trail}), 0, 3).reason == Reason::compared);
}

TEST_CASE("why names a step for just the pairs that were compared") {
    for_each_setting([](SceneStyle shape, const Settings& settings, std::uint64_t seed) {
        if (shape != SceneStyle::pixel_walk) return;
        CAPTURE(seed);
        const auto scene = random_scene(shape, settings.precision, 40, seed);
        const Trace trace(scene, settings);
        std::map<std::pair<SegmentIndex, SegmentIndex>, std::optional<StepIndex>> steps;
        StepIndex step = 0;
        for (const auto& pair : SlowTrace(*scene, settings).pairs) steps[pair] = step++;
        for (SegmentIndex head = 0; head < scene->segment_count(); ++head) {
            for (SegmentIndex older = 0; older < head; ++older)
                CHECK(why(trace, older, head).step == steps[{older, head}]);
        }
    });
}
