#include <set>

#include "core/generator/pair_generator.hpp"
#include "core/methods/methods.hpp"
#include "tests/shell.hpp"
#include "tests/trace/scenes.hpp"

using namespace segstep;
using namespace segstep::test;

TEST_CASE("in either precision, 200 hard cases have every relation and provoke every cause") {
    for (const Precision precision : {Precision::f64, Precision::f32}) {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            PairGenerator cases(seed, {precision});
            std::set<Relation> relations;
            std::set<Cause> causes;
            for (int i = 0; i < 200; ++i) {
                const Pair pair = cases.next_case().pair;
                REQUIRE(rounded(pair, precision) == pair);
                relations.insert(relation_of(pair));
                for (const Method method : all_methods()) {
                    causes.insert(compare(pair, {.method = method, .precision = precision}).cause);
                }
                causes.insert(compare(pair, {.method = Method::exact, .touch = Touch::miss}).cause);
            }
            using enum Cause;
            CHECK(relations == std::set{Relation::apart, Relation::cross, Relation::touch, Relation::overlap});
            CHECK(causes == std::set{none, endpoint, zero_length, vertical, nudge, collinear, range, rounding});
        }
    }
}

TEST_CASE("a seed gives the same cases in every build, and another seed gives others") {
    const Shell shell;
    CHECK(shell.out("segstep cases --format csv | cksum") == "1596081225 37541\n");
    CHECK(shell.out("segstep cases --format csv --precision f32 | cksum") == "3478948483 49238\n");
    CHECK(shell.out("segstep cases --format csv --seed 2") != shell.out("segstep cases --format csv"));
    CHECK(lines_of(shell.out("segstep cases --format json --count 1000")).size() == 1000);
}

TEST_CASE("cases piped through a function into check judge that function") {
    const Shell shell;
    const std::string flawed =
        shell.out("segstep cases --format csv | python3 examples/judge_me.py | segstep check - --format json", 1);
    CHECK(flawed == Containing{R"("steps":400,)"});
    CHECK(flawed == Containing{R"("reproduced_by":"parametric f64")"});

    // This one works in Python's own rationals, so it also checks the answers that come with the cases.
    shell.write("exact.py", R"(import json, sys
from fractions import Fraction as F
def side(a, b, p): return (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0])
for line in sys.stdin:
    row = json.loads(line)
    a, b, c, d = [(F(float(row[x])), F(float(row[y]))) for x, y in [("x1", "y1"), ("x2", "y2"), ("u1", "v1"), ("u2", "v2")]]
    boxes = all(min(a[i], b[i]) <= max(c[i], d[i]) and min(c[i], d[i]) <= max(a[i], b[i]) for i in (0, 1))
    row["hit"] = boxes and side(a, b, c) * side(a, b, d) <= 0 and side(c, d, a) * side(c, d, b) <= 0
    assert row["hit"] == (row["relation"] != "apart"), line
    if row["relation"] == "cross":
        t = side(c, d, a) / (side(c, d, a) - side(c, d, b))
        assert [float(a[i] + t * (b[i] - a[i])) for i in (0, 1)] == [float(row["ex"]), float(row["ey"])], line
    print(json.dumps(row))
)");
    for (const std::string& precision : std::vector<std::string>{"f64", "f32"}) {
        CHECK(shell.out("segstep cases --format json --precision " + precision +
                        " | python3 exact.py | segstep check - --format json") == Containing{R"("steps":400,)"});
    }
}

TEST_CASE("cases with no verdicts are a list of pairs for the chosen method") {
    const Shell shell;
    for (const std::string& format : std::vector<std::string>{"table", "csv", "json"}) {
        const std::string check = "segstep cases --format " + format + " | segstep check - --format json --method ";
        CHECK(shell.out(check + "exact") == Containing{R"("steps":400,)"});
        CHECK(shell.out(check + "slope", 1) == Containing{R"("steps":400,)"});
    }
}
