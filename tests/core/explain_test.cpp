#include <doctest/doctest.h>

#include <ostream>

#include "core/judge/digits.hpp"
#include "core/judge/margin.hpp"
#include "core/judge/run.hpp"
#include "core/predicates/variations.hpp"
#include "core/text/numbers.hpp"
#include "tests/core/pairs.hpp"

using namespace segstep;
using test::pair;

TEST_CASE("formulas are filled with the step's numbers") {
    const Run working = run_of(compare(test::worked_example()));
    CHECK(working.lines[0].filled == "(319-303)/(427-412)");
    CHECK(working.lines[4].filled == "-(-136.467-747.739)/(1.06667-(-1.04348))");
    CHECK(working.lines[6].text == "(x1-xi)*(xi-x2) >= 0");
    CHECK(working.lines[6].values[0].shown == "56.0254");
}

TEST_CASE("a value gets more digits where six would make a failed test read as zero") {
    const Run working = run_of(compare(pair({1382, 723, 1379, 724, 1378, 724, 1380, 724})));
    CHECK(working.lines[7].filled == "(1382-1378.9971)*(1378.9971-1379)");
}

TEST_CASE("inf and NaN are explained where they arise, and not again") {
    const Run wall = run_of(compare(pair({4, 0, 4, 8, 0, 1, 8, 5}), {Method::slope}));
    CHECK(wall.lines[0].remark == "division by zero: AB is vertical");
    CHECK(wall.lines[1].remark.empty());
    const Run parallel = run_of(compare(pair({0, 0, 3, 3, 0, 1, 3, 4})));
    CHECK(parallel.lines[4].remark == "division by zero: the slopes are equal, as for parallel lines");
}

TEST_CASE("a miss by one ulp is told as a distance, and in ulps only in the details") {
    const Step step = compare(
        pair({303.89273932825165, 198.88732201874024, 257.05152496464524, 155.2765362319343, 284, 158, 246, 158}),
        {Method::slope});
    CHECK(sentence(step) ==
          "Missed. The method slope says no hit, but the segments cross at (259.977, 158). CD is horizontal at y = "
          "158, and yi came out 2.8e-14 more than that, so test 4 fails. In full, yi is 158.00000000000003, which is 1 "
          "ulp from 158. An ulp is the step from one double to the next.");
    CHECK(run_of(step).lines[9].remark == "yi is 2.8e-14 more than 158, the y of CD");
    CHECK(point_error(step).ends_with("1 ulp in y. An ulp is the step from one double to the next."));
}

TEST_CASE("a false hit names the value at fault and the true gap") {
    CHECK(sentence(compare(pair({2, 0, 0, 2, 0, 3, 0.4, 1.6}), {Method::orient})) ==
          "False hit. The method orient says hit, but the segments are 7.85e-17 apart. o2 came out 0 but should be "
          "-2.22e-16, so all four tests pass. The gap is 0.35 ulps. An ulp is the step from one double to the next.");
}

TEST_CASE("the order of the arguments can flip a verdict, but never the exact one") {
    const auto all = variations(
        pair({284, 158, 246, 158, 303.89273932825165, 198.88732201874024, 257.05152496464524, 155.2765362319343}), {});
    REQUIRE(all.size() == 2 * segment_methods.size());
    CHECK(all.front().flips(4));
    CHECK(all.front().orders[5].given.line2.start == Point{246, 158});  // CD BA
    for (std::size_t order = 0; order < order_names.size(); ++order) CHECK_FALSE(all[8].flips(order));
    CHECK(variations(pair({0, 0, 1e300, 1, 0, 1, 1, 0}), {}).size() == segment_methods.size());
}

TEST_CASE("typed decimals can meet where the stored numbers do not, and the reverse") {
    CHECK(decimal_remark({"2", "0", "0", "2", "0", "3", "4e-1", "1.6"}, compare(pair({2, 0, 0, 2, 0, 3, 0.4, 1.6}))) ==
          "The decimals as typed meet, but the nearest doubles, which are stored for them, do not.");
    const Step touch = compare(pair({0, -1, 2, -1, 1, 0, 1, -1}));
    CHECK(decimal_remark({"0", "-1", "2", "-1", "1", "0", "1", "-0.99999999999999999999"}, touch) ==
          "The decimals as typed do not meet, but the nearest doubles, which are stored for them, do.");
    CHECK(decimal_remark({"0", "-1", "2", "-1", "1", "0", "1", "-1.0"}, touch).empty());
}

TEST_CASE("a failed test on x says left or right, and one on y holds whichever way y points") {
    const Step step = compare(pair({0, 0, 2, 2, 3, 9, 4, 7}), {Method::slope});
    CHECK(failure_text(step, 0) == "xi is 3 right of 2, the x of B");
    CHECK(failure_text(step, 3) == "yi is 2 less than 7, the y of D");
}

TEST_CASE("an overlap is given by both its ends") {
    CHECK(sentence(compare(pair({100, 100, 300, 300, 400, 400, 200, 200}), {Method::exact}))
              .ends_with("overlap from (300, 300) to (200, 200)."));
}

TEST_CASE("a wrong verdict with no point is marked where the segments come closest") {
    CHECK(mark_of(compare(pair({2, 0, 0, 2, 0, 3, 0.4, 1.6}), {Method::orient})) == Point{0.4, 1.6});
}

TEST_CASE("ends that six digits would show as one get more, and their gap") {
    const double x = 3.314971, next = std::nextafter(x, 4);
    const Step step = compare(pair({0, 0, x, 1, next, 1, 9, 0}));
    CHECK(distinct_text(step.given.line1.end, step) == "(3.314971, 1)");
    CHECK(distinct_text(step.given.line2.start, step) == "(" + exact_text(next) + ", 1)");
    CHECK(near_ends_text(step) == "B and C are 4.44e-16 apart.");
}
