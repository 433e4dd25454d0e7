// A source file is run as it was saved, wherever it lies and whatever else it does.
#include "tests/code/loaded.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

const std::string crossing = "segstep pair 0 1 8 5 3 5 5 1 --format json --code ";
const Containing a_hit{"\"hit\":true"};

const std::string side_in_c = "(q.x - p.x) * (r.y - p.y) > (q.y - p.y) * (r.x - p.x)";
const std::string meet_in_c = "side(a, b, c) != side(a, b, d) && side(c, d, a) != side(c, d, b)";
const std::string point_in_c = "typedef struct { double x, y; } P;\n";

}  // namespace

TEST_CASE("a Python file runs in a namespace package, under a standard name, and beside a main loop") {
    const Shell shell;
    shell.out("mkdir -p game/world");
    shell.write("game/sides.py", by_sides);
    shell.write("game/world/walls.py",
                "from ..sides import meet as inner\ndef blocks(a, b, c, d): return inner(a, b, c, d)\n");
    CHECK(shell.out(crossing + "game/world/walls.py") == a_hit);
    shell.write("WALLS.PY", by_sides);
    CHECK(shell.out(crossing + "WALLS.PY") == a_hit);
    shell.write("random.py", by_sides);
    CHECK(shell.out(crossing + "random.py") == a_hit);
    shell.write("loop.py",
                "import no_such_library\nrunning = True\nwhile running:\n    open('played', 'w')\n" + by_sides);
    CHECK(shell.out(crossing + "loop.py") == a_hit);
    CHECK(shell.run("test -e played").status == 1);
}

TEST_CASE("a helper that was saved within the second of its cached copy runs as saved") {
    const Shell shell;
    shell.write("sides.py", replaced(by_sides, "s1 * s2 < 0", "s1 * s2 > 0"));
    shell.write("walls.py", "from sides import meet as inner\ndef blocks(a, b, c, d): return inner(a, b, c, d)\n");
    shell.out("touch -d '1 hour' stamp && touch -r stamp sides.py && python3 -m py_compile sides.py");
    shell.write("sides.py", by_sides);
    CHECK(shell.out("touch -r stamp sides.py && " + crossing + "walls.py") == a_hit);
}

TEST_CASE("a function that was not named cannot write a file while the call is searched for") {
    const Shell shell;
    shell.write("f.py", by_sides + "def save(a, b, c, d):\n    open('saved', 'w')\n");
    shell.write("f.js", "const side = (p, q, r) => " + side_in_c + ";\nconst meet = (a, b, c, d) => " + meet_in_c +
                            ";\nfunction save(a, b, c, d) { require('fs').writeFileSync('saved', ''); }");
    const auto with_body = [](const char* name, const char* body) {
        return "int " + std::string(name) + "(P a, P b, P c, P d) { " + body + " return a.x < c.x; }\n";
    };
    const std::string in_c =
        "#include <stdio.h>\n#include <stdlib.h>\n" + point_in_c + "int side(P p, P q, P r) { return " + side_in_c +
        "; }\n" + with_body("save", R"(fclose(fopen("saved", "w"));)") + with_body("forget", R"(remove("kept");)") +
        with_body("launch", R"(system("touch saved");)");
    const std::string meet = "int meet(P a, P b, P c, P d) { return " + meet_in_c + "; }\n";
    shell.write("f.c", in_c + meet);
    shell.write("f.cpp", in_c + meet);
    shell.write("kept", "");
    for (const char* file : {"f.py", "f.js", "f.c", "f.cpp"}) CHECK(shell.out(crossing + file) == a_hit);
    CHECK(shell.run("test -e saved").status == 1);
    CHECK(shell.run("test -e kept").status == 0);

    shell.write("logs.c", in_c + replaced(meet, "return", R"(fclose(fopen("log", "a")); return)"));
    CHECK(shell.run(crossing + "logs.c").err == Containing{"called only if you name it"});
    CHECK(shell.out(crossing + "logs.c:meet") == a_hit);
}

TEST_CASE("JavaScript is run and stepped through a link, into another folder, and from the window object") {
    const Shell shell;
    shell.out("mkdir src lib && ln -s src/walls.js link.js");
    shell.write("lib/side.js", "module.exports = function (p, q, r) {\n  return " + side_in_c + ";\n};\n");
    shell.write("src/walls.js",
                "const side = require('../lib/side.js');\nwindow.meet = function (a, b, c, d) {\n  return " +
                    meet_in_c + ";\n};\n");
    const std::string lines = shell.out("segstep pair 0 1 8 5 3 5 5 1 --lines --code link.js");
    CHECK(lines == Containing{meet_in_c});
    CHECK(lines == Containing{side_in_c});
}

TEST_CASE("a module imports as it would in a bundler, and does without a library that needs a browser") {
    const Shell shell;
    shell.out("mkdir -p node_modules/sides node_modules/engine");
    shell.write("node_modules/sides/index.js",
                "Object.assign(module.exports, {side: (p, q, r) => " + side_in_c + "});");
    shell.write("node_modules/engine/index.js", "module.exports = navigator.gpu.engine;");
    shell.write("level.js",
                "import {side} from 'sides';\nimport Engine, {Scene} from 'engine';\nimport './style.css';\n"
                "class Level extends Scene {}\nexport const meet = (a, b, c, d) => " +
                    meet_in_c + ";\nnew Engine(Level);");
    CHECK(shell.out(crossing + "level.js") == a_hit);
}

TEST_CASE("C runs with static and inline functions, other sources, and headers that include each other") {
    const Shell shell;
    shell.write("point.h", "#pragma once\n" + point_in_c + "#include \"meet.h\"\n");
    shell.write("meet.h",
                "#pragma once\n#include \"point.h\"\nint side(P p, P q, P r);\n"
                "static inline int meet(P a, P b, P c, P d) { return " +
                    meet_in_c + "; }\n");
    shell.write("side.c", "#include \"point.h\"\nint side(P p, P q, P r) { return " + side_in_c + "; }\n");
    shell.write("all.c", point_in_c + "inline int side(P p, P q, P r) { return " + side_in_c +
                             "; }\nstatic int meet(P a, P b, P c, P d) { return " + meet_in_c + "; }\n");
    CHECK(shell.out(crossing + "all.c --cflags '-flto -O2 -w'") == a_hit);
    CHECK(shell.out(crossing + "meet.h --cflags side.c") == a_hit);
    CHECK(shell.refusal(crossing + "meet.h") == Containing{"--cflags"});
}

TEST_CASE("a copied test goes with its project") {
    const Shell shell;
    shell.out("mkdir old");
    shell.write("old/f.py", replaced(by_sides, "s1 == 0 and", "False and"));
    shell.write("old/f.cpp", point_in_c + "bool side(P p, P q, P r) { return " + side_in_c +
                                 "; }\nbool meet(P a, P b, P c, P d) { return " + meet_in_c + "; }\n");
    for (const std::string file : {"f.py", "f.cpp"}) {
        const std::string test = shell.run("cd old && segstep hunt --format doctest --code " + file).out;
        CHECK(test == Containing{"meet("});
        CHECK(test.find("/old") == std::string::npos);
    }
}

TEST_CASE("a copied test of a file in a package, or beside a main loop, fails until the function is mended") {
    const Shell shell;
    shell.out("mkdir level");
    shell.write("level/__init__.py", "from .walls import meet\n");
    shell.write("level/other.py", "");
    for (const auto& [file, opening] : {std::pair<std::string, std::string>{"level/walls.py", "from . import other\n"},
                                        {"game.py", "while True: pass\n"}}) {
        shell.write(file, opening + replaced(by_sides, "s1 * s2 < 0 and", "s1 * s2 < 0 and a[0] != b[0] and"));
        shell.out("segstep hunt --format doctest --code " + file + " > copied.py", 1);
        CHECK(shell.run("python3 -B copied.py").err == Containing{"FAILED (failures="});
        shell.write(file, opening + by_sides);
        CHECK(shell.run("python3 -B copied.py -k test_1").status == 0);
    }
}

TEST_CASE("a value is shown with the digits that tell it from its bound") {
    const Shell shell;
    shell.write(
        "f.py",
        replaced(by_sides, "    s1, s2 =", "    gap = 2.5 + a[1] / 1e8\n    if gap < 2.5: return False\n    s1, s2 ="));
    CHECK(shell.out("segstep pair 0 1 8 5 3 5 5 1 --lines --code f.py") == Containing{"2.50000001"});
}
