#include <doctest/doctest.h>
#include <gmpxx.h>

#include <map>
#include <ostream>

#include "core/generator/pair_generator.hpp"
#include "core/judge/run.hpp"
#include "core/methods/listing.hpp"
#include "tests/core/pairs.hpp"
#include "tests/trace/scenes.hpp"

using namespace segstep;
using test::pair;

namespace {

using Rationals = std::map<std::string, mpq_class>;

// The manual's formulas in plain rationals. What would divide by zero is left out, with all that follows from it.
Rationals by_the_manual(const Pair& given, Method method) {
    const auto [a, b, c, d] = given.ends();
    mpq_class x1 = a.x, y1 = a.y, x2 = b.x, y2 = b.y, u1 = c.x, v1 = c.y, u2 = d.x, v2 = d.y;
    Rationals r;
    if (method == Method::nudge) {
        if (x1 == x2 && y1 != y2) r["x2"] = x2 += abs(y2 - y1) / 1024;
        if (y1 == y2 && x1 != x2) r["y2"] = y2 += abs(x2 - x1) / 1024;
        if (u1 == u2 && v1 != v2) r["u2"] = u2 += abs(v2 - v1) / 1024;
        if (v1 == v2 && u1 != u2) r["v2"] = v2 += abs(u2 - u1) / 1024;
    }
    const auto side = [](const auto& px, const auto& py, const auto& qx, const auto& qy, const auto& x, const auto& y) {
        return mpq_class((qx - px) * (y - py) - (qy - py) * (x - px));
    };
    r["o1"] = side(x1, y1, x2, y2, u1, v1), r["o2"] = side(x1, y1, x2, y2, u2, v2);
    r["o3"] = side(u1, v1, u2, v2, x1, y1), r["o4"] = side(u1, v1, u2, v2, x2, y2);
    r["d"] = r["o2"] - r["o1"];
    r["c1"] = x1 * y2 - y1 * x2, r["c2"] = u1 * v2 - v1 * u2;
    if (x1 != x2) r["m1"] = (y2 - y1) / (x2 - x1), r["b1"] = y2 - r["m1"] * x2;
    if (u1 != u2) r["m2"] = (v2 - v1) / (u2 - u1), r["b2"] = v2 - r["m2"] * u2;
    const bool needs_slopes = method == Method::slope || method == Method::nudge;
    if (r["d"] == 0 || (needs_slopes && (x1 == x2 || u1 == u2))) return r;
    r["t"] = r["o3"] / (r["o3"] - r["o4"]), r["u"] = r["o1"] / (r["o1"] - r["o2"]);
    const mpq_class xi = r["xi"] = u1 + r["u"] * (u2 - u1), yi = r["yi"] = v1 + r["u"] * (v2 - v1);
    r["p1"] = (x1 - xi) * (xi - x2), r["p2"] = (y1 - yi) * (yi - y2);
    r["p3"] = (u1 - xi) * (xi - u2), r["p4"] = (v1 - yi) * (yi - v2);
    return r;
}

bool is_rounded_from(double value, const mpq_class& exact) {
    if (std::abs(value) >= std::numeric_limits<double>::max()) return abs(exact) > 1e308;
    const mpq_class error = abs(exact - value);
    return error <= abs(exact - std::nextafter(value, infinity)) &&
           error <= abs(exact - std::nextafter(value, -infinity));
}

std::vector<std::string> marks_of(const Step& step) {
    std::vector<std::string> marks;
    for (const RunLine& line : run_of(step).lines) {
        if (!line.mark.empty()) marks.push_back(std::to_string(line.number) + ": " + line.mark);
    }
    return marks;
}

}  // namespace

TEST_CASE("every method's exact values are those of plain rationals, and undefined only where they divide by zero") {
    for (const Method method : test::all_methods()) {
        PairGenerator cases(3, {Precision::f64});
        for (int i = 0; i < 190; ++i) {
            const Step step = compare(cases.next_case().pair, {method});
            const Rationals expected = by_the_manual(step.given, method);
            std::optional<bool> exact_hit = true;
            for (const RunLine& line : run_of(step).lines) {
                INFO(name(method), ", case ", i, ", ", line.text);
                if (const bool* passes = std::get_if<bool>(&line.values.back().exact); line.passed)
                    exact_hit = passes != nullptr && exact_hit ? std::optional(*exact_hit && *passes) : std::nullopt;
                if (!line.number_set()) continue;
                const Variable& set = line.values.front();
                const double* exact = std::get_if<double>(&set.exact);
                REQUIRE((exact != nullptr) == expected.contains(set.name));
                if (exact != nullptr) CHECK(is_rounded_from(*exact, expected.at(set.name)));
            }
            if (exact_hit && step.used == step.given && method != Method::nudge)
                CHECK(*exact_hit == (step.relation != Relation::apart));
        }
    }
}

TEST_CASE("a method's listing, worked line by line, gives the bits of its compiled form") {
    const auto same = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
    for (const Method method : test::all_methods()) {
        PairGenerator cases(4, {Precision::f64});
        for (int i = 0; i < 190 && listing_of({method}).rounds; ++i) {
            const Settings settings{.method = method, .nudge = i % 2 == 0 ? std::optional(0.3) : std::nullopt};
            const Step step = compare(cases.next_case().pair, settings);
            const Listing& listing = listing_of(settings);
            std::vector<double> slots = listing.start<double>(step.given, settings);
            for (const Listing::Line& line : listing.lines) Listing::execute(line, slots);
            for (std::size_t k = 0; k < value_names(method).size(); ++k)
                CHECK(same(slots[Listing::first_value_slot + k], step.values[k]));
            for (std::size_t k = 0; k < 4; ++k) CHECK(listing.test(k).condition.holds<double>(slots) == step.tests[k]);
        }
    }
}

TEST_CASE("the line at which a verdict turns is marked") {
    using Marks = std::vector<std::string>;
    CHECK(marks_of(compare(test::worked_example())).empty());
    CHECK(marks_of(compare(
              pair({303.89273932825165, 198.88732201874024, 257.05152496464524, 155.2765362319343, 284, 158, 246, 158}),
              {Method::slope})) == Marks{"10: with no rounding, this test passes"});
    CHECK(marks_of(compare(pair({2, 0, 0, 2, 0, 3, 0.4, 1.6}), {Method::orient})) ==
          Marks{"7: with no rounding, this test fails"});
    CHECK(marks_of(compare(pair({0, 1, 8, 5, 4, 0, 4, 8}), {Method::slope})) ==
          Marks{"3: the verdict goes wrong here"});
    CHECK(marks_of(compare(pair({0, 0, 50, 50, 25, 50, 75, 50}))) == Marks{"1: this move pulls the segments apart"});
}

TEST_CASE("determinant finds the worked example's crossing, and misses a nearly flat wall far from the origin") {
    const Step plain = compare(test::worked_example(), {Method::determinant});
    CHECK(plain.values == std::array<double, 8>{728, 412 * 319 - 303 * 427, 431 * 322 - 298 * 408});
    CHECK(plain.point == Point{305051.0 / 728, 28255.0 / 91});

    const Settings floats{Method::determinant, Precision::f32};
    CHECK(compare(pair({0, 0, 100, 0.05, 41, -30, 63, 30}), floats).hit);
    const Pair far = pair({20000, 30000, 20100, 30000.05, 20041, 29970, 20063, 30030});
    CHECK(compare(far, floats).verdict == Verdict::missed);
    CHECK(compare(far, floats).cause == Cause::vertical);
    CHECK(compare(far, {Method::parametric, Precision::f32}).hit);
}
