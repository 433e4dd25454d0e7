#include <doctest/doctest.h>

#include <algorithm>

#include "core/methods/listing.hpp"
#include "segstep/search.hpp"
#include "tests/trace/logs.hpp"
#include "tests/trace/scenes.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

// Two frames of one bow tie, whose segments 0 and 2 cross. Only the first frame compares them.
std::shared_ptr<Log> bow_ties() {
    auto log = std::make_shared<Log>();
    LogFrame frame{.number = 7, .paths = {{{0, 1, 2, 3}, true}}};
    frame.segments = {{{0, 0}, {4, 4}}, {{4, 0}, {4, 4}}, {{4, 0}, {0, 4}}, {{0, 4}, {0, 0}}};
    log->frames = {frame, frame};
    log->frames[1].number = 8;
    log->rows = {{.frame = 1, .seg1 = 1, .seg2 = 3}, {.frame = 0, .seg1 = 2, .seg2 = 0, .hit = true}};
    return log;
}

}  // namespace

TEST_CASE("a log that a built-in method wrote is traced to that method, and takes its causes") {
    for (const Method method : all_methods()) {
        if (!listing_of({method}).computes_point) continue;
        for (const Precision precision : {Precision::f64, Precision::f32}) {
            const Trace original(random_scene(SceneStyle::grid, precision, 40, 1), {method, precision});
            const Trace logged(log_of(original), {});
            REQUIRE_FALSE(logged.reproducing_methods().empty());
            CHECK(logged.reproducing_methods().front() == original.settings());
            CHECK(check(logged).missed == check(original).missed);
            for (StepIndex i = 0; i < logged.size(); ++i) CHECK(logged.step(i).cause == original.step(i).cause);
        }
    }
}

TEST_CASE("of methods with the same verdicts, the one with the log's precision and points comes first") {
    const auto scene = scene_of({{{0.1, 0.2}, {7.3, 5.9}}, {{0.7, 6.1}, {6.7, 0.3}}, {{1.9, 7.7}, {3.1, 0.1}}});
    const Trace logged(log_of(Trace(scene, {Method::parametric, Precision::f32})), {});
    REQUIRE(logged.reproducing_methods().size() == 2 * all_methods().size());
    CHECK(logged.reproducing_methods().front() == Settings{Method::parametric, Precision::f32});
}

TEST_CASE("a growing log ceases to be reproduced at its first strange verdict") {
    const auto log = bow_ties();
    Trace trace(log, {});
    CHECK_FALSE(trace.reproducing_methods().empty());
    log->rows.push_back({.seg1 = 0, .seg2 = 2});
    CHECK(trace.size() == 2);
    CHECK(trace.catch_up() == 2);
    CHECK(trace.catch_up() == 3);
    CHECK(trace.reproducing_methods().empty());
    CHECK(trace.step(2).verdict == Verdict::missed);
    CHECK(trace.step(2).cause == Cause::unexplained);
}

TEST_CASE("a pair that meets is untested in the frame that never compared it") {
    const Trace trace(bow_ties(), {});
    CHECK(find_untested(*trace.log()) == std::vector<Untested>{{1, {0, 2, Relation::cross}}});
    CHECK(check(trace) == Counts{.paths = 2, .segments = 8, .steps = 2, .hits = 1, .untested = 1});
    CHECK(why(trace, 0, 2).step == 1);
    CHECK(why(trace, 0, 2, 1).reason == Reason::not_logged);
    CHECK(why(trace, 0, 2, 1).sentence ==
          "Segments 1 and 3 of frame 8 are not compared in the log. They meet at (2, 2).");
    CHECK_THROWS_AS(why(trace, 0, 4), Error);
    CHECK_THROWS_AS(why(trace, 0, 2, 2), Error);
}

TEST_CASE("with no rows, a frame's untested pairs are its crossings but for spikes") {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const auto scene = random_scene(SceneStyle::pixel_walk, Precision::f64, 200, seed);
        Log log;
        LogFrame& frame = log.frames.emplace_back();
        for (SegmentIndex i = 0; i < scene->segment_count(); ++i) {
            const auto [start, end] = scene->segment(i);
            frame.segments.push_back((i + seed) % 3 == 0 ? Segment{end, start} : Segment{start, end});
            if (scene->path_of(i) == frame.paths.size())
                frame.paths.push_back({.ring = scene->is_ring(scene->path_of(i))});
            frame.paths.back().segments.push_back(i);
        }
        std::vector<Untested> expected;
        for (const Crossing& crossing : find_crossings(*scene)) {
            if (crossing.relation != Relation::spike) expected.push_back({0, crossing});
        }
        CHECK(find_untested(log) == expected);
    }
}

TEST_CASE("a list of pairs is run through the chosen method") {
    const auto list = bow_ties();
    list->has_verdicts = false;
    list->rows = {{.seg1 = 0, .seg2 = 1}};
    const Trace trace(list, {Method::slope});
    CHECK(trace.step(0).cause == Cause::vertical);
    CHECK(check(trace).missed == 1);
    CHECK(trace.reproducing_methods().empty());
    CHECK(check(Trace(list, {Method::exact})).hits == 1);

    list->frames[0].segments[0].start.x = 1e39;
    CHECK_THROWS_AS(Trace(list, {Method::slope, Precision::f32}), Error);
}
