// Finding a fix, and writing it.
#include "core/mend/mend.hpp"

#include <fmt/format.h>

#include "tests/code/hunted.hpp"
#include "tests/real_data.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

std::string right_function(const std::string& name) {
    return content_of(SEGSTEP_SOURCE_DIR "/tests/toolchain/right/" + name);
}

// Gives the file as `mend --write` leaves it.
std::string mended(const std::string& name, const std::string& source, int status = 0) {
    const Shell shell;
    shell.write(name, source);
    shell.out("segstep mend --write --code " + name, status);
    return shell.read(name);
}

void check_slip_is_undone(const std::string& name, const std::string& source, std::string_view right,
                          std::string_view wrong) {
    INFO(name, ": ", wrong);
    CHECK(mended(name, replaced(source, right, wrong)) == source);
}

}  // namespace

TEST_CASE("each kind of slip is undone, to the letter") {
    const std::pair<const char*, const char*> slips[] = {
        {"(c.y - a.y) * rx", "(c.y - d.y) * rx"},
        {"sy = d.y - c.y", "sy = d.y - c.x"},
        {"rx * sy - ry", "rx * sy + ry"},
        {"t < 0 || t > 1", "t < 0 && t > 1"},
        {"u > 1", "u > 2"},
        {"u < 0 || u > 1", "u < 0"},
        {"det === 0", "Math.abs(det) < 1e-4"},
        {"t > 1)", "t > 1 + 0.01)"},
        {"x: a.x + t * rx", "x: ~~(a.x + t * rx)"},
        {"a.x + t * rx, y: a.y + t * ry", "a.x + u * rx, y: a.y + u * ry"}};
    for (const auto& [right, wrong] : slips) {
        INFO(std::string(wrong));
        const std::string fixed = mended("cut.js", replaced(by_shares, right, wrong));
        CHECK((fixed == by_shares || fixed == replaced(by_shares, "a.x + t * rx", "(a.x + t * rx)")));
    }
    check_slip_is_undone("vectors.py", right_function("vectors.py"), "move.cross(wall)", "-move.cross(wall)");
    check_slip_is_undone("meet.py", by_sides, "side(c, d, a)", "side(d, c, a)");
    check_slip_is_undone("boxes.cpp", right_function("boxes.cpp"), "std::min(c.y, d.y)", "std::max(c.y, d.y)");
}

TEST_CASE("missing brackets, a chain of comparisons and a misspelt name are mended") {
    check_slip_is_undone("cut.js", by_shares, "((c.x - a.x) * sy - (c.y - a.y) * sx) /",
                         "(c.x - a.x) * sy - (c.y - a.y) * sx /");
    check_slip_is_undone("cut.js", replaced(by_shares, "u < 0 || u > 1", "!(0 <= u && u <= 1)"), "u && u", "u");
    check_slip_is_undone("numerators.py", right_function("numerators.py"), "if den < 0", "if dem < 0");
}

TEST_CASE("a test that is not needed is mended, and not made impossible") {
    const std::string sides = replaced(right_function("sides.py"), "else -1", "else 2");
    check_slip_is_undone("sides.py", sides, "between(a, b, d)", "between(a, d, b)");
    check_slip_is_undone("sides.py", right_function("sides.py"), "between(a, b, c)", "between(a, b, s1)");
    check_slip_is_undone("boxes.cpp", right_function("boxes.cpp"), "std::min(a.y, b.y)", "std::min(a.x, b.y)");
}

TEST_CASE("two slips are mended together where one edit will not do") {
    CHECK(mended("cut.js", replaced(replaced(by_shares, "u > 1", "u > 3"), "t < 0", "t < -1")) == by_shares);
}

TEST_CASE("a quotient of whole numbers gets a cast, and a whole variable a wider type") {
    const std::string source = R"(int meet(long x1, long y1, long x2, long y2, long x3, long y3, long x4, long y4) {
    const long den = (x2 - x1) * (y4 - y3) - (y2 - y1) * (x4 - x3);
    if (den == 0) return 0;
    const double t = (double)((x3 - x1) * (y4 - y3) - (y3 - y1) * (x4 - x3)) / den;
    const double u = (double)((x3 - x1) * (y2 - y1) - (y3 - y1) * (x2 - x1)) / den;
    return t >= 0 && t <= 1 && u >= 0 && u <= 1;
}
)";
    check_slip_is_undone("meet.c", source, "u = (double)", "u = ");
    check_slip_is_undone("meet.c", source, "double t", "int t");
}

TEST_CASE("comments, line ends, tabs and the encoding survive, and the diff applies") {
    const auto with_crlf = [](const std::string& text) { return std::regex_replace(text, std::regex("\n"), "\r\n"); };
    const std::string python =
        replaced(by_sides, "    return (area > 0)", "    note = 'a - b \xe9'; return (area > 0)");
    const std::tuple<const char*, std::string, const char*, const char*> files[] = {
        {"latin.py", "# coding: latin-1\n# caf\xe9\n" + python, "0) - (area", "0) + (area"},
        {"mark.py", "\xef\xbb\xbf" + with_crlf(replaced(python, "\xe9", "\xc3\xa9")), "0) - (area", "0) + (area"},
        {"a b.js",
         with_crlf("// \xf0\x9f\x8e\xaf a - b\n" + replaced(by_shares, "const det", "/* \xc3\xa9 */\tconst det")),
         "- ry * sx", "+ ry * sx"},
        {"latin.js", "// caf\xe9\n" + by_shares.substr(0, by_shares.size() - 1), "a.y + t", "a.y - t"},
        {"page.html", "<p>\xc3\xa9 a = b - c</p>\n<script>\n" + by_shares + "</script>\n", "- ry * sx", "+ ry * sx"},
        {"mark.c",
         "\xef\xbb\xbf#define QUOTE '\"'\nchar q = '\"'; /* a = \" */\n" + with_crlf(right_function("outputs.c")),
         "- r.y * s.x", "+ r.y * s.x"}};
    for (const auto& [name, source, right, wrong] : files) {
        INFO(std::string(name));
        const Shell shell;
        const std::string file = shell_word(name);
        shell.write(name, replaced(source, right, wrong));
        shell.out(fmt::format(
            "segstep mend --code {0} --write > fix.diff && cp {0} written && patch --binary -R -p0 < fix.diff", file));
        CHECK(shell.read("written") == source);
        CHECK(shell.read(name) == replaced(source, right, wrong));
    }
}

TEST_CASE("a slip in another file of the user's is mended there") {
    const std::string python = by_sides, helper = python.substr(0, python.find("def within"));
    const std::string side = "side = (p, q, r) => Math.sign((q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x));\n";
    const std::string meet =
        "function meet(a, b, c, d) {\n  return side(a, b, c) != side(a, b, d) && side(c, d, a) != side(c, d, b);\n}\n";
    const std::string tiles = right_function("tiles.c");
    const std::size_t split = tiles.find("int blocked");
    const std::array<std::string, 6> projects[] = {
        {"main.py", "from sides import side\n" + python.substr(helper.size()), "sides.py", helper, "(r[0] - p[0])",
         "(r[0] - p[1])"},
        {"main.js", "const { side } = require('./side.js');\n" + meet, "side.js", "exports." + side, "r.x - p.x",
         "r.x - p.y"},
        {"main.mjs", "import { side } from './side.mjs';\nexport " + meet, "side.mjs", "export const " + side,
         "r.x - p.x", "r.x - p.y"},
        {"main.c", "#include \"turn.h\"\n" + tiles.substr(split), "turn.h", tiles.substr(0, split), "px - ax",
         "px - ay"}};
    for (const auto& [main, main_text, other, other_text, right, wrong] : projects) {
        INFO(main);
        const Shell shell;
        shell.write(main, main_text);
        shell.write(other, replaced(other_text, right, wrong));
        CHECK(shell.out("segstep mend --write --format csv --code " + main) == Containing{other + ","});
        CHECK(shell.read(other) == other_text);
        CHECK(shell.read(main) == main_text);
    }
}

TEST_CASE("candidates that loop for ever, crash or do not compile cost only themselves") {
    const std::string source = R"(typedef struct { int x, y; } P;
static int side(const P* p, int i, int j, int k) {
    const long long area = (long long)(p[j].x - p[i].x) * (p[k].y - p[i].y) - (long long)(p[j].y - p[i].y) * (p[k].x - p[i].x);
    return (area > 0) - (area < 0);
}
int meet(P a, P b, P c, P d) {
    const P p[4] = {a, b, c, d};
    const double unit = 1;
    int i = 0;
    while (i < 4) {
        if (side(p, i, i + 1, (i + 2) % 4) == side(p, i, i + 1, (i + 3) % 4)) return 0;
        i += 2;
    }
    return unit > 0;
}
)";
    check_slip_is_undone("loop.c", source, "p[k].y - p[i].y", "p[k].y - p[i].x");
    const std::string python = replaced(right_function("numerators.py"),
                                        "    ax, ay =", "    n = 0\n    while n < 2:\n        n += 1\n    ax, ay =");
    check_slip_is_undone("loop.py", python, "ax * cy - ay", "ax * cy + ay");
}

TEST_CASE("the search gives up on a function whose every copy ends its process") {
    const Shell shell;
    shell.write("dies.py", "import os\n" + replaced(right_function("numerators.py"), "return False", "os._exit(3)"));
    CHECK(shell.out("segstep mend --code dies.py | tr '\\n' ' '") == Containing{"ends its process too often"});
}

TEST_CASE("no candidate writes a file, though a flag that the function tests would let it") {
    const Shell shell;
    const std::string slipped = replaced(right_function("numerators.py"), "ax * cy - ay", "ax * cy + ay");
    const std::string saving =
        replaced(slipped, "    ax, ay =", "    if SAVES:\n        open('kept', 'w')\n    ax, ay =");
    shell.write("kept", "my work");
    shell.write("rarely.py", "SAVES = False\n" + saving);
    CHECK(shell.out("segstep mend --code rarely.py") == Containing{"+    beta = ax * cy - ay * cx"});
    CHECK(shell.read("kept") == "my work");
    shell.write("always.py", "SAVES = True\n" + saving);
    CHECK(shell.out("segstep mend --code always.py", 1) == Containing{"writes a file"});
}

TEST_CASE("a function too broken for its call to be found is mended all the same") {
    const std::string never = replaced(by_shares, "det === 0", "det !== 0");
    const Shell shell;
    shell.write("cut.js", never);
    CHECK(shell.refusal("segstep hunt --code cut.js") == Containing{"segstep mend"});
    CHECK(mended("cut.js", never) == by_shares);
    shell.write("sum.js", "function sum(a, b, c, d) { return null; }\n");
    CHECK(shell.refusal("segstep mend --code sum.js") == Containing{"sum("});
}

TEST_CASE("with no small fix it says so, names a method, and writes nothing") {
    const Shell shell;
    const std::string slopes = R"(def meet(x1, y1, x2, y2, x3, y3, x4, y4):
    m, n = (y2 - y1) / (x2 - x1), (y4 - y3) / (x4 - x3)
    x = (y3 - n * x3 - y1 + m * x1) / (m - n)
    return min(x1, x2) <= x <= max(x1, x2) and min(x3, x4) <= x <= max(x3, x4)
)";
    shell.write("slopes.py", slopes);
    CHECK(shell.out("segstep mend --code slopes.py --write | tr '\\n' ' '") ==
          Containing{"The method parametric avoids it"});
    CHECK(shell.out("segstep mend --code slopes.py --write --format json", 1).empty());
    CHECK(shell.read("slopes.py") == slopes);
    CHECK(shell.out("segstep mend --code slopes.py --cause unstable") == Containing{"nothing to fix"});
    CHECK(shell.refusal("segstep mend --code slopes.py --cause typo") == Containing{"--cause"});
    CHECK(shell.refusal("segstep mend") == Containing{"--code"});
}

TEST_CASE("no fix is offered that only trades one fault for a more common one") {
    const std::string source = replaced(right_function("straddle.mjs"), "k < 2", "k < 0");
    const std::string products = source.substr(0, source.find("  for")) + source.substr(source.find("  const first"));
    const std::string causes = causes_of(Loaded("products.mjs", mended("products.mjs", products)).failures());
    CHECK_FALSE(causes == Containing{"endpoint"});
}

TEST_CASE("a rare mistake of rounding is not called mended because new pairs happen to miss it") {
    const std::string centred = R"(function hits(a, b) {
  return Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;
}
)";
    CHECK(mended("f.js", centred, 1) == centred);
    CHECK(Loaded("f.js", centred).function().facts().note == Containing{"placed by a corner"});
}

TEST_CASE("no fix rests on a call that passes one point for two parameters") {
    const std::string source = R"(function beamHits(start, end, center, radius) {
  const dx = end.x - start.x, dy = end.y - start.y;
  const along = ((center.x - start.x) * dx + (center.y - start.y) * dy) / Math.hypot(dx, dy);
  const t = dx === 0 && dy === 0 ? 0 : Math.max(0, Math.min(1, along));
  return Math.hypot(center.x - start.x - t * dx, center.y - start.y - t * dy) <= radius;
}
)";
    const Shell shell;
    shell.write("f.js", source);
    const std::string said = shell.run("segstep mend --code f.js").err;
    CHECK(said == Containing{"beamHits({x: a[0], y: a[1]}, {x: a[2], y: a[3]}, {x: b[0], y: b[1]}, b[2])"});
}

TEST_CASE("a factor too many is taken out, and a fix that ends two faults gives both its line") {
    check_slip_is_undone("f.js", "function touch(a, b) { return Math.hypot(a.x - b.x, a.y - b.y) <= (a.r + b.r); }\n",
                         "b.r)", "b.r) / 2");
    const Shell shell;
    shell.write("f.js", R"(function hits(ball, rect) {
  const gapX = Math.abs(ball.x - rect.x - rect.w / 2) - rect.w / 2;
  const gapY = Math.abs(ball.y - rect.y - rect.h / 2) - rect.h / 2;
  if (gapX > ball.r) return false;
  if (gapY > ball.r) return false;
  if (gapX <= 0 || gapY <= 0) return true;
  return gapX * gapX + gapY * gapY <= ball.r;
}
)");
    const std::string rows =
        shell.out("segstep hunt --code f.js --format json | grep '\"serious\"' | grep -o '\"line\":[0-9]*'");
    CHECK(rows == "\"line\":7\n\"line\":7\n");
}

TEST_CASE("a fix is not written over a file that has changed since it was read") {
    const Loaded loaded("cut.js", replaced(by_shares, "u > 1", "u > 2"));
    const Hunt found = hunt(loaded.settings(), {}, nullptr);
    const auto fix = mend(loaded.settings(), {}, found, gravest_of(found), Effort::one_mistake, nullptr).fix;
    REQUIRE(fix);
    const std::string file = fix->patch.lines()[0].file;
    CHECK_THROWS_AS(fix->patch.take_back(), Error);
    std::ofstream(file, std::ios::app) << "// more\n";
    CHECK_THROWS_AS(fix->patch.write(), Error);
    CHECK(content_of(file) == replaced(by_shares, "u > 1", "u > 2") + "// more\n");
}

TEST_CASE("a hunt names the line of the slip, and not the test below it, and shows the fix") {
    const Shell shell;
    shell.write("cut.js", replaced(by_shares, "sy = d.y - c.y", "sy = d.y - c.x"));
    const std::string table = shell.out("segstep hunt --code cut.js", 1);
    CHECK(table == Containing{"cut.js:2 "});
    CHECK(table == Containing{"+ const rx = b.x - a.x, ry = b.y - a.y, sx = d.x - c.x, sy = d.y - c.y;"});
    CHECK(shell.out("segstep hunt --code cut.js --format json", 1) == Containing{R"("line":2,)"});
}

TEST_CASE("seeded mutants in each language are mended on their line, and no fix fails an independent oracle") {
    const std::string folder = shell_word(SEGSTEP_SOURCE_DIR "/tests/toolchain");
    const std::string report = Shell().out(fmt::format(
        "cp {0}/right/* . && python3 {0}/programs/mends_mutants.py 1 2 numerators.py equations.js outputs.c method.cpp",
        folder));
    CHECK(report == Containing{"in all: 8 mended on its line\n"});
}

TEST_WITH_SHARED("functions written by others are mended, and their hunts name the line to change") {
    for (const char* name : {"functions/typo.js", "functions/ray.js", "functions/epsilon.py", "functions/padded.mjs",
                             "functions/wrong_point.py", "hunts/causes/slip_above.py", "hunts/causes/divides_ints.c"}) {
        INFO(std::string(name));
        const std::filesystem::path file = real_data(std::string("../") + name);
        CHECK_FALSE(
            has_serious_failure({Loaded(file.filename(), mended(file.filename(), content_of(file))).failures()}));
    }
    const std::filesystem::path folder = real_data("../hunts/causes");
    const std::regex entry(R"re("code": "(.*)", "cause": "([a-z-]+)".*"lines": \[(.*?)\])re");
    const int entries = for_each_expected(folder, entry, [&](const std::smatch& part) {
        const std::string rows =
            Shell().out("segstep hunt --format json --code " + shell_word(folder / part[1].str()), 1);
        std::smatch line;
        REQUIRE(std::regex_search(rows, line, std::regex(R"("cause":")" + part[2].str() + R"(".*"line":(\d+))")));
        CHECK(' ' + part[3].str() + ',' == Containing{' ' + line[1].str() + ','});
    });
    CHECK(entries == 5);
}
