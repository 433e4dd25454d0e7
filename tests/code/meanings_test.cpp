// What the variables of a function mean, and which part of a condition decided.
#include "core/predicates/run_notes.hpp"
#include "tests/code/hunted.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

Run noted_run(const Loaded& loaded, const Pair& pair) {
    const auto predicate = predicate_for(loaded.settings());
    return predicate->runs_of(predicate->compare(pair, nullptr), nullptr).run;
}

// "a:m1 b:- ...", with a dash for a variable that has no meaning.
std::string meanings_in(const Run& run) {
    std::string text;
    for (const RunLine& line : run.lines) {
        for (const Variable& variable : line.values)
            text +=
                (text.empty() ? "" : " ") + variable.name + ':' + (variable.meaning ? variable.meaning->quantity : "-");
    }
    return text;
}

const RunLine& line_numbered(const Run& run, std::uint32_t number) {
    const auto lines = std::span(run.lines);
    return *std::find_if(lines.rbegin(), lines.rend(), [&](const RunLine& line) { return line.number == number; });
}

}  // namespace

TEST_CASE("a variable is known by its values, whatever it is called, and one that means nothing known has no figure") {
    const Loaded loaded("names.py", R"(def meet(d, c, b, a):
    t = (c[1] - d[1]) / (c[0] - d[0])
    m1 = (a[1] - b[1]) / (a[0] - b[0])
    xi = d[1] - t * d[0]
    b1 = b[1] - m1 * b[0]
    u = (b1 - xi) / (t - m1)
    yi = -(t * u + xi)
    m2 = t + m1
    left = min(d, c)
    steps = 3
    return min(d[0], c[0]) <= u <= max(d[0], c[0]) and min(b[0], a[0]) <= u <= max(b[0], a[0])
)");
    const Run run = noted_run(loaded, crossing_pair);
    CHECK(meanings_in(run) == "t:m1 m1:m2 xi:b1 b1:b2 u:xi yi:-yi m2:- left:- steps:- return:-");
    CHECK(run.end_names == std::array<std::string, 4>{"d", "c", "b", "a"});
    CHECK(line_numbered(run, 2).drawn.size() == 1);
    CHECK(line_numbered(run, 8).drawn.empty());
}

TEST_CASE("a helper's variable has a meaning for each call, in every language") {
    CHECK(meanings_in(noted_run(Loaded("meet.py", by_sides), crossing_pair)) ==
          Containing{"area:o1 return:sign(o1) area:o2"});
    const std::string c = R"(typedef struct { float x, y; } V;
static float area(V p, V q, V r) {
    float twice = (r.x - p.x) * (q.y - p.y) - (r.y - p.y) * (q.x - p.x);
    return twice;
}
int meet(V a, V b, V c, V d) {
    return area(a, b, c) * area(a, b, d) <= 0 && area(c, d, a) * area(c, d, b) <= 0;
}
)";
    const Run run = noted_run(Loaded("meet.c", c), distant_pair);
    CHECK(meanings_in(run) == "twice:-o1 twice:-o2");
    CHECK(line_numbered(run, 7).decision == "area(a, b, c) * area(a, b, d) <= 0 is false");
}

TEST_CASE("the line after a call of the C library is not passed over") {
    const std::string source = replaced(content_of(SEGSTEP_SOURCE_DIR "/tests/toolchain/right/outputs.c"),
                                        "    const Vec r", "    puts(\"here\");\n    const Vec r");
    CHECK(meanings_in(noted_run(Loaded("meet.c", "#include <stdio.h>\n" + source), crossing_pair))
              .starts_with("r:B-A s:D-C"));
}

TEST_CASE("a value that is cut stands beside what it should be, and is the line to change") {
    const Loaded loaded(
        "cut.js", replaced(replaced(by_shares, "const t = (", "const t = Math.trunc(("), "sx) / det", "sx) / det)"));
    const Run run = noted_run(loaded, {{{0, 0}, {10, 5}}, {{-3, 1}, {-1, -3}}});
    CHECK(line_numbered(run, 5).values.at(0).equation() == "t = 0, should be -0.2");
    CHECK(line_numbered(run, 5).mark == Containing{"first value that is wrong"});
}

TEST_CASE("a condition says which of its parts decided, and draws the variable in that part") {
    const Loaded loaded("cut.js", replaced(by_shares, "t > 1) return null;\n  if (", "t > 1 ||\n      "));
    const Run beyond = noted_run(loaded, {{{0, 1}, {8, 5}}, {{2, 7}, {3, 5}}});
    CHECK(line_numbered(beyond, 4).decision == "det === 0 is false");
    const auto decided = std::ranges::find(beyond.lines, "u > 1 is true", &RunLine::decision);
    REQUIRE(decided != beyond.lines.end());
    REQUIRE(decided->drawn.size() == 1);
    CHECK(decided->drawn[0].name == "u");
    CHECK(std::ranges::count(noted_run(loaded, crossing_pair).lines, "every part is false", &RunLine::decision) == 1);
}

TEST_CASE("where no value is known to be wrong, the test that decided says that the mistake may lie earlier") {
    const Loaded loaded("cut.js", replaced(by_shares, "sy = d.y - c.y", "sy = d.y - c.y + c.x / 7"));
    CHECK(loaded.failures().at(0).line.value().mark == Containing{"may lie earlier"});
}

TEST_CASE("the rows of a run say what each variable means, and what it should be") {
    const Shell shell;
    shell.write("cut.js", by_shares);
    const std::string rows = shell.out("segstep pair 0 1 8 5 3 5 5 1 --code cut.js --lines --format json");
    CHECK(rows == Containing{R"("means":{"rx":"x2-x1","ry":"y2-y1","sx":"u2-u1","sy":"v2-v1","det":"d","t":"t"})"});
    CHECK(rows == Containing{R"("exact":{"rx":8,"ry":4,"sx":2,"sy":-4,"det":-40,"t":0.5})"});
}
