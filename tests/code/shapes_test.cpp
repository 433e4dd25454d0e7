// Functions of circles, boxes and polygons: their calls, their causes, their variables and their fixes.
#include <doctest/doctest.h>

#include "core/generator/shape_generator.hpp"
#include "core/mend/mend.hpp"
#include "core/model/shape_text.hpp"
#include "tests/code/hunted.hpp"
#include "tests/real_data.hpp"

namespace segstep::test {
namespace {

ShapePair shapes_from(std::string_view text) {
    const std::vector<Shape> shapes = shapes_in_text(text);
    return {shapes.at(0), shapes.at(1)};
}

std::string kinds_of(const Loaded& loaded) {
    return kinds_text(loaded.function().facts().kinds);
}

// These pairs are not among those that chose the call.
void check_is_called_rightly(const Loaded& loaded, std::string_view kinds) {
    INFO(loaded.function().facts().call);
    REQUIRE(kinds_of(loaded) == kinds);
    ShapeGenerator generator(loaded.function().facts().kinds, 77);
    for (std::size_t i = 0; i < 40; ++i)
        CHECK(compare(generator.mixed(i), loaded.settings()).verdict == Verdict::right);
}

// Each example must be really wrong, and each twin really right.
std::vector<Failure> checked_shape_failures(const Loaded& loaded) {
    std::vector<Failure> failures = loaded.failures();
    const auto is_right = [&](const ShapePair& pair) {
        const Answer answer = loaded.function().ask(std::array{pair}, Until::end, nullptr).front();
        return !answer.crash && answer.hit == (relation_of(pair) != Relation::apart);
    };
    for (const Failure& failure : failures) {
        INFO(failure.sentence);
        CHECK_FALSE(is_right(failure.step.pair()));
        if (const auto twin = failure.step.diagnosis->twin_pair()) CHECK(is_right(*twin));
        CHECK((failure.rate.share() > 0 && failure.rate.share() <= 1));
    }
    return failures;
}

std::vector<Failure> serious_shape_failures(const Loaded& loaded) {
    std::vector<Failure> failures = hunt(loaded.settings(), {.lines = HuntOptions::Lines::none}, nullptr).failures;
    std::erase_if(failures, [](const Failure& failure) { return failure.severity != Severity::serious; });
    return failures;
}

const std::string by_clamping = R"(function hits(ball, wall) {
  const nx = Math.max(wall.left, Math.min(ball.x, wall.right));
  const ny = Math.max(wall.top, Math.min(ball.y, wall.bottom));
  const dx = ball.x - nx, dy = ball.y - ny;
  const squared = dx * dx + dy * dy;
  return squared <= ball.radius * ball.radius;
}
)";

const std::string by_counting = R"(function encloses(ring, p) {
  let odd = false;
  for (let i = 0; i < ring.length; i++) {
    const a = ring[i], b = ring[(i + 1) % ring.length];
    if ((a.y > p.y) !== (b.y > p.y) && p.x < a.x + (p.y - a.y) * (b.x - a.x) / (b.y - a.y)) odd = !odd;
  }
  return odd;
}
)";

const std::string by_projecting = R"(function lineGrazes(x1, y1, x2, y2, cx, cy, radius) {
  const dx = x2 - x1, dy = y2 - y1;
  const t = Math.max(0, Math.min(1, ((cx - x1) * dx + (cy - y1) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(x1 + t * dx - cx, y1 + t * dy - cy) <= radius;
}
)";

TEST_CASE("the kinds of shape and their spelling are found in scripts") {
    const std::array<std::string, 3> cases[] = {
        {"a.py", "def f(a, b):\n return a[0] <= b[2] and b[0] <= a[2] and a[1] <= b[3] and b[1] <= a[3]\n",
         "two boxes"},
        {"a.py", "def f(x, y, w, h, px, py):\n return abs(px - x) <= w and abs(py - y) <= h\n", "a box and a point"},
        {"a.py",
         "def f(a, b):\n return a['left'] < b['right'] and b['left'] < a['right'] and a['top'] > b['bottom'] and "
         "b['top'] > a['bottom']\n",
         "two boxes"},
        {"a.py", "import math\ndef f(p, q, r, s):\n return math.dist(p, q) <= r + s\n", "two circles"},
        {"a.py", R"(class Vec:
    def __init__(self, x, y): self.x, self.y = x, y
    def to(self, other): return ((self.x - other.x) ** 2 + (self.y - other.y) ** 2) ** 0.5
class Ball:
    def __init__(self, pos, radius, colour="red"): self.pos, self.radius = pos, radius
    def collides(self, other): return self.pos.to(other.pos) < self.radius + other.radius
)",
         "two circles"},
        {"a.py", R"(def f(p, tri):
    a, b, c = tri
    sides = [(v[0] - u[0]) * (p[1] - u[1]) - (v[1] - u[1]) * (p[0] - u[0]) for u, v in ((a, b), (b, c), (c, a))]
    return min(sides) >= 0 or max(sides) <= 0
)",
         "a point and a triangle"},
        {"a.js", "function f(x, y, d, u, v, e) { return Math.hypot(x - u, y - v) <= d / 2 + e / 2; }", "two circles"},
        {"a.js",
         "const f = (p, b) => b.alive && p.x >= b.pos.x && p.y >= b.pos.y && p.x <= b.pos.x + b.size.x && p.y <= "
         "b.pos.y + b.size.y;",
         "a point and a box"},
        {"a.js", replaced(by_counting, "ring, p) {", "ring, p, start, end) { ring = ring.slice(start, end);"),
         "a polygon and a point"},
        {"a.py", R"(def f(x, y, ring):
    edges = [(ring[i - 1], ring[i]) for i in range(len(ring))]
    return sum((b > y) != (d > y) and x < a + (y - b) * (c - a) / (d - b) for (a, b), (c, d) in edges) % 2 == 1
)",
         "a point and a polygon"},
        {"a.js", by_clamping, "a circle and a box"},
        {"a.js", by_counting, "a polygon and a point"},
        {"a.js", by_projecting, "a segment and a circle"}};
    for (const auto& [file, source, kinds] : cases) check_is_called_rightly(Loaded(file, source), kinds);
}

TEST_CASE("a member that only one path reads is supplied too") {
    const Loaded loaded("a.js", R"(function f(ball, p) {
  if (p.x < ball.left || p.x > ball.right || p.y < ball.top || p.y > ball.bottom) return false;
  if (ball.right - ball.left !== ball.bottom - ball.top) return false;
  return Math.hypot(p.x - ball.x, p.y - ball.y) <= ball.radius;
})");
    check_is_called_rightly(loaded, "a circle and a point");
}

TEST_CASE("the kinds of shape and their spelling are found in C and C++") {
    const std::string c = R"(typedef struct { float x, y; } V;
typedef struct { int x, y, w, h; } Sprite;
typedef struct { int count; V corners[8]; } Hull;
int bumps(const Sprite* a, const Sprite* b) {
    return 2 * __builtin_abs(a->x - b->x) < a->w / 2 * 2 + b->w / 2 * 2 && 2 * __builtin_abs(a->y - b->y) < a->h / 2 * 2 + b->h / 2 * 2;
}
int holds(int n, const float* xs, const float* ys, float x, float y) {
    int odd = 0;
    for (int i = 0, j = n - 1; i < n; j = i++)
        odd ^= (ys[i] > y) != (ys[j] > y) && x < xs[i] + (y - ys[i]) * (xs[j] - xs[i]) / (ys[j] - ys[i]);
    return odd;
}
int in_hull(V p, const Hull* hull) {
    float xs[8], ys[8];
    for (int i = 0; i < hull->count; ++i) xs[i] = hull->corners[i].x, ys[i] = hull->corners[i].y;
    return holds(hull->count, xs, ys, p.x, p.y);
}
)";
    check_is_called_rightly(Loaded("a.c", c, {.name = "bumps"}), "two boxes");
    check_is_called_rightly(Loaded("a.c", c, {.name = "holds"}), "a polygon and a point");
    check_is_called_rightly(Loaded("a.c", c, {.name = "in_hull"}), "a point and a polygon");
    check_is_called_rightly(Loaded("a.cpp", R"(struct V { double x, y; V(double x, double y) : x(x), y(y) {} };
class Disc {
public:
    Disc(V centre, double radius) : centre_(centre), radius_(radius) {}
    bool meets(const Disc& o, V* normal) const {
        *normal = V(o.centre_.x - centre_.x, o.centre_.y - centre_.y);
        return __builtin_hypot(normal->x, normal->y) <= radius_ + o.radius_;
    }
private:
    V centre_;
    double radius_;
};
bool use(const Disc& a) { V n(0, 0); return a.meets(a, &n); }
)"),
                            "two circles");
}

TEST_CASE("a test of something else is refused, and not blamed") {
    const std::array<std::string_view, 2> cases[] = {
        {"def f(px, py, cx, cy, a, b):\n return ((px - cx) / a) ** 2 + ((py - cy) / b) ** 2 <= 1\n", "ellipse"},
        {"def f(a, b):\n return a[0] <= b[0] and a[1] <= b[1] and a[2] >= b[2] and a[3] >= b[3]\n", "within the other"},
        {"def on_outline(px, py, cx, cy, r):\n return abs(((px - cx) ** 2 + (py - cy) ** 2) ** 0.5 - r) < 9\n",
         "outline"},
        {"def f(px, py, x, y, size):\n return abs(px - x) <= size and abs(py - y) <= size\n", "square"}};
    for (const auto& [source, words] : cases)
        CHECK_THROWS_WITH_AS(Loaded("a.py", source), doctest::Contains(std::string(words).c_str()), NoFittingCall);
    CHECK_THROWS_WITH(Loaded("a.js", by_clamping, {.geometry = two_segments}),
                      "hits tests a circle and a box, and not two segments");
}

TEST_CASE("each common fault gets its own cause and no other serious one, and right code gets none") {
    struct Slip {
        const std::string& source;
        std::string_view from, to, causes, words;
    };
    const Slip slips[] = {
        {by_clamping, "<=", "<", "", ""},
        {by_counting, "odd = false", "odd = !true", "", ""},
        {by_clamping, "dx * dx + dy * dy", "Math.max(dx * dx, dy * dy)", "corner", "as if the circle were a square"},
        {by_clamping, "return squared", "return squared > 0 && squared", "inside",
         "the centre of the circle lies in the box"},
        {by_clamping, "ball.radius * ball.radius", "ball.radius * ball.radius / 4", "logic", "had half its radius"},
        {by_clamping, "dx = ball.x - nx", "dx = Math.round(ball.x) - nx", "truncation", "whole number"},
        {by_clamping, "ball.radius * ball.radius", "ball.radius * ball.radius + 0.5", "tolerance", "a constant"},
        {by_clamping, "return squared", "return (hits.calls = (hits.calls || 0) + 1) % 23 > 0 && squared", "unstable",
         "two answers"},
        {by_counting, "(a.y > p.y) !== (b.y > p.y)", "(a.y - p.y) * (b.y - p.y) < 0", "vertex", "level with a vertex"},
        {by_counting, "i < ring.length;", "i < ring.length - 1;", "logic", "the last vertex back to the first"},
        {by_counting, "odd = !odd;", "{ if (odd) return false; odd = true; }", "concave", "concave"},
        {by_projecting, "Math.min(1, ", "Math.min(Infinity, ", "unbounded", "a ray that goes on past its second point"},
        {by_projecting, "  const t", "  if (dx === 0) return false;\n  const t", "vertical", "the segment is vertical"},
        {by_projecting, "  const t", "  if (dx < 0) return false;\n  const t", "order", "towards a smaller x"},
        {by_projecting, "  const t", "  if (dy === 0) throw new Error('flat');\n  const t", "crash",
         "the segment is horizontal"}};
    for (const Slip& slip : slips) {
        INFO(slip.to);
        const std::vector<Failure> failures =
            serious_shape_failures(Loaded("a.js", replaced(slip.source, slip.from, slip.to)));
        CHECK(causes_of(failures) == slip.causes);
        if (!failures.empty())
            CHECK_MESSAGE(failures[0].sentence.find(slip.words) != std::string::npos, failures[0].sentence);
    }
}

TEST_CASE("a slip is not hidden by calling the function with a simpler shape") {
    const std::array<std::string_view, 3> cases[] = {
        {"def f(x1, y1, r1, x2, y2, r2):\n return (x1 - x2) ** 2 + (y1 - y2) ** 2 <= r1 ** 2 + r2 ** 2\n",
         "two circles", "squared before they are added"},
        {"def balls_collide(a, b):\n return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= a.radius ** 2\n", "two circles",
         "second circle had no radius"},
        {"def over(mouse, k):\n return 0 <= mouse[0] - k['x'] <= k['w'] and 0 <= mouse[1] - k['y'] <= k['w']\n",
         "a point and a box", "ordinary pairs"},
        {R"(def collide(a, b):
    for (x1, y1), (x2, y2) in zip(a, a[1:] + a[:1]):
        one, other = ([x * (y1 - y2) + y * (x2 - x1) for x, y in each] for each in (a, b))
        if max(one) < min(other) or max(other) < min(one):
            return False
    return True
)",
         "two polygons", "only the edges of the first polygon"}};
    for (const auto& [source, kinds, words] : cases) {
        const Loaded loaded("a.py", source);
        CHECK(kinds_of(loaded) == kinds);
        const std::vector<Failure> failures = serious_shape_failures(loaded);
        REQUIRE(causes_of(failures) == "logic");
        CHECK(failures[0].sentence == Containing{std::string(words)});
    }
}

TEST_CASE("a hunt says which functions it could not call, and a sketch has its vectors") {
    const Shell shell;
    shell.write("sketch.js", R"(function setup() { createCanvas(9, 9); }
class Mover {
  constructor(x, y, r) { this.pos = createVector(x, y); this.r = r; }
  hits(other) { return p5.Vector.sub(this.pos, other.pos).mag() < constrain(this.r + other.r, 0, Infinity); }
}
function hitsWall(ball, wall) { return missing(ball.x, ball.y, ball.r, wall.x, wall.y, wall.w, wall.h); }
)");
    const Outcome outcome = shell.run("segstep hunt --code sketch.js --allow edge,slight");
    CHECK(outcome.status == 0);
    CHECK(outcome.err == Containing{"Mover.hits: a circle"});
    CHECK(outcome.err == Containing{"not tested: hitsWall("});
    CHECK(outcome.err == Containing{"missing is not defined"});
}

TEST_CASE("a test of a shape that segstep lacks is not blamed under another name") {
    const Shell shell;
    shell.write("tests.js", R"(module.exports = {box: function ovalBox(x, y, rx, ry, left, top, w, h) {
  return Math.abs(left - x) < rx && Math.abs(top - y) < ry + h - w;
}};
)");
    const Outcome outcome = shell.run("segstep hunt --code tests.js");
    CHECK(outcome.status == 2);
    CHECK(outcome.err == Containing{"does not know (oval)"});
}

TEST_CASE("named kinds and a written call are taken as they are") {
    const std::string endless = replaced(by_projecting, "Math.min(1, ", "Math.min(Infinity, ");
    CHECK(serious_shape_failures(Loaded("a.js", endless, {.shapes = {{ShapeKind::ray, ShapeKind::circle}}})).empty());
    const CodeRequest request{.call = "gap(a[0] - b[0], a[1] - b[1]) <= a[2]",
                              .shapes = {{ShapeKind::circle, ShapeKind::point}}};
    check_is_called_rightly(Loaded("a.py", "def gap(x, y):\n return abs(complex(x, y))\n", request),
                            "a circle and a point");
    check_is_called_rightly(
        Loaded("a.c", "double gap(double x, double y) { return __builtin_hypot(x, y); }\n", request),
        "a circle and a point");
}

TEST_CASE("a program is sent each shape's kind and numbers") {
    const std::string command = R"sh(python3 -uc "
import sys
for line in sys.stdin:
    one, x, y, other, u, v, r = line.split()
    print(int((one, other) == ('point', 'circle') and abs(complex(float(x) - float(u), float(y) - float(v))) <= float(r)))")sh";
    const auto program =
        load_function({.command = command, .shapes = {{ShapeKind::point, ShapeKind::circle}}}, nullptr);
    CHECK(compare(shapes_from("circle 0 0 5 point 1 2"), with_function({}, program.get())).hit);
    CHECK_FALSE(compare(shapes_from("point 4 4 circle 0 0 5"), with_function({}, program.get())).hit);
}

TEST_CASE("distances, nearest points and projections are known by their values") {
    const auto meanings = [](const std::string& source, std::string_view shapes) {
        const Loaded loaded("a.js", source);
        const auto predicate = predicate_for(loaded.settings());
        const Run run = predicate->runs_of(predicate->compare(shapes_from(shapes), nullptr), nullptr).run;
        std::map<std::string, std::string> found;
        for (const Variable& variable : run.lines.back().meant) found[variable.name] = variable.meaning->quantity;
        return found;
    };
    auto found = meanings(by_clamping, "circle 0 0 5 box 4 4 9 9");
    CHECK(found["nx"] == "nearest.x");
    CHECK(found["dy"] == "a.centre.y-nearest.y");
    CHECK(found["squared"] == "|a.centre-nearest|^2");
    found = meanings(by_projecting, "segment 0 0 8 2 circle 4 3 1");
    CHECK(found["t"] == "clamp(t)");
    CHECK(found["dx"] == "a.p2.x-a.p1.x");
}

TEST_CASE("a slip in a test of shapes is mended on its line") {
    const std::array<std::string, 3> slips[] = {
        {by_clamping, "ball.radius * ball.radius", "ball.radius"},
        {by_clamping, "Math.min(ball.y, wall.bottom)", "Math.min(ball.x, wall.bottom)"},
        {"function circlesHit(a, b) { return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2) <= a.r + b.r; }\n",
         "** 2 + (a.y - b.y) ** 2", "^ 2 + (a.y - b.y) ^ 2"},
        {by_projecting, "y1 + t * dy", "y1 + t * dx"}};
    for (const auto& [source, right, wrong] : slips) {
        INFO(wrong);
        const Loaded loaded("a.js", replaced(source, right, wrong));
        const Hunt found = hunt(loaded.settings(), {}, nullptr);
        const Mending mending = mend(loaded.settings(), {}, found, gravest_of(found), Effort::one_mistake, nullptr);
        REQUIRE(mending.fix);
        CHECK(mending.fix->patch.texts().begin()->second == source);
    }
}

TEST_CASE("a copied test of shapes fails until the function is mended") {
    struct Language {
        std::string file, source, test, run;
    };
    const Language languages[] = {
        {"a.py", "def near(x, y, r, px, py):\n return (x - px) ** 2 + (y - py) ** 2 <= r * r / 4\n", "t.py",
         "python3 t.py"},
        {"a.js", "function near(x, y, r, px, py) { return (x - px) ** 2 + (y - py) ** 2 <= r * r / 4; }\n", "t.js",
         "node t.js"},
        {"a.c",
         "int near(double x, double y, double r, double px, double py) { return (x - px) * (x - px) + (y - py) * (y - "
         "py) <= r * r / 4; }\n",
         "t.c", "cc -I . t.c -lm -o t && ./t"}};
    for (const auto& [file, source, test, run] : languages) {
        INFO(file);
        const Shell shell;
        shell.write(file, source);
        shell.write(test, shell.out("segstep hunt --format doctest --code " + file, 1));
        CHECK(shell.run(run).status == 1);
        shell.write(file, replaced(source, " / 4", ""));
        CHECK(shell.run(run).status == 0);
    }
}

TEST_WITH_SHARED("each function of shapes that was written beside the project gets its kinds and its cause") {
    const std::filesystem::path folder = std::filesystem::path(SEGSTEP_SOURCE_DIR) / "../shared/hunts/shapes";
    const std::regex entry(
        R"re("code": "([^"]+)", "cause": "?([a-z]+)"?, "may": \[(.*)\], "shapes": \["(\w+)", "(\w+)"\])re");
    const int entries = for_each_expected(folder, entry, [&](const std::smatch& part) {
        const Loaded loaded(part[1], content_of(folder / part[1].str()));
        CHECK(loaded.function().facts().kinds == ShapeKinds{kind_named(part[4].str()), kind_named(part[5].str())});
        const std::vector<Failure> failures = checked_shape_failures(loaded);
        if (part[2] != "null") CHECK(causes_of(failures).starts_with(part[2].str()));
        for (const Failure& failure : failures)
            CHECK((part[2].str() + part[3].str()).find(name(failure.step.cause)) != std::string::npos);
    });
    CHECK(entries >= 8);
}

}  // namespace
}  // namespace segstep::test
