// What the command `hunt` prints, and when it fails.
#include "tests/code/hunted.hpp"

using namespace segstep::test;

namespace {

const std::string misses_walls = replaced(by_shares, "det === 0", "det === 0 || rx === 0");

// The values of one text field in rows of json, joined by spaces.
std::string values_of(const std::string& field, const std::string& rows) {
    const std::string key = '"' + field + "\":\"";
    std::string values;
    for (std::size_t at = rows.find(key); at != std::string::npos; at = rows.find(key, at)) {
        at += key.size();
        values += (values.empty() ? "" : " ") + rows.substr(at, rows.find('"', at) - at);
    }
    return values;
}

}  // namespace

TEST_CASE("the table gives serious rows in full and folds the others, and --allow takes severities") {
    const Shell shell;
    shell.write("walls.js", misses_walls);
    shell.write("fine.js", by_shares);
    const std::string table = shell.out("segstep hunt --code walls.js --allow edge,slight", 1);
    CHECK(table.starts_with("serious  vertical "));
    CHECK(table.ends_with("\nedge     collinear, zero-length\nslight   rounding\n"));
    CHECK(shell.out("segstep hunt --code walls.js --all --allow vertical,edge,slight") ==
          Containing{"edge     collinear   cut says no hit, but the segments overlap."});
    shell.out("segstep hunt --code fine.js --allow edge,slight");
    shell.out("segstep hunt --code fine.js --allow slight", 1);
    const std::string rows = shell.out("segstep hunt --code walls.js --format json", 1);
    CHECK(values_of("severity", rows) == "serious edge edge slight");
    CHECK(lines_of(rows).at(0) == Containing{R"("function":"cut","rate":1,"among":"simple pairs in which AB)"});
}

TEST_CASE("a hunt of several files ends with a row for each, and goes on past one that hangs or does not load") {
    const Shell shell;
    shell.write("a.js", replaced(by_shares, "if (det === 0) return null;", "while (det === 0);"));
    shell.write("b.py", "def f(:\n");
    shell.write("c.js", misses_walls);
    shell.write("d.js", by_shares);
    const std::string rows =
        shell.out("segstep hunt --code a.js b.py c.js --code d.js --allow edge,slight --format json", 2);
    CHECK(values_of("result", rows) == "unfinished error failed passed");
    const auto table = lines_of(shell.out("segstep hunt --code c.js d.js --allow edge,slight", 1));
    CHECK(table.at(0) == "c.js:cut");
    CHECK(table.at(table.size() - 2) == "c.js  failed  vertical  collinear, zero-length  rounding");
    CHECK(table.back().starts_with("d.js  passed"));
}

TEST_CASE("without a name each test of the file is hunted") {
    const Shell shell;
    shell.write("two.js", by_shares + replaced(misses_walls, "function cut", "function blocks"));
    const std::string rows = shell.out("segstep hunt --code two.js --format json | grep -v '\"edge\"'");
    CHECK(values_of("function", rows) == "cut blocks blocks");
    CHECK(values_of("cause", rows) == "rounding vertical rounding");
}

TEST_CASE("a function that dies on one sort of pair is hunted to the end, and one that dies on too many fails") {
    const Shell shell;
    const std::string dies = "  if (rx === 0 && ry === 0) process.exit(3);\n  const det";
    shell.write("points.js", replaced(misses_walls, "  const det", dies));
    const std::string rows = shell.out("segstep hunt --code points.js --allow crash --format json", 1);
    CHECK(values_of("cause", rows) == "vertical crash collinear zero-length rounding");

    shell.write("parallel.js", replaced(by_shares, "det === 0) return null", "det === 0) process.exit(3)"));
    const Outcome outcome = shell.run("segstep hunt --code parallel.js --allow serious,edge,slight");
    CHECK(outcome.status == 1);
    CHECK(outcome.err == Containing{"could not finish"});
    CHECK(outcome.out.starts_with("serious  crash "));
    CHECK_FALSE(outcome.out == Containing{"cross products"});
}

TEST_CASE("--largest bounds every pair that the function is asked") {
    const Shell shell;
    // The search for the call has its own pairs, and this program has none of that.
    shell.write("say.py", replaced(by_sides, "(area > 0) - (area < 0)", "(area > 1e-6) - (area < -1e-6)") + R"(
import sys
for line in sys.stdin:
    n = [float(word) for word in line.split()]
    if max(map(abs, n)) > 100: open("too_large", "w")
    print(int(meet(n[0:2], n[2:4], n[4:6], n[6:8])), flush=True)
)");
    shell.out("segstep hunt --exec 'python3 say.py' --largest 100", 1);
    CHECK_FALSE(std::filesystem::exists(shell.folder() / "too_large"));
    shell.out("segstep hunt --exec 'python3 say.py' --largest 200", 1);
    CHECK(std::filesystem::exists(shell.folder() / "too_large"));
}

TEST_CASE("a program that reads floats is judged on floats") {
    const Shell shell;
    shell.write("say.py", by_sides + R"(
import array, sys
for line in sys.stdin:
    n = array.array(sys.argv[1], [float(word) for word in line.split()])
    print(int(meet(n[0:2], n[2:4], n[4:6], n[6:8])), flush=True)
)");
    const Outcome floats = shell.run("segstep hunt --exec 'python3 say.py f' --allow rounding");
    CHECK(floats.status == 0);
    CHECK(floats.err == Containing{"reads floats"});
    CHECK_FALSE(shell.run("segstep pair 0 1 8 5 3 5 5 1 --exec 'python3 say.py d'").err == Containing{"floats"});
}
