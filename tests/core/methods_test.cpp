#include <doctest/doctest.h>

#include "core/judge/verdict.hpp"
#include "segstep/error.hpp"
#include "tests/core/pairs.hpp"

using namespace segstep;
using doctest::Approx;
using test::pair;

TEST_CASE("the worked example gives its slopes, intercepts and crossing") {
    const Step step = compare(test::worked_example(), {Method::slope});
    CHECK(step.values[0] == 16.0 / 15);
    CHECK(step.values[1] == Approx(-136.467));
    CHECK(step.values[2] == -24.0 / 23);
    CHECK(step.values[3] == Approx(747.739));
    CHECK(step.point->x == Approx(419.0261));
    CHECK(step.point->y == Approx(310.4945));
    CHECK(step.tests == std::array{true, true, true, true});
    CHECK(common_point(step.given) == Point{305051.0 / 728, 28255.0 / 91});
}

TEST_CASE("a vertical wall is missed without the nudge") {
    const Pair wall = pair({4, 0, 4, 8, 0, 1, 8, 5});
    const Step plain = compare(wall, {Method::slope});
    CHECK(plain.values[0] == infinity);
    CHECK(std::isnan(plain.point->x));
    CHECK(plain.tests == std::array{false, false, false, false});
    CHECK(plain.cause == Cause::vertical);

    const Step nudged = compare(wall, {Method::nudge});
    CHECK(nudged.hit);
    CHECK(nudged.given == wall);
    CHECK(nudged.used.line1.end == Point{4 + 8.0 / 1024, 8});
}

TEST_CASE("the nudge moves a horizontal end to greater y, by a given distance, and leaves a point alone") {
    const Step step = compare(pair({8, 1, 0, 1, 3, 3, 3, 3}), {.nudge = 0.5});
    CHECK(step.used == pair({8, 1, 0, 1.5, 3, 3, 3, 3}));
}

TEST_CASE("f32 rounds the coordinates and every operation") {
    const Step step = compare(pair({0.1, 0, 3.1, 1, 0, 1, 1, 0}), {Method::slope, Precision::f32});
    CHECK(step.given.line1.start.x == static_cast<double>(0.1F));
    CHECK(step.values[0] == static_cast<double>(1.0F / (3.1F - 0.1F)));
    CHECK_THROWS_AS(compare(pair({1e39, 0, 1, 1, 0, 1, 1, 0}), {Method::slope, Precision::f32}), Error);
}

TEST_CASE("parametric gives d, t and u, and orient four sides and a point only on a hit") {
    const Pair crossing = pair({0, 0, 4, 0, 1, -1, 1, 1});
    CHECK(compare(crossing, {Method::parametric}).values == std::array<double, 8>{8, 0.25, 0.5});
    for (const Method method : {Method::orient, Method::exact}) {
        CHECK(compare(crossing, {method}).values == std::array<double, 8>{-4, 4, 2, -6});
        CHECK(compare(crossing, {method}).point == Point{1, 0});
        CHECK_FALSE(compare(pair({0, 0, 4, 0, 1, 1, 1, 2}), {method}).point);
    }
}

TEST_CASE("each cause is found where it is the first that applies") {
    const auto cause = [](const std::array<double, 8>& n, const Settings& settings) {
        return compare(pair(n), settings).cause;
    };
    CHECK(cause({0, 0, 2, 2, 1, 1, 2, 0}, {.touch = Touch::miss}) == Cause::endpoint);
    CHECK(cause({0, 0, 2, 2, 1, 1, 1, 1}, {}) == Cause::zero_length);
    CHECK(cause({1, 0, 1, 3, 1, 1, 1, 2}, {Method::slope}) == Cause::vertical);
    CHECK(cause({1e17, 0, 1e17, 3, 0, 1, 2e17, 2}, {Method::nudge}) == Cause::vertical);
    CHECK(cause({0, 0, 50, 50, 25, 50, 75, 50}, {}) == Cause::nudge);
    CHECK(cause({0, 0, 10, 10, 5, 5, 20, 20}, {}) == Cause::collinear);
    CHECK(cause({-1e200, -1e200, 1e200, 1e200, -1e200, 1e200, 1e200, -1e200}, {Method::parametric}) == Cause::range);
    CHECK(cause({0, 0, 1e-200, 1e-200, 3e-200, 1e-200, 4e-200, 0}, {Method::slope}) == Cause::range);
    CHECK(cause({2, 0, 0, 2, 0, 3, 0.4, 1.6}, {Method::orient}) == Cause::rounding);
}

TEST_CASE("what a touch should be is a setting, and a crossing is not affected") {
    CHECK(verdict_of(false, Relation::touch, Touch::hit) == Verdict::missed);
    CHECK(verdict_of(true, Relation::touch, Touch::miss) == Verdict::phantom);
    CHECK(verdict_of(false, Relation::touch, Touch::miss) == Verdict::right);
    CHECK(verdict_of(true, Relation::touch, Touch::either) == Verdict::right);
    CHECK(verdict_of(false, Relation::touch, Touch::either) == Verdict::right);
    CHECK(verdict_of(false, Relation::overlap, Touch::miss) == Verdict::missed);
}
