// Each signature is called the right way, with no glue, and what is unclear is refused.
#include <regex>

#include "tests/code/hunted.hpp"
#include "tests/real_data.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

enum class Gives : std::uint8_t { verdict, point };

void check_called(const std::string& file, const std::string& source, Gives gives, const CodeRequest& request = {}) {
    INFO(source);
    const Loaded loaded(file, source, request);
    INFO(loaded.function().facts().note);
    const Answer answer = loaded.answer(crossing_pair);
    CHECK(answer.hit);
    CHECK((answer.point == (gives == Gives::point ? std::optional(Point{4, 3}) : std::nullopt)));
    CHECK_FALSE(loaded.answer(distant_pair).hit);
}

std::string refusal_of(const std::string& file, const std::string& source, const CodeRequest& request = {}) {
    try {
        return "loaded as " + Loaded(file, source, request).function().facts().note;
    } catch (const Error& error) {
        return error.what();
    }
}

// Statements that are the same in all three languages, given x1 to v2 and a word that declares a number.
std::string solving(const std::string& declare) {
    return declare + "det = (x2-x1)*(v2-v1) - (y2-y1)*(u2-u1);\n" + declare +
           "t = ((u1-x1)*(v2-v1) - (v1-y1)*(u2-u1)) / det;\n" + declare +
           "s = ((u1-x1)*(y2-y1) - (v1-y1)*(x2-x1)) / det;\n" + declare + "x = x1 + t*(x2-x1);\n" + declare +
           "y = y1 + t*(y2-y1);\n";
}

const std::string python_solver = "def _solve(n):\n x1, y1, x2, y2, u1, v1, u2, v2 = n\n" + solving(" ") +
                                  " return (x, y) if 0 <= t <= 1 and 0 <= s <= 1 else None\n";
const std::string inside = "(t >= 0 && t <= 1 && s >= 0 && s <= 1)";
const std::string from_points = "x1 = a.x, y1 = a.y, x2 = b.x, y2 = b.y, u1 = c.x, v1 = c.y, u2 = d.x, v2 = d.y;\n";

}  // namespace

TEST_CASE("Python functions of each signature") {
    const auto check = [](const std::string& source, Gives gives, const CodeRequest& request = {}) {
        check_called("it's a \"file\".py", python_solver + source, gives, request);
    };
    check(
        "def f(a, b, c, d, e, f, g, h):\n print('noise')\n return _solve((a, b, c, d, e, f, g, h)) is not None\n"
        "if __name__ == '__main__':\n input()\n",
        Gives::verdict);
    check("def f(a, b, c, d):\n p = _solve((*a, *b, *c, *d))\n return p is not None, p\n", Gives::point);
    check("def f(a, b, c, d):\n return _solve((a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y))\n", Gives::point);
    check("def f(p, q):\n return _solve((*p[0], *p[1], *q[0], *q[1]))\n", Gives::point);
    check(
        "from dataclasses import dataclass\n@dataclass\nclass V:\n x: float\n y: float\n"
        "class Wall:\n def __init__(self, a, b):\n  self.n = (a.x, a.y, b.x, b.y)\n"
        " def hit(self, other):\n  p = _solve(self.n + other.n)\n  return p and V(*p)\n",
        Gives::point);
    check("", Gives::point, {.call = "_solve([x1, y1, x2, y2, u1, v1, u2, v2])"});
}

TEST_CASE("JavaScript functions of each signature, in each kind of file") {
    const std::string of_points = "const " + from_points + solving("const ");
    const std::string of_arrays =
        "const [x1, y1, x2, y2, u1, v1, u2, v2] = [...a, ...b, ...c, ...d];\n" + solving("const ");
    check_called("a script.js",
                 "function f(x1, y1, x2, y2, u1, v1, u2, v2) {\nconsole.log('noise');" + solving("const ") + "return " +
                     inside + ";}",
                 Gives::verdict);
    check_called("common.js",
                 "module.exports = (a, b, c, d) => {" + of_points + "return " + inside + " ? {x, y} : null;}",
                 Gives::point);
    check_called("module.mjs",
                 "export default function (a, b, c, d) {" + of_arrays + "return " + inside + " && [x, y];}",
                 Gives::point);
    check_called("last.js",
                 "export function f(a, b, c, d, out) {" + of_points + "if (out) Object.assign(out, {x, y}); return " +
                     inside + ";}",
                 Gives::point);
    check_called("record.js",
                 "function f(a, b, c, d) {" + of_points +
                     "return {x, y, onFirst: t >= 0 && t <= 1, onSecond: s >= 0 && s <= 1};}",
                 Gives::point);
    check_called("first.js",
                 "function f(out, a, b, c, d) {" + of_arrays + "out[0] = x; out[1] = y; return " + inside + ";}",
                 Gives::point);
}

TEST_CASE("C and C++ functions of each signature") {
    const std::string of_points = "double " + from_points + solving("double ");
    check_called(
        "it's \"eight\".c",
        "#include <stdio.h>\nint f(double x1, double y1, double x2, double y2, double u1, double v1, double u2, "
        "double v2, double *px, double *py) {\nputs(\"noise\");" +
            solving("double ") + "*px = x; *py = y; return " + inside + ";}\nint main(void) { return getchar(); }",
        Gives::point);
    check_called("out.c",
                 "typedef struct { float x, y; } V;\nstatic int f(V a, V b, V c, V d, V *out) {" + of_points +
                     "out->x = x; out->y = y; return " + inside + ";}",
                 Gives::point);
    check_called("optional.cpp",
                 "#include <optional>\nnamespace g { struct V { double x, y; }; struct S { V a, b; };\n"
                 "std::optional<V> f(const S& p, const S& q) { V a = p.a, b = p.b, c = q.a, d = q.b;" +
                     of_points + "if " + inside + " return V{x, y}; return {};}}",
                 Gives::point);
    check_called(
        "template.hpp",
        "template <class T> struct V { T x, y; };\ntemplate <class T> bool f(V<T> a, V<T> b, V<T> c, V<T> d) {" +
            of_points + "return READY && " + inside + ";}",
        Gives::verdict, {.call = "f<double>({x1, y1}, {x2, y2}, {u1, v1}, {u2, v2})", .cflags = "-DREADY=true"});
}

TEST_CASE("the audit judges the numbers that a C function received") {
    const auto received_by = [](const std::string& type) {
        const Loaded loaded(
            "f.c", "typedef struct { " + type + " x, y; } V;\nint hits(V a, V b, V c, V d) { return a.x < d.y; }");
        return compare({{{2.1, 0}, {9, 9}}, {{0, 9}, {9, 0}}}, loaded.settings()).given.line1.start.x;
    };
    CHECK(received_by("double") == 2.1);
    CHECK(received_by("float") == 2.1F);
    CHECK(received_by("int") == 2);
}

TEST_CASE("a call that the user writes is given the numbers that its function takes") {
    const auto numbers_for = [](const std::string& type, const std::string& call) {
        const std::string source =
            "struct V { " + type +
            " x, y; };\nbool f(V a, V b, V c, V d, float slack = 0) { return a.x < d.y + b.x * c.x * slack; }";
        return Loaded("f.cpp", source, {.call = call}).function().facts().numbers.name;
    };
    const std::string points = "f({x1, y1}, {x2, y2}, {u1, v1}, {u2, v2}";
    CHECK(numbers_for("double", points + ")") == "double");
    CHECK(numbers_for("float", points + ")") == "float");
    CHECK(numbers_for("float", points + ", 1e-6)") == "float");
    CHECK(numbers_for("short", points + ")") == "short int");
}

TEST_CASE("a result of a kind that the first pairs did not show is still read") {
    const Pair far{{{100, 0}, {101, 1}}, {{100, 1}, {101, 0}}};
    const std::string source = python_solver + "def f(*n):\n return 1 if n[0] == 100 else _solve(n)\n";
    const Loaded loaded("f.py", source);
    const auto answers = loaded.function().ask(std::array{distant_pair, far, crossing_pair}, Until::hit, nullptr);
    REQUIRE(answers.size() == 2);
    CHECK(answers[1].hit);
    CHECK_FALSE(answers[1].crash);
}

TEST_CASE("a crossing at the origin is a hit, where three zeros stand for none") {
    const Loaded loaded(
        "f.py",
        python_solver +
            "def f(*n):\n p = _solve(n)\n w = n[2] + 99\n return (p[0] * w, p[1] * w, w) if p else (0, 0, 0)\n");
    CHECK(loaded.answer({{{-1, -1}, {1, 1}}, {{1, -1}, {-1, 1}}}).hit);
    CHECK_FALSE(loaded.answer(distant_pair).hit);
}

TEST_CASE("a test of a segment and a box is known as that, alone or beside a test of two segments") {
    const std::string of_a_box =
        "def hits_rect(a, b, c, d):\n"
        " corners = [c, (c[0], d[1]), d, (d[0], c[1])]\n"
        " return any(_solve((*a, *b, *corners[i - 1], *corners[i])) for i in range(4))\n";
    const std::string guarded = replaced(python_solver, "\n t =", "\n if det == 0: return None\n t =");
    CHECK(refusal_of("f.py", guarded + of_a_box, {.name = "hits_rect"}) ==
          Containing{"a segment (a, b) and a box (c, d)"});
    CHECK(refusal_of("f.py", python_solver + of_a_box, {.name = "hits_rect"}) == Containing{"seems to test a rect"});
    CHECK(refusal_of("f.py", python_solver + of_a_box + by_sides) == Containing{"loaded as calling meet("});
}

TEST_CASE("a tolerance that has no default still guards its division") {
    const Loaded loaded("f.py", replaced(python_solver, "\n t =", "\n if abs(det) < eps: return None\n t =")
                                        .replace(0, 14, "def _solve(n, eps):") +
                                    "def f(a, b, c, d, eps):\n return _solve((*a, *b, *c, *d), eps)\n");
    CHECK_FALSE(loaded.answer({{{0, 0}, {0, 1}}, {{1, 0}, {1, 1}}}).crash);
}

TEST_CASE("a word in place of a point is no hit") {
    const Loaded loaded("f.py", python_solver +
                                    "def f(a, b, c, d):\n try: return _solve((*a, *b, *c, *d)) or 'apart'\n except "
                                    "ZeroDivisionError: return 'parallel'\n");
    CHECK_FALSE(loaded.answer({{{0, 0}, {0, 1}}, {{1, 0}, {1, 1}}}).hit);
    CHECK(loaded.answer(crossing_pair).hit);
}

TEST_CASE("a function may draw what it finds, but a missing helper is never made up") {
    const std::string opening = "const ctx = document.body.getContext('2d');\nfunction f(a, b, c, d) { const " +
                                from_points + solving("const ");
    check_called("sketch.js", opening + "if " + inside + " { fill(255); ctx.arc(x, y); return createVector(x, y); } }",
                 Gives::point);
    CHECK(refusal_of("f.js", opening + "const p = {x, y}; vec.scale(p, 2); return " + inside + " && p; }") ==
          Containing{"vec is not defined"});
}

TEST_CASE("no test of a file goes unmentioned") {
    const Shell shell;
    const std::string wrong_sign = replaced(replaced(python_solver, "_solve(n):\n x1, y1, x2, y2, u1, v1, u2, v2 = n",
                                                     "NAME(x1, y1, x2, y2, u1, v1, u2, v2):"),
                                            "s = (", "s = -(");
    shell.write("named.py", by_sides + replaced(wrong_sign, "NAME", "crossing"));
    CHECK(shell.out("segstep hunt --allow edge,slight --code named.py", 1) == Containing{"crossing"});
    shell.write("unnamed.py", by_sides + replaced(wrong_sign, "NAME", "mine"));
    CHECK(shell.run("segstep hunt --code unnamed.py").err == Containing{"unless you name them: mine"});
    shell.write("wrapped.py", replaced(python_solver, "y1 + t", "y1 + s") +
                                  "def point(a, b, c, d): return _solve((*a, *b, *c, *d))\n"
                                  "def hits(a, b, c, d): return point(a, b, c, d) is not None\n");
    CHECK(shell.out("segstep hunt --allow edge,slight,crash --code wrapped.py", 1) == Containing{"serious  point"});
}

TEST_CASE("a call that would be a guess is refused, with the reason") {
    CHECK(refusal_of("f.py", by_sides + replaced(by_sides, "def meet", "def also")) == Containing{"meet, also"});
    CHECK(refusal_of("f.py", by_sides, {.name = "meat"}) ==
          Containing{"no function meat; there are side, within, meet"});
    CHECK(refusal_of("f.py", "def f(a, b, c, d):\n return a[0] / 7 + 2\n") ==
          Containing{"neither a truth value nor a point"});
    CHECK(refusal_of("f.js", "function f(a, b, c, d) { return a.east < d.north; }") == Containing{"other arguments"});
    CHECK(refusal_of("f.py", python_solver + "def f(*n):\n return _solve(n) is None\n") ==
          Containing{"fits 100%:  not f(x1"});
    CHECK(refusal_of("f.c",
                     "int hits(double a, double b, double c, double d, double e, double f, double g, double h) {"
                     "return a < e + g && e < a + c && b < f + h && f < b + d; }") ==
          Containing{"and a box (e, f, g, h)"});
    CHECK(refusal_of("f.py", replaced(by_sides, "def meet(a, b, c, d)", "def meet(a, c, b, d)")) ==
          Containing{"both starts and then both ends"});
    CHECK(refusal_of("f.js", "function hits(x1, y1, x2, y2, cx, cy, r) { while (x2 > x1) {} return false; }") ==
          Containing{"a loop that may never end"});
    CHECK(refusal_of("f.rb", "") == Containing{"--exec"});
}

TEST_CASE("a file that does not load gives its language's own message") {
    CHECK(refusal_of("f.py", "\ndef f(a, b, c, d)\n") == Containing{"line 2"});
    CHECK(refusal_of("f.js", "function f(a, b, c, d) {\n return +; }") == Containing{"SyntaxError"});
    CHECK(refusal_of("f.mjs", "export function f(a, b, c, d) {\n return +; }") == Containing{"f.mjs:2"});
    CHECK(refusal_of("f.c", "int f(void) {\n return nothing; }") == Containing{"f.c:2:"});
}

TEST_WITH_SHARED(
    "right functions in the signatures of others are called rightly, and get no cause but those of their kind") {
    const std::filesystem::path folder = real_data("../hunts/calls");
    const std::regex entry(R"re("code": "(.*)", "cause": null, "may": \[(.*)\])re");
    const int entries = for_each_expected(folder, entry, [&](const std::smatch& part) {
        for (const auto& function : load_functions(request_for(folder / part[1].str()), nullptr)) {
            for (const Failure& failure : hunt(with_function({}, function.get()), {}, nullptr).failures)
                CHECK(part[2].str() == Containing{'"' + std::string(name(failure.step.cause)) + '"'});
        }
    });
    CHECK(entries == 9);
}

TEST_CASE("overloads of C++ are hunted one by one, and their name alone still gives one") {
    const Shell shell;
    shell.write("hit.cpp", R"(struct Box { double x, y, w, h; };
struct Circle { double x, y, r; };
bool hits(const Box& a, const Box& b) { return a.x <= b.x + b.w && b.x <= a.x + a.w && a.y <= b.y + b.h && b.y <= a.y + a.h; }
bool hits(Circle a, Circle b) { return __builtin_hypot(a.x - b.x, a.y - b.y) <= a.r + b.r; }
)");
    const std::string listed = shell.out("segstep functions hit.cpp");
    CHECK(listed == Containing{"hits(Box,Box)"});
    CHECK(listed == Containing{"hits(Circle,Circle)"});
    CHECK(shell.out("segstep pair circle 0 0 1 circle 1 0 1 --format json --code hit.cpp:hits") ==
          Containing{R"("hit":true)"});
}

TEST_CASE("a Python file for a window, which ends in .pyw, has its functions found") {
    CHECK(Loaded("game.pyw", by_sides).answer(crossing_pair).hit);
}
