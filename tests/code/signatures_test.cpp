// One right function is written in many signatures, with and without a planted slip.
#include <fmt/format.h>

#include <random>

#include "tests/code/loaded.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

// It unpacks its parameters into n0 to n7. Their names never say what the numbers mean.
struct Arguments {
    std::string before, parameters, unpacking;
};
struct Answers {
    std::string type, more_parameters, ending;  // the ending is over hit, t, s, x and y
    bool gives_point = false;
};
struct Tongue {
    std::string file, form, declare, both;
    std::vector<Arguments> arguments;
    std::vector<Answers> answers;
};

const std::string eight = "n0, n1, n2, n3, n4, n5, n6, n7";
std::string members(std::string_view x, std::string_view y) {
    return fmt::format("p{0}, p{1}, q{0}, q{1}, r{0}, r{1}, w{0}, w{1}", x, y);
}

const Tongue python{
    "f.py",
    "{before}\ndef meet({parameters}{more}):\n " + eight + " = {unpacking}\n{body} {ending}\n",
    " ",
    " and ",
    {{"", eight, eight},
     {"", "p, q, r, w", "*p, *q, *r, *w"},
     {"", "p, q, r, w", members(".X", ".Y")},
     {"", "p, q, r, w", members("['x']", "['y']")},
     {"", "p, q, r, w", members(".real", ".imag")},
     {"class Spot:\n def __init__(self, i, j): self._i, self._j = i, j\n def getX(self): return self._i\n"
      " def getY(self): return self._j",
      "p, q, r, w", members(".getX()", ".getY()")},
     {"", "p, q", "*p[0], *p[1], *q[0], *q[1]"},
     {"", "p, q", "*p, *q"}},
    {{"", ", slack=0", "return hit"},
     {"", "", "return (x, y) if hit else None", true},
     {"", "", "return (x, y) if hit else (float('nan'), float('nan'))", true},
     {"", "", "return [(x, y)] if hit else []", true},
     {"", "", "return t if hit else None"},
     {"", "", "return 'crossing' if hit else 'apart'"},
     {"", "", "return dict(found=hit, x=x, y=y)", true}}};

const Tongue javascript{
    "f.js",
    "{before}\nfunction meet({parameters}{more}) {{\nvar [" + eight + "] = [{unpacking}];\n{body}{ending}\n}}\n",
    "const ",
    " && ",
    {{"", eight, eight},
     {"", "p, q, r, w", "...p, ...q, ...r, ...w"},
     {"", "p, q, r, w", members(".x", ".y")},
     {"", "p, q, r, w", members(".x", ".z")},
     {"", "p, q", "p.from.x, p.from.y, p.to.x, p.to.y, q.from.x, q.from.y, q.to.x, q.to.y"},
     {"", "p, q", "p.x1, p.y1, p.x2, p.y2, q.x1, q.y1, q.x2, q.y2"}},
    {{"", "", "return hit;"},
     {"", "", "return hit ? {x, y} : null;", true},
     {"", "", "return hit ? [t, s] : undefined;"},
     {"", "", "return hit ? t : -1;"},
     {"", "", "return {type: hit ? 'meeting' : 'none', point: {x, y}};", true},
     {"", ", out", "if (hit && out) { out.x = x; out.y = y; } return hit;", true}}};

const Tongue c{
    "f.c",
    "{before}\nstatic {type} meet({parameters}{more}) {{\ndouble n[] = {{{unpacking}}}, n0 = n[0], n1 = n[1], "
    "n2 = n[2], n3 = n[3], n4 = n[4], n5 = n[5], n6 = n[6], n7 = n[7];\n{body}{ending}\n}}\n",
    "double ",
    " && ",
    {{"typedef struct { double x, y; } V;", "V p, V q, V r, V w", members(".x", ".y")},
     {"typedef struct { double x, y, z; } V;", "const V *p, const V *q, const V *r, const V *w", members("->x", "->z")},
     {"", "const double *p, const double *q, const double *r, const double *w", members("[0]", "[1]")}},
    {{"int", "", "return hit;"},
     {"int", "", "return hit ? 2 : 5;"},
     {"int", ", double *px, double *py", "if (hit) { *px = x; *py = y; } return hit;", true}}};

// What the eight numbers mean: a start (a, b) with its move (e, f), and a start (c, d) with its move (g, h).
const std::vector<std::array<std::string, 8>> meanings{
    {"n0", "n1", "n4", "n5", "n2 - n0", "n3 - n1", "n6 - n4", "n7 - n5"},
    {"n0", "n1", "n4", "n5", "n2", "n3", "n6", "n7"},
    {"n0", "n2", "n4", "n6", "n1 - n0", "n3 - n2", "n5 - n4", "n7 - n6"}};

const std::vector<std::pair<std::string, std::string>> slips{{"s <= 1", "s <= 1e30"},
                                                             {"t >= 0", "t >= 0.2"},
                                                             {"(d - b) * e)", "(d - b) * g)"},
                                                             {"(c - a) * h -", "(c - a) * h +"},
                                                             {"x = a + t * e", "x = b + t * f"}};

std::string source_of(const Tongue& tongue, const Arguments& arguments, std::size_t meaning, const Answers& answers) {
    std::string body;
    for (std::size_t i = 0; i < 8; ++i)
        body += fmt::format("{}{} = {};\n", tongue.declare, "abcdefgh"[i], meanings[meaning][i]);
    body += fmt::format(
        "{0}k = e * h - f * g + 1e-300;\n{0}t = ((c - a) * h - (d - b) * g) / k;\n"
        "{0}s = ((c - a) * f - (d - b) * e) / k;\n{0}x = a + t * e;\n{0}y = b + t * f;\n"
        "{0}hit = t >= 0{1}t <= 1{1}s >= 0{1}s <= 1;\n",
        tongue.declare, tongue.both);
    return fmt::format(fmt::runtime(tongue.form), fmt::arg("before", arguments.before), fmt::arg("type", answers.type),
                       fmt::arg("parameters", arguments.parameters), fmt::arg("more", answers.more_parameters),
                       fmt::arg("unpacking", arguments.unpacking), fmt::arg("body", body),
                       fmt::arg("ending", answers.ending));
}

bool is_blamed(const Loaded& loaded, std::mt19937& random) {
    const auto point = [&] { return Point{static_cast<double>(random()) / 1e7, static_cast<double>(random()) / 1e7}; };
    std::vector<Pair> pairs(300);
    for (Pair& pair : pairs) pair = {{point(), point()}, {point(), point()}};
    const std::vector<Answer> answers = loaded.function().ask(pairs, Until::end, nullptr);
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const Step right = compare(pairs[i], {.method = Method::exact});
        if (answers[i].crash || answers[i].hit != right.hit) return true;
        const std::optional<Point> given = answers[i].point;
        if (given && std::hypot(given->x - right.point->x, given->y - right.point->y) > 1e-6) return true;
    }
    return false;
}

void check_signatures(const Tongue& tongue, std::size_t rounds) {
    std::mt19937 random(7);
    std::size_t asked_about = 0;
    for (std::size_t round = 0; round < rounds; ++round) {
        const std::size_t form = round % tongue.arguments.size();
        const Arguments& arguments = tongue.arguments[form];
        const Answers& answers = tongue.answers[random() % tongue.answers.size()];
        const std::size_t meaning = random() % (arguments.parameters == eight ? meanings.size() : 2);
        const std::string right = source_of(tongue, arguments, meaning, answers);
        INFO(right);
        const Loaded loaded(tongue.file, right);
        INFO(loaded.function().facts().note);
        CHECK_FALSE(is_blamed(loaded, random));
        if (answers.gives_point) CHECK(loaded.answer(crossing_pair).point);

        const auto& [from, to] = slips[random() % (slips.size() - (answers.gives_point ? 0 : 1))];
        INFO(to);
        try {
            CHECK(is_blamed(Loaded(tongue.file, replaced(right, from, to)), random));
        } catch (const UnclearCall&) {
            ++asked_about;
        }
    }
    CHECK(asked_about <= rounds / 2);
}

}  // namespace

TEST_CASE("in any signature, a right function is never blamed and a wrong one is never excused") {
    check_signatures(python, 24);
    check_signatures(javascript, 18);
    check_signatures(c, 6);
}
