#include <doctest/doctest.h>

#include <algorithm>
#include <future>

#include "core/find/in_order.hpp"
#include "core/judge/verdict.hpp"
#include "core/methods/methods.hpp"
#include "segstep/search.hpp"
#include "tests/trace/scenes.hpp"
#include "tests/trace/slow_trace.hpp"
#include "tests/trace/targets.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

std::vector<Finding> findings(const Trace& trace, StepRange range, Direction direction = Direction::forward) {
    std::vector<Finding> found;
    for_each_finding(trace, range, direction, [&](const Finding& finding) {
        found.push_back(finding);
        return true;
    });
    if (direction == Direction::backward) std::ranges::reverse(found);
    return found;
}

std::vector<Finding> slow_findings(const Trace& trace) {
    std::vector<Finding> found;
    for (StepIndex i = 0; i < trace.size(); ++i) {
        const Step step = trace.step(i);
        if (step.hit || step.verdict != Verdict::right) found.push_back({i, step.hit, step.verdict});
    }
    return found;
}

std::vector<Finding> slow_piece(const Scene& scene, const Settings& settings) {
    std::vector<Finding> found;
    StepIndex step = 0;
    for (const auto& [older, head] : SlowTrace(scene, settings).pairs) {
        const Pair pair{scene.segment(older), scene.segment(head)};
        const bool hit = says_hit(pair, settings);
        const Relation relation = relation_of(rounded(pair, settings.precision));
        if (hit || relation != Relation::apart) found.push_back({step, hit, verdict_of(hit, relation, settings.touch)});
        ++step;
    }
    return found;
}

}  // namespace

TEST_CASE("the findings of any range, in either direction, are those of visiting every step") {
    for_each_setting([](SceneStyle shape, const Settings& settings, std::uint64_t seed) {
        CAPTURE(seed);
        const Trace trace(random_scene(shape, settings.precision, 60, seed), settings);
        std::vector<Finding> expected = slow_findings(trace);
        CHECK(findings(trace, {0, trace.size()}) == expected);

        Random random(seed);
        const StepIndex begin = random.below(trace.size() + 1);
        const StepRange part{begin, begin + random.below(trace.size() + 1)};
        std::erase_if(expected, [&](const Finding& each) { return each.step < part.begin || each.step >= part.end; });
        CHECK(findings(trace, part, Direction::backward) == expected);
    });
}

TEST_CASE("the index and the vector scan of every instruction set find each hit and each pair that meets") {
    for_each_decidable_setting([](SceneStyle shape, const Settings& settings, std::uint64_t seed) {
        CAPTURE(seed);
        const bool sparse = shape == SceneStyle::pixel_walk || shape == SceneStyle::long_among_short;
        const auto scene = random_scene(shape, settings.precision, sparse ? 300 : 50, seed + 1000);
        const Trace trace(scene, settings);
        const std::vector<Finding> expected = slow_piece(*scene, settings);
        const auto agrees = [&](Lookup lookup) {
            std::vector<Finding> found;
            return search_piece(trace, {0, trace.size()}, lookup, found, nullptr) && found == expected;
        };
        if (is_indexed(trace)) CHECK(agrees(Lookup::index));
        on_every_target([&] { CHECK(agrees(Lookup::every_step)); });
    });
}

TEST_CASE("hits between segments whose boxes are apart are found") {
    const auto phantoms = [](const Pair& pair, const Settings& settings) {
        REQUIRE_FALSE(box_of(pair.line1).meets(box_of(pair.line2)));
        return check(
                   Trace(scene_of({{pair.line1.start, pair.line1.end}, {pair.line2.start, pair.line2.end}}), settings))
            .phantom;
    };
    SUBCASE("where a product underflows to zero") {
        const auto pair_at = [](double s) { return Pair{{{0, 0}, {s, s}}, {{3 * s, s}, {4 * s, 0}}}; };
        CHECK(phantoms(pair_at(0x1p-540), {Method::slope}) == 1);
        CHECK(phantoms(pair_at(0x1p-77), {Method::slope, Precision::f32}) == 1);
    }
    SUBCASE("where the nudge moves an end") {
        CHECK(phantoms({{{0, 0}, {0, 10}}, {{1, 8}, {9, 9}}}, {.method = Method::nudge, .nudge = 5}) == 1);
    }
    SUBCASE("where parametric divides one rounding error by another") {
        const Trace trace(random_scene(SceneStyle::near_collinear, Precision::f64, 300, 1), {Method::parametric});
        const std::vector<Finding> found = findings(trace, {0, trace.size()});
        CHECK(found == slow_findings(trace));
        CHECK(std::ranges::any_of(found, [&](const Finding& each) {
            const Pair pair = trace.step(each.step).given;
            return !box_of(pair.line1).meets(box_of(pair.line2));
        }));
    }
}

TEST_CASE("a search ends when its visitor says so, and throws when it is cancelled") {
    for (const Method method : {Method::nudge, Method::parametric}) {
        const Trace trace(random_scene(SceneStyle::pixel_walk, Precision::f64, 2000, 1), {method});
        int visits = 0;
        for_each_finding(trace, {0, trace.size()}, Direction::forward, [&](const Finding&) { return ++visits < 3; });
        CHECK(visits == 3);

        Progress progress;
        const auto cancel = [&](const Finding&) {
            progress.cancel();
            return true;
        };
        CHECK_THROWS_AS(for_each_finding(trace, {0, trace.size()}, Direction::backward, cancel, &progress), Cancelled);
    }
}

TEST_CASE("several threads can search one trace, whose index the first of them builds") {
    const auto scene = random_scene(SceneStyle::pixel_walk, Precision::f64, 5000, 2);
    const Trace shared(scene, {});
    auto first = std::async(std::launch::async, [&] { return check(shared); });
    auto second = std::async(std::launch::async, [&] { return check(shared); });
    Progress progress;
    const Counts expected = check(Trace(scene, {}), &progress);
    CHECK(progress.fraction() == 1);
    CHECK(first.get() == expected);
    CHECK(second.get() == expected);
}

TEST_CASE("results arrive in order when pieces run on several threads, and when a piece gives up") {
    const Trace trace(random_scene(SceneStyle::grid, Precision::f64, 400, 1), {});
    const auto search = [](StepRange piece, std::vector<StepIndex>& found, const Progress*) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        for (StepIndex step = piece.begin; step < piece.end; ++step) found.push_back(step);
        return found.size() < 5000;
    };
    for (const Direction direction : {Direction::forward, Direction::backward}) {
        StepIndex count = 0;
        const auto is_next = [&](StepIndex step) {
            ++count;
            return step == (direction == Direction::forward ? count - 1 : trace.size() - count);
        };
        search_in_order<StepIndex>(trace, {0, trace.size()}, direction, Lookup::every_step, search, is_next, nullptr);
        CHECK(count == trace.size());
    }
}
