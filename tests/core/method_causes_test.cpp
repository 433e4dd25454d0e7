// The causes of the built-in methods' wrong verdicts on clear pairs.
#include <doctest/doctest.h>

#include <set>

#include "core/generator/pair_generator.hpp"
#include "core/judge/severity.hpp"
#include "core/methods/methods.hpp"
#include "segstep/segstep.hpp"

using namespace segstep;

TEST_CASE("no built-in method's wrong verdict on a clear pair is put down to rounding") {
    std::set<Cause> causes;
    for (const Precision precision : {Precision::f64, Precision::f32}) {
        for (const PairFamily& family : PairGenerator(3, {precision}).families()) {
            for (const Pair& pair : family.pairs) {
                if (!is_clear(rounded(pair, precision), precision)) continue;
                for (const Method method : {Method::slope, Method::nudge, Method::parametric, Method::determinant})
                    causes.insert(compare(pair, {method, precision}).cause);
            }
        }
    }
    CHECK_FALSE(causes.contains(Cause::rounding));
    CHECK(causes.contains(Cause::vertical));
    CHECK(causes.contains(Cause::offset));
}

TEST_CASE("the severity of a wrong verdict follows from its pair") {
    const auto severity = [](const Pair& pair) { return severity_of(trial_of(pair, {}, {})); };
    const Pair crossing{{{0, 1}, {8, 5}}, {{3, 5}, {5, 1}}};
    CHECK(severity(crossing) == Severity::serious);
    CHECK(severity(scaled(crossing, 1e-4)) == Severity::slight);
    CHECK(severity(shifted(crossing, {20'000, 0})) == Severity::slight);
    CHECK(severity({crossing.line1, {{3, 5}, {4, 3}}}) == Severity::edge);
    CHECK(severity({crossing.line1, {{4, 3}, {4, 3}}}) == Severity::edge);
    CHECK(severity({crossing.line1, {{3, 5}, {4, 2.9999}}}) == Severity::slight);
    CHECK(severity({crossing.line1, {{3, 5}, {4, 2.99}}}) == Severity::serious);
}
