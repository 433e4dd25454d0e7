// Holds the filtered audit against plain rationals, by another route: it solves for t and u, and takes no signs.
#include <doctest/doctest.h>
#include <gmpxx.h>

#include <functional>
#include <random>
#include <set>

#include "core/exact/distance.hpp"
#include "segstep/step.hpp"
#include "tests/core/pairs.hpp"

using namespace segstep;

namespace {

using Q = mpq_class;

struct Truth {
    Relation relation = Relation::apart;
    Q x, y;
};

Truth solve(const Pair& pair) {
    const auto& [a, b] = pair;
    const Q x1 = a.start.x, y1 = a.start.y, rx = Q(a.end.x) - x1, ry = Q(a.end.y) - y1;
    const Q u1 = b.start.x, v1 = b.start.y, sx = Q(b.end.x) - u1, sy = Q(b.end.y) - v1;
    const Q qx = u1 - x1, qy = v1 - y1, d = rx * sy - ry * sx;
    if (d != 0) {
        const Q t = (qx * sy - qy * sx) / d, u = (qx * ry - qy * rx) / d;
        if (std::min(t, u) < 0 || std::max(t, u) > 1) return {};
        const bool inside = std::min(t, u) > 0 && std::max(t, u) < 1;
        return {inside ? Relation::cross : Relation::touch, x1 + t * rx, y1 + t * ry};
    }
    if (b.start == b.end) {
        if (a.start != a.end) return solve({b, a});
        return a.start == b.start ? Truth{Relation::touch, x1, y1} : Truth{};
    }
    if (qx * sy - qy * sx != 0) return {};
    const Q length = sx * sx + sy * sy;
    const Q from = -(qx * sx + qy * sy) / length, to = from + (rx * sx + ry * sy) / length;
    const Q low = std::max<Q>(std::min(from, to), 0), high = std::min<Q>(std::max(from, to), 1);
    if (low > high) return {};
    return {low == high ? Relation::touch : Relation::overlap, u1 + low * sx, v1 + low * sy};
}

bool is_nearest(double value, const Q& truth) {
    const Q error = abs(Q(value) - truth);
    for (const double other : {std::nextafter(value, infinity), std::nextafter(value, -infinity)}) {
        if (std::isfinite(other) && abs(Q(other) - truth) < error) return false;
    }
    return true;
}

// Returns the relations that came up, so that a test can tell that its inputs were not all easy.
std::set<Relation> hold_against_rationals(const std::function<Pair(std::mt19937_64&)>& make) {
    std::mt19937_64 random(20261225);
    std::set<Relation> seen;
    for (int i = 0; i < 10'000; ++i) {
        const Pair pair = make(random);
        const Truth truth = solve(pair);
        INFO("case ", i);
        seen.insert(truth.relation);
        REQUIRE(relation_of(pair) == truth.relation);
        REQUIRE(compare(pair, {Method::exact}).verdict == Verdict::right);
        const auto point = common_point(pair);
        REQUIRE(point.has_value() == (truth.relation != Relation::apart));
        if (point) REQUIRE((is_nearest(point->x, truth.x) && is_nearest(point->y, truth.y)));
        const Step step = compare(pair, {static_cast<Method>(i % 4)});
        REQUIRE(sentence(step).starts_with("Missed.") == (step.verdict == Verdict::missed));
    }
    return seen;
}

Pair from_values(std::mt19937_64& random, const std::vector<double>& values) {
    std::array<double, 8> n{};
    for (double& value : n) value = values[random() % values.size()];
    return test::pair(n);
}

}  // namespace

TEST_CASE("the audit agrees with rationals on a small grid") {
    CHECK(hold_against_rationals([](auto& random) { return from_values(random, {0, 1, 2, 3}); }).size() == 4);
}

TEST_CASE("the audit agrees with rationals within a few ulps of a line") {
    const auto seen = hold_against_rationals([](auto& random) {
        std::uniform_real_distribution<double> unit(-1, 1);
        const double m = unit(random), b = random() % 2 == 0 ? unit(random) : 1e6;
        std::array<double, 8> n{};
        for (std::size_t i = 0; i < n.size(); i += 2) {
            n[i] = unit(random);
            n[i + 1] = m * n[i] + b;
            for (auto k = random() % 3; k > 0; --k) n[i + 1] = std::nextafter(n[i + 1], infinity);
        }
        return test::pair(n);
    });
    CHECK(seen.contains(Relation::cross));
}

TEST_CASE("the audit agrees with rationals from subnormals to the largest double") {
    const double tiny = std::numeric_limits<double>::denorm_min(), huge = std::numeric_limits<double>::max();
    for (const std::vector<double>& values : {std::vector<double>{0, tiny, 2 * tiny, 7 * tiny, -3 * tiny},
                                              {0, 1e-160, 3e-160, -2e-162, 7e-155},
                                              {0, huge, -huge, 1e308, -1e154},
                                              {0, tiny, -1e-300, 1, 1e300, -huge}}) {
        CHECK(hold_against_rationals([&](auto& random) { return from_values(random, values); }).size() == 4);
    }
}

TEST_CASE("ulps are counted across zero and in either precision") {
    const double tiny = std::numeric_limits<double>::denorm_min();
    CHECK(ulps_between(1, std::nextafter(1.0, 2), Precision::f64) == 1);
    CHECK(ulps_between(2 * tiny, -tiny, Precision::f64) == 3);
    CHECK(ulps_between(1, 2, Precision::f32) == 1U << 23);
}

TEST_CASE("a gap is measured even where its square is too small for a double") {
    CHECK(clearance_of(test::pair({0, 0, 1, 0, 4, 4, 9, 9})).distance == 5);
    CHECK(clearance_of(test::pair({0, 0, 1, 0, 0.5, 1e-300, 1, 1})).distance == 1e-300);
}
