// The lines of JavaScript come from a rewritten copy, which must do just what the source does.
#include <fmt/ranges.h>

#include "core/code/pasted_source.hpp"
#include "core/judge/run.hpp"
#include "tests/code/hunted.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

// Gives each line that ran, with a dot for each level of depth and the values that it set.
std::string story_of(const std::string& source) {
    const Loaded loaded("f.js", source, {.call = "f(x1, y1, x2, y2) > u1 + v1 + u2 + v2"});
    std::vector<std::string> told;
    for (const RunLine& line : loaded.function().run_on(crossing_pair, nullptr).lines) {
        told.push_back(std::string(line.depth, '.') + std::to_string(line.number));
        for (const Variable& set : line.values) told.back() += fmt::format(" {}={}", set.name, set.shown);
    }
    return fmt::to_string(fmt::join(told, ", "));
}

}  // namespace

TEST_CASE("a loop's variable is set by its head, with or without braces and semicolons") {
    CHECK(
        story_of(
            "function f(a, b, c) {\n  let sum = 0\n  for (const each of [b, c])\n    sum += each\n  return(sum)\n}") ==
        "2 sum=0, 3 each=1, 4 sum=1, 3 each=8, 4 sum=9, 5 return=9");
    CHECK(story_of("function f(a, b) {\n  out: for (let i = 0; ; i++) {\n    if (i < b) continue out\n    else return "
                   "i\n  }\n}") == "2 i=0, 3, 2 i=1, 3, 4 return=1");
}

TEST_CASE("helpers are one level deeper, whether they are arrows, return nothing or throw") {
    CHECK(story_of("const twice = (n) => ({n: 2 * n});\n"
                   "function check(n) { if (n) throw 1;\n  return\n  (0) }\n"
                   "function f(a, b, ...rest) {\n"
                   "  try { check(b); } catch { check(0); }\n"
                   "  var {n} = twice(rest[0]), last\n"
                   "  return n;\n}") == "6, .2, .2, .3 return=nothing, 7 n=16, .1 return={n: 16}, 8 return=16");
}

TEST_CASE("strict code stays strict, and a variable is not read before it is declared") {
    CHECK(story_of("function f(a, b) {\n  'use strict'\n  const is = this === undefined\n"
                   "  switch (b) {\n    case 1: let late = 5\n      return late\n  }\n}") ==
          "3 is=true, 4, 5 late=5, 6 return=5");
}

TEST_CASE("the lines of an endless loop end, even if it catches everything") {
    const Loaded loaded("f.js", replaced(by_shares, "if (det === 0) return null;",
                                         "if (det === 0) for (;;) {\ntry { det + 1; } catch {}\n}"));
    const Run run = loaded.function().run_on(Pair{{{0, 0}, {1, 1}}, {{2, 0}, {3, 1}}}, nullptr);
    CHECK((run.lines.size() > 900 && run.lines.size() <= 1000));
    CHECK(loaded.function().run_on(crossing_pair, nullptr).lines.size() == 8);
}

TEST_CASE("pasted code is told from pasted coordinates, and its language from a broken script") {
    CHECK(defines_a_function(by_shares));
    CHECK(defines_a_function(by_sides));
    CHECK(defines_a_function("const near = (a, b) => a.r + b.r > Math.hypot(a.x - b.x, a.y - b.y)"));
    CHECK_FALSE(defines_a_function("const points = [[0, 0], [1, 2]].map(([x, y]) => new Vec(x, y));"));
    CHECK_FALSE(defines_a_function("meets({x: 1, y: 2}, {x: 3, y: 4}, {x: 5, y: 6}, {x: 7, y: 8})"));

    CHECK(other_language_of(by_sides) == "Python");
    CHECK(other_language_of("bool meet(const Vec& a,\n  const Vec& b) {") == "C or C++");
    CHECK(other_language_of("private static bool Meet(Vector2 a, out Vector2 at)\n{") == "C# or Java");
    for (const char* broken : {"function meet(a b) {", "static meet(a: Vec, b: Vec {", "else if (a b) {",
                               "const t = cross(new Vec(1 2))", "// see also (the other test)"})
        CHECK(other_language_of(broken).empty());
}
