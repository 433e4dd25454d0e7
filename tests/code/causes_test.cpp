// A hunt names the cause that a function has, at its line, and no other.
#include <fmt/format.h>

#include <random>
#include <regex>

#include "core/hunt/shrink.hpp"
#include "tests/code/hunted.hpp"
#include "tests/real_data.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

void check_planted(const std::vector<Failure>& failures, const std::string& causes, std::uint32_t line,
                   const std::string& evidence) {
    REQUIRE(causes_of(failures) == causes);
    const auto is_planted = [](const Failure& each) { return its_own.find(name(each.step.cause)) == its_own.npos; };
    const auto planted = std::ranges::find_if(failures, is_planted);
    REQUIRE(planted != failures.end());
    CHECK(planted->line.value_or(RunLine{}).number == line);
    const Diagnosis& diagnosis = *planted->step.diagnosis;
    CHECK(diagnosis.evidence + ' ' + diagnosis.statistics == Containing{evidence});
}

}  // namespace

TEST_CASE("each ordinary bug of a share test gets its cause, its line and its evidence") {
    CHECK(causes_of(Loaded("cut.js", by_shares).failures()) == its_own);
    check_planted(with_change("det === 0", "Math.abs(det) < 0.0003"), "tolerance " + its_own, 4, "under 0.0003");
    check_planted(with_change("u > 1)", "u > 1.002)"), "tolerance " + its_own, 8, "0.002 of a segment's length beyond");
    check_planted(with_change("det === 0", "Math.abs(det) <= 1e-4 * Math.hypot(rx, ry) * Math.hypot(sx, sy)"),
                  "collinear zero-length tolerance rounding", 4, "under 0.0001 radians");
    check_planted(with_change("u < 0 || u > 1", "u < 0"), "unbounded", 8, "CD as a ray that goes on past D");
    check_planted(with_change("det === 0", "det <= 0"), "order", 4,
                  "works when the cross product of AB and CD is positive");
    check_planted(with_change("a.y + t * ry", "a.y + u * ry"), "point " + its_own, 9, "point is off");
    check_planted(with_change("x: a.x + t * rx, y:", "y: a.x + t * rx, x:"), "point " + its_own, 9,
                  "x and y are swapped");
    check_planted(with_change("t < 0 || t > 1", "t <= 0 || t >= 1"), "endpoint " + its_own, 7,
                  "simple pairs in which B lies on CD");
    check_planted(with_change("det === 0) return null", "det === 0) throw Error('parallel')"),
                  "crash collinear rounding", 4, "It threw Error: parallel.");
    check_planted(with_change("det === 0", "det === 0 || rx === 0"), "vertical " + its_own, 4, "AB is vertical");
    check_planted(with_change("t < 0 || t > 1) return null;\n  if (u < 0 || u > 1",
                              "~~t < 0 || ~~t > 1) return null;\n  if (~~u < 0 || ~~u > 1"),
                  "truncation", 7, "cut to a whole number");
    CHECK(causes_of(with_change("(c.y - a.y) * sx", "(c.y - a.x) * sx")) == "logic");
    check_planted(with_change("det === 0) return null", "det === 0) return a"), "parallel " + its_own, 4,
                  "reports a hit for all 96 simple pairs which are parallel");
    CHECK(causes_of(Loaded("cut.js", replaced(by_shares, "det === 0", "Math.random() < 0.5")).failures()) ==
          "unstable");
}

TEST_CASE("an example is shrunk to small whole numbers, and has a twin") {
    const Loaded loaded("cut.js", replaced(by_shares, "u < 0 || u > 1", "u < 0"));
    const Step example = checked_failures(loaded).at(0).step;
    CHECK(has_small_whole_numbers(example.given));
    CHECK(example.diagnosis->twin.has_value());
}

TEST_CASE("a function that means a ray is not blamed for it") {
    const Loaded loaded("cut.js", replaced(by_shares, "u < 0 || u > 1", "u < 0"));
    Settings settings = loaded.settings();
    settings.line2 = Extent::ray;
    CHECK(causes_of(hunt(settings, {}, nullptr).failures) == its_own);
}

TEST_CASE("a function in exact arithmetic gives nothing") {
    const std::string exact =
        "from fractions import Fraction\n" +
        replaced(by_sides,
                 "    area =", "    p, q, r = ([Fraction(n) for n in point] for point in (p, q, r))\n    area =");
    CHECK(causes_of(Loaded("meet.py", exact).failures()).empty());
}

TEST_CASE("an edge that only one pair has is not taken for a constant") {
    const Loaded loaded("meet.py", replaced(by_sides, "within(a, b, c)", "within(a, b, d)"));
    CHECK(causes_of(loaded.failures()) == "endpoint rounding");
}

TEST_CASE("a bound that is wrong on one axis is a matter of exact contacts, and not of rounding or offset") {
    for (const auto& [right, wrong] : {std::pair("<= r[1] <=", "<= r[1] <"), std::pair("<= r[0] <=", "< r[0] <="),
                                       std::pair("max(p[0], q[0])", "max(p[0], q[1])")}) {
        const auto failures = checked_failures(Loaded("meet.py", replaced(by_sides, right, wrong)));
        REQUIRE(causes_of(failures) == "endpoint collinear zero-length rounding");
        CHECK_FALSE(has_small_whole_numbers(failures.back().step.given));
    }
}

TEST_CASE("whole numbers that overflow are a matter of range") {
    const auto failures = Loaded("walls.c", R"(typedef struct { short x, y; } P;
static short turn(P a, P b, P c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }
int walls(P a, P b, P c, P d) {
    return turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0;
})")
                              .failures();
    CHECK(causes_of(failures) == "range collinear zero-length");
}

TEST_CASE("floats that underflow or overflow are a matter of range") {
    const Loaded loaded("walls.c", R"(typedef struct { float x, y; } P;
static float turn(P a, P b, P c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }
int walls(P a, P b, P c, P d) {
    return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
})");
    CHECK(compare(crossing_pair, loaded.settings()).verdict == Verdict::right);
    const auto evidence_at = [&](double scale) {
        const Step step = compare(scaled(crossing_pair, scale), loaded.settings());
        REQUIRE(step.verdict == Verdict::missed);
        CHECK(step.cause == Cause::range);
        return step.diagnosis->evidence;
    };
    CHECK(evidence_at(0x1p-50) == Containing{"products are too small for a float"});
    CHECK(evidence_at(0x1p70) == Containing{"products are too large for a float"});
}

TEST_CASE("a hunt gives up on a function that hangs, and says so") {
    const Loaded loaded("cut.js", replaced(by_shares, "if (det === 0) return null;", "while (det === 0);"));
    const std::vector<Failure> failures = loaded.failures();
    REQUIRE(causes_of(failures) == "crash");
    CHECK(failures[0].step.diagnosis->evidence ==
          "It gave no answer in 2 s. That takes so long that the hunt stopped there.");
    CHECK(Measures(failures[0].step.given).cross == 0);
}

TEST_CASE("a wrong answer gets no cause if the function hangs on the pairs that would show one") {
    const Loaded loaded("cut.js", replaced(by_shares, "if (det === 0) return null;",
                                           "while (det === 0); if (a.x === 0.3) return null;"));
    const Step step = compare({{{0.3, 1}, {8, 5}}, {{3, 5}, {5, 1}}}, loaded.settings());
    REQUIRE(step.verdict == Verdict::missed);
    CHECK(step.cause == Cause::unexplained);
    CHECK(step.diagnosis->evidence == Containing{"could not be asked more"});
}

// The oracle is all pairs on a small grid, where the unchanged function makes no rounding error.
TEST_CASE("every one-token mutant that differs from a right function is caught, and never put down to rounding") {
    const std::vector<std::pair<std::string, std::string>> swaps{
        {"<=", "<"},       {"< 0", "<= 0"}, {"> 0", ">= 0"},  {"==", "!="},    {" and ", " or "}, {" or ", " and "},
        {" - ", " + "},    {" * ", " + "},  {"[0]", "[1]"},   {"[1]", "[0]"},  {"min", "max"},    {"max", "min"},
        {"True", "False"}, {"s1 ", "s2 "},  {", c)", ", d)"}, {"(c, ", "(a, "}};
    std::vector<std::string> mutants;
    for (const auto& [from, to] : swaps) {
        for (std::size_t at = by_sides.find(from); at != by_sides.npos; at = by_sides.find(from, at + 1))
            mutants.push_back(std::string(by_sides).replace(at, from.size(), to));
    }
    std::mt19937 random(7);
    std::ranges::shuffle(mutants, random);
    const char* wanted = std::getenv("SEGSTEP_MUTANTS");
    mutants.resize(std::min<std::size_t>(mutants.size(), wanted != nullptr ? std::stoul(wanted) : 14));

    std::vector<Pair> grid;
    const auto point = [&] { return Point{static_cast<double>(random() % 5), static_cast<double>(random() % 5)}; };
    while (grid.size() < 20'000) grid.push_back({{point(), point()}, {point(), point()}});
    const auto verdicts_of = [&](const Loaded& loaded) {
        std::string verdicts;
        for (const Answer& answer : loaded.function().ask(grid, Until::end, nullptr))
            verdicts += answer.hit ? '1' : '0';
        return verdicts;
    };
    const Loaded unchanged("meet.py", by_sides);
    const std::string right = verdicts_of(unchanged);
    std::size_t differing = 0;
    for (const std::string& mutant : mutants) {
        INFO(mutant);
        const Loaded loaded("meet.py", mutant, {.name = "meet"});
        if (verdicts_of(loaded) == right) continue;
        ++differing;
        const auto failures = checked_failures(loaded);
        INFO(causes_of(failures));
        bool shows_the_change = false;
        for (const Failure& failure : failures) {
            const Step& step = failure.step;
            // No mutant has a constant or a division, and nothing is rounded in small whole numbers.
            for (const Cause innocent : {Cause::tolerance, Cause::range, Cause::crash, Cause::unstable})
                CHECK(step.cause != innocent);
            if (step.cause == Cause::rounding) CHECK_FALSE(has_small_whole_numbers(step.given));
            shows_the_change =
                shows_the_change || (step.cause != Cause::rounding && is_right_on(unchanged, step.given));
        }
        CHECK(shows_the_change);
    }
    CHECK(differing * 4 > mutants.size() * 3);
}

TEST_WITH_SHARED("functions written by others give the cause and the line that are expected of them") {
    const std::filesystem::path folder = real_data("../functions");
    const std::regex entry(R"re("code": "(.*)", "cause": "?([a-z-]+)"?, "lines": \[(.*)\], "never": \[(.*)\])re");
    const int entries = for_each_expected(folder, entry, [&](const std::smatch& part) {
        const CodeRequest request = request_for(folder / part[1].str());
        const auto failures = checked_failures(Loaded(request.file.filename(), content_of(request.file), request));
        INFO(causes_of(failures));
        CHECK(failures.empty() == (part[2] == "null"));
        CHECK((failures.empty() || (' ' + causes_of(failures) + ' ') == Containing{' ' + part[2].str() + ' '}));
        for (const Failure& failure : failures) {
            CHECK_FALSE(part[4].str() == Containing{fmt::format("\"{}\"", name(failure.step.cause))});
            if (name(failure.step.cause) == part[2].str())
                CHECK(' ' + part[3].str() + ',' ==
                      Containing{fmt::format(" {},", failure.line.value_or(RunLine{}).number)});
        }
    });
    CHECK(entries == 11);
}
