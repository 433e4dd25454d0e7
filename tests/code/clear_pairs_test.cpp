// A wrong answer on a clear pair is serious, is never put down to rounding, and gives one row for one slip.
#include <fmt/format.h>

#include <regex>

#include "core/hunt/shrink.hpp"
#include "tests/code/hunted.hpp"
#include "tests/real_data.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

// It finds the point by determinants, passes it through `keep`, and holds it against both boxes.
std::string by_boxes(const std::string& round, const std::string& keep) {
    return "const r = " + round + ", keep = " + keep + R"(;
function cut(a, b, c, d) {
  const det = r(r((a.x - b.x) * (c.y - d.y)) - r((a.y - b.y) * (c.x - d.x)));
  if (det === 0) return false;
  const p = r(r(a.x * b.y) - r(a.y * b.x)), q = r(r(c.x * d.y) - r(c.y * d.x));
  const x = keep(r(r(p * (c.x - d.x) - (a.x - b.x) * q) / det));
  const y = keep(r(r(p * (c.y - d.y) - (a.y - b.y) * q) / det));
  const inside = (e, f) => (x - e.x) * (x - f.x) <= 0 && (y - e.y) * (y - f.y) <= 0;
  return inside(a, b) && inside(c, d);
}
)";
}

std::vector<Failure> serious_of(std::vector<Failure> failures) {
    std::erase_if(failures, [](const Failure& failure) { return failure.severity != Severity::serious; });
    return failures;
}

}  // namespace

TEST_CASE("a test against a wall's flat box is vertical, though it fails only when rounding falls the wrong way") {
    const auto serious = serious_of(checked_failures(Loaded("cut.js", by_boxes("v => v", "v => v"))));
    REQUIRE(causes_of(serious) == "vertical");
    CHECK((serious[0].rate.share() > 0.1 && serious[0].rate.share() < 0.9));
    CHECK(serious[0].rate.among == "plain crossings with a vertical or horizontal wall");
    CHECK(count_special_features(serious[0].step.given) > 0);  // the wall is exactly along an axis
}

TEST_CASE("a test that spares exact walls is still vertical on those that rounding has tilted") {
    const std::string spared =
        replaced(by_boxes("v => v", "v => v"), "(x - e.x) * (x - f.x) <= 0 && (y - e.y) * (y - f.y) <= 0",
                 "(e.x === f.x || (x - e.x) * (x - f.x) <= 0) && (e.y === f.y || (y - e.y) * (y - f.y) <= 0)");
    const auto serious = serious_of(checked_failures(Loaded("cut.js", spared)));
    REQUIRE(causes_of(serious) == "vertical");
    CHECK(serious[0].rate.among == Containing{"nearly vertical"});
}

TEST_CASE("a pair that fails only far from the origin is a matter of offset") {
    const Loaded loaded("cut.js", by_boxes("Math.fround", "v => v"));
    const auto serious = serious_of(checked_failures(loaded));
    REQUIRE(causes_of(serious) == "vertical offset");
    CHECK(Measures(serious[1].step.given).magnitude > 16 * Measures(serious[1].step.given).shorter);
}

TEST_CASE("a value that is cut to a whole number is truncation alone, with any seed") {
    const std::string ends_cut =
        replaced(by_shares, "  const rx",
                 "  [a, b, c, d] = [a, b, c, d].map(p => ({x: Math.floor(p.x), y: Math.floor(p.y)}));\n  const rx");
    const Loaded crossing("cut.js", by_boxes("v => v", "Math.trunc")), ends("cut.js", ends_cut),
        sides("meet.py", replaced(by_sides, "    return (area > 0)", "    area = int(area)\n    return (area > 0)"));
    for (const Loaded* loaded : {&crossing, &ends, &sides}) {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            INFO(loaded->function().facts().name, " with seed ", seed);
            CHECK(causes_of(hunt(loaded->settings(), {.seed = seed}, nullptr).failures) == "truncation");
        }
    }
}

TEST_CASE("a constant is not taken for a cut, and the sentence names the quantity that it is held against") {
    const auto of_cross = serious_of(with_change("det === 0", "Math.abs(det) < 0.01"));
    REQUIRE(causes_of(of_cross) == "tolerance");
    CHECK(of_cross[0].sentence == Containing{"the segments' cross product is under 0.01"});
    const Loaded of_side("meet.py", replaced(by_sides, "(area > 0) - (area < 0)", "(area > 0.001) - (area < -0.001)"));
    const Pair near_miss{{{0, 0}, {4, 2}}, {{2, 1.0001}, {1, 4}}};
    const Step step = compare(near_miss, of_side.settings());
    REQUIRE(step.cause == Cause::tolerance);
    CHECK(step.diagnosis->evidence == Containing{"an end's cross product with the other segment is under 0.001"});
}

TEST_CASE("a point that is not finite at a wall is wrong") {
    const auto serious = serious_of(with_change("a.y + t * ry", "a.y + (t * rx) * ry / rx"));
    REQUIRE(causes_of(serious) == "point");
    CHECK(serious[0].sentence == Containing{"nan"});
    CHECK(has_small_whole_numbers(serious[0].step.given));
    CHECK(serious[0].step.diagnosis->twin.has_value());
}

TEST_CASE("wrong points do not hide wrong verdicts") {
    const std::string source =
        replaced(replaced(by_shares, "a.y + t * ry", "a.y + u * ry"), "det === 0", "det === 0 || rx === 0");
    CHECK(causes_of(serious_of(checked_failures(Loaded("cut.js", source)))) == "point vertical");
}

TEST_CASE("pairs that are parallel but for rounding are in the row of those that are exactly so") {
    CHECK(causes_of(serious_of(with_change(
              "det === 0) return null",
              "Math.abs(det) <= 1e-14 * Math.hypot(rx, ry) * Math.hypot(sx, sy)) return a"))) == "parallel collinear");
}

TEST_WITH_SHARED("faults on clear pairs, written by others, give the cause and the severity that are expected") {
    const std::filesystem::path folder = real_data("../hunts/causes");
    const std::regex entry(R"re("code": "(.*)", "cause": "([a-z-]+)", "may": \[(.*)\], "lines".*"severity": "(.*)")re");
    const int entries = for_each_expected(folder, entry, [&](const std::smatch& part) {
        const auto failures = checked_failures(Loaded(part[1].str(), content_of(folder / part[1].str())));
        REQUIRE_FALSE(failures.empty());
        CHECK(name(failures[0].step.cause) == part[2].str());
        CHECK(name(failures[0].severity) == part[4].str());
        for (const Failure& other : std::span(failures).subspan(1))
            CHECK(part[3].str() == Containing{fmt::format("\"{}\"", name(other.step.cause))});
    });
    CHECK(entries == 5);
}
