#include <doctest/doctest.h>

#include <ostream>

#include "core/explain/variations.hpp"
#include "core/explain/working.hpp"
#include "tests/core/pairs.hpp"

using namespace segstep;
using test::pair;

TEST_CASE("formulas are filled with the step's numbers") {
    const Working working = work_through(compare(test::worked_example()));
    CHECK(working.stages[0].lines[0].filled == "(319-303)/(427-412)");
    CHECK(working.stages[1].lines[0].filled == "-(-136.467-747.739)/(1.06667-(-1.04348))");
    CHECK(working.tests[0].filled == "56.0254 >= 0");
}

TEST_CASE("a value gets more digits where six would make a failed test read as zero") {
    const Working working = work_through(compare(pair({1382, 723, 1379, 724, 1378, 724, 1380, 724})));
    CHECK(working.tests[0].product.filled == "(1382-1378.9971)*(1378.9971-1379)");
}

TEST_CASE("inf and NaN are explained where they arise, and not again") {
    const Working wall = work_through(compare(pair({4, 0, 4, 8, 0, 1, 8, 5}), {Method::slope}));
    CHECK(wall.stages[0].lines[0].remark == "division by zero: line 1 is vertical");
    CHECK(wall.stages[0].lines[1].remark.empty());
    const Working parallel = work_through(compare(pair({0, 0, 3, 3, 0, 1, 3, 4})));
    CHECK(parallel.stages[1].lines[0].remark == "division by zero: equal slopes, as for parallel lines");
}

TEST_CASE("a miss by one ulp is told in ulps") {
    const Step step = compare(
        pair({303.89273932825165, 198.88732201874024, 257.05152496464524, 155.2765362319343, 284, 158, 246, 158}),
        {Method::slope});
    CHECK(sentence(step) ==
          "Missed. Line 2 is horizontal at 158 and yi came out 1 ulp above that, so test 4 fails. "
          "The segments do cross, at (259.977, 158).");
    CHECK(work_through(step).tests[3].failure == "yi is 1 ulp above 158");
    CHECK(point_error(step).ends_with("1 ulp in y."));
}

TEST_CASE("a phantom names the value at fault and the true gap") {
    CHECK(sentence(compare(pair({2, 0, 0, 2, 0, 3, 0.4, 1.6}), {Method::orient})) ==
          "Phantom. o2 came out 0 where its true value is -2.22e-16, so all four tests pass. "
          "The segments do not meet: they are 7.85e-17 apart.");
}

TEST_CASE("the order of the arguments can flip a verdict, but never the exact one") {
    const auto all = variations(
        pair({284, 158, 246, 158, 303.89273932825165, 198.88732201874024, 257.05152496464524, 155.2765362319343}), {});
    REQUIRE(all.size() == 10);
    CHECK(all.front().flips(4));
    CHECK(all.front().orders[5].given.line2.start == Point{246, 158});  // CD BA
    for (std::size_t order = 0; order < order_names.size(); ++order) CHECK_FALSE(all[8].flips(order));
    CHECK(variations(pair({0, 0, 1e300, 1, 0, 1, 1, 0}), {}).size() == 5);
}

TEST_CASE("typed decimals can meet where the stored numbers do not, and the reverse") {
    CHECK(decimal_remark({"2", "0", "0", "2", "0", "3", "4e-1", "1.6"}, compare(pair({2, 0, 0, 2, 0, 3, 0.4, 1.6}))) ==
          "The decimals as typed meet, but the f64 numbers stored for them do not.");
    const Step touch = compare(pair({0, -1, 2, -1, 1, 0, 1, -1}));
    CHECK(decimal_remark({"0", "-1", "2", "-1", "1", "0", "1", "-0.99999999999999999999"}, touch) ==
          "The decimals as typed do not meet, but the f64 numbers stored for them do.");
    CHECK(decimal_remark({"0", "-1", "2", "-1", "1", "0", "1", "-1.0"}, touch).empty());
}
