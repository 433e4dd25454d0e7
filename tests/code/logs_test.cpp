// A log of a function gets that function's cause, or none, and never another.
#include <fmt/format.h>

#include <random>
#include <set>

#include "segstep/segstep.hpp"
#include "tests/code/loaded.hpp"
#include "tests/real_data.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

// Of one size; or of every size from there to a million times smaller.
std::vector<Pair> random_pairs(std::size_t count, double size, bool whole, bool mixed_sizes, unsigned seed) {
    std::mt19937 random(seed);
    std::vector<Pair> pairs;
    while (pairs.size() < count) {
        const double span = mixed_sizes ? size * std::exp2(-static_cast<double>(random() % 20)) : size;
        const auto number = [&] {
            const double value = static_cast<double>(random()) / 0x1p32 * span;
            return whole ? std::round(value) : value;
        };
        pairs.push_back({{{number(), number()}, {number(), number()}}, {{number(), number()}, {number(), number()}}});
    }
    return pairs;
}

std::set<Cause> causes_in(const std::string& log) {
    const Trace trace(read_text("x1,y1,x2,y2,u1,v1,u2,v2,hit,xi,yi\n" + log, "log"));
    std::set<Cause> causes;
    for (StepIndex step = 0; step < trace.size(); ++step) causes.insert(trace.step(step).cause);
    causes.erase(Cause::none);
    return causes;
}

// A call that crashed logs nothing.
std::set<Cause> logged_causes(const Loaded& loaded, std::vector<Pair> pairs) {
    for (Pair& pair : pairs) pair = predicate_for(loaded.settings())->received(pair);
    const auto answers = loaded.function().ask(pairs, Until::end, nullptr);
    std::string log;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (answers[i].crash) continue;
        for (const Point end : pairs[i].ends()) log += fmt::format("{},{},", end.x, end.y);
        const auto& point = answers[i].point;
        log += fmt::format("{},{}\n", answers[i].hit, point ? fmt::format("{},{}", point->x, point->y) : ",");
    }
    return causes_in(log);
}

std::set<Cause> causes_with(std::string_view from, std::string_view to, double size, bool whole,
                            bool mixed_sizes = false) {
    return logged_causes(Loaded("meet.py", replaced(by_sides, from, to)),
                         random_pairs(2000, size, whole, mixed_sizes, 1));
}

}  // namespace

TEST_CASE("a long enough log shows its function's cause") {
    const std::string first_test = "    if s1 * s2 < 0 and s3 * s4 < 0:";
    const auto unless = [&](const std::string& condition) {
        return "    if " + condition + ": return False\n" + first_test;
    };
    CHECK(causes_with(first_test, unless("abs((b[0]-a[0])*(d[1]-c[1]) - (b[1]-a[1])*(d[0]-c[0])) < 1e-4"), 100, false,
                      true) == std::set{Cause::tolerance});
    CHECK(causes_with(first_test, unless("b[0] < a[0]"), 100, false) == std::set{Cause::order});
    CHECK(causes_with(" and s3 * s4 < 0", "", 100, false) == std::set{Cause::unbounded});
    CHECK(causes_with(first_test, unless("a[0] == b[0]"), 12, true).contains(Cause::vertical));
    CHECK(causes_with("s1 == 0 and", "False and", 12, true).contains(Cause::endpoint));
    CHECK(causes_with("(r[1] - p[1])", "(r[1] - p[0])", 100, false) == std::set{Cause::unexplained});
}

TEST_CASE("a log shows a cut value, an overflow and a wall that stops only one side") {
    CHECK(causes_with("    return (area > 0)", "    area = int(area)\n    return (area > 0)", 6, false) ==
          std::set{Cause::truncation});
    const std::string wraps =
        "def wrap(n):\n    return (int(n) + 2**15) % 2**16 - 2**15\n\n" +
        replaced(by_sides, "    return (area > 0)", "    area = wrap(area)\n    return (area > 0)");
    CHECK(logged_causes(Loaded("meet.py", wraps), random_pairs(2000, 400, true, false, 1)) == std::set{Cause::range});
    CHECK(causes_with("s1 * s2 < 0", "s1 < 0 < s2", 100, false) == std::set{Cause::order});
}

TEST_CASE("a log of one row, or with no hit, names no cause") {
    CHECK(causes_in("1,0,1,2,0,1,2,1,false,,\n") == std::set{Cause::unexplained});
    std::string never;
    for (int i = 1; i <= 200; ++i) never += fmt::format("{0},0,{0},9,0,1,300,{1},false,nan,nan\n", i, 1 + i % 7);
    CHECK(causes_in(never) == std::set{Cause::unexplained});
}

TEST_CASE("a built-in method lends its cause for its points, and not for its verdicts") {
    std::vector<Pair> pairs = random_pairs(40, 100, false, false, 1);
    pairs.push_back({{{4, 0}, {4, 8}}, {{0, 1}, {8, 5}}});
    std::string with_points, without;
    for (const Pair& pair : pairs) {
        const Step step = compare(pair, {Method::slope});
        const auto [a, b, c, d] = pair.ends();
        const Point point = step.point.value_or(Point{});
        const std::string row =
            fmt::format("{},{},{},{},{},{},{},{},{},", a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y, step.hit);
        with_points += fmt::format("{}{},{}\n", row, point.x, point.y);
        without += row + ",\n";
    }
    CHECK(causes_in(with_points) == std::set{Cause::vertical});
    CHECK(causes_in(without) == std::set{Cause::unexplained});
}

TEST_WITH_SHARED("logs of functions written by others get only causes that their hunts find") {
    std::set<Cause> all;
    for (const auto& entry : std::filesystem::directory_iterator(real_data("../functions"))) {
        if (!is_source_file(entry)) continue;
        INFO(entry.path());
        const Loaded loaded(entry.path().filename(), content_of(entry));
        std::set<Cause> own{Cause::unexplained};
        for (const Failure& caught : loaded.failures()) own.insert(caught.step.cause);
        // A fault on plain pairs hides the finer ones from a hunt.
        const bool hides = own.size() == 2;
        for (unsigned seed = 0; seed < 24; ++seed) {
            const double size = std::array{10.0, 1000.0, 0.01, 1e5}[seed % 4];
            const bool whole = seed / 4 % 3 == 1 && size > 1, mixed = seed / 4 % 3 == 2;
            INFO("size ", size, ", whole ", whole, ", mixed ", mixed, ", seed ", seed);
            for (const Cause cause :
                 logged_causes(loaded, random_pairs(seed < 12 ? 3000 : 60, size, whole, mixed, seed))) {
                const bool is_finer = cause == Cause::collinear || cause == Cause::zero_length;
                CHECK_MESSAGE((own.contains(cause) || (hides && is_finer)), name(cause));
                all.insert(cause);
            }
        }
    }
    for (const Cause found : {Cause::tolerance, Cause::unbounded, Cause::order, Cause::endpoint})
        CHECK(all.contains(found));
}
