// Whatever the user's code does, the work goes on, and nothing of it is left running.
#include "tests/code/loaded.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

// The function misbehaves for the middle one of three pairs, whose first number is 700.
std::string crash_in_the_middle(const std::string& file, const std::string& source) {
    const Loaded loaded(file, source);
    Pair fatal = crossing_pair;
    fatal.line1.start.x = 700;
    const auto answers = loaded.function().ask(std::array{crossing_pair, fatal, crossing_pair}, Until::end, nullptr);
    REQUIRE(answers.size() == 3);
    CHECK(answers[0].hit);
    CHECK_FALSE(answers[1].hit);
    CHECK(answers[2].hit);
    return answers[1].crash ? *answers[1].crash : "no crash";
}

std::string python_that(const std::string& statement) {
    return "import os\n" + replaced(by_sides, "    s1, s2 =", "    if a == (700, 1): " + statement + "\n    s1, s2 =");
}

std::string c_that(const std::string& statement) {
    return "#include <stdlib.h>\ntypedef struct { double x, y; } P;\nint hits(P a, P b, P c, P d) { if (a.x == 700) " +
           statement + " return c.y < 9; }";
}

}  // namespace

TEST_CASE("a function that throws, dies or hangs has crashed on that pair alone") {
    CHECK(crash_in_the_middle("f.py", python_that("1 / 0")) == Containing{"ZeroDivisionError"});
    CHECK(crash_in_the_middle("f.py", python_that("os._exit(3)")) == Containing{"3"});
    CHECK(crash_in_the_middle("f.c", c_that("*(volatile int *)0 = 1;")) == Containing{"Segmentation fault"});
    CHECK(crash_in_the_middle("f.c", c_that("for (;;);")) == Containing{"2 s"});
    CHECK(crash_in_the_middle("f.cpp", c_that("throw 1;")) == Containing{"threw"});
}

TEST_CASE("no child outlives segstep, even after kill -9") {
    const Shell shell;
    shell.write("spin.py", R"(import os, subprocess, time
helper = subprocess.Popen(["sleep", "100"])
with open("pids", "w") as file:
    print(os.getpid(), helper.pid, file=file)
time.sleep(100)
)");
    const std::string running = "for p in $(cat pids); do grep -s '^State:.[RS]' /proc/$p/status; done";
    const std::string report = shell.out(
        "segstep hunt --code spin.py & for i in $(seq 200); do [ -s pids ] && break; sleep 0.05; done; "
        "running() { " +
        running +
        " | wc -l; }; running; kill -9 $!; "
        "for i in $(seq 200); do [ $(running) = 0 ] && break; sleep 0.05; done; running");
    CHECK(report == "2\n0\n");
}

TEST_CASE("build products go to the cache folder, and the user's folder stays as it was") {
    const Shell shell;
    shell.out("mkdir mine");
    shell.write("mine/f.c", c_that(";"));
    shell.write("mine/f.py", by_sides);
    shell.out("for f in f.c f.py; do segstep pair 0 1 8 5 3 5 5 1 --lines --code mine/$f; done");
    CHECK(shell.out("ls -A mine") == "f.c\nf.py\n");
    CHECK(shell.out("ls cache") == "segstep\n");
}

TEST_CASE("a missing program is named with its package, and without gdb only the lines are lost") {
    const Shell shell;
    shell.write("f.js", "");
    shell.write("f.c", c_that(";"));
    shell.out("mkdir bin && for p in segstep cc c++ as ld; do ln -s $(command -v $p) bin; done");
    CHECK(shell.refusal("PATH=$PWD/bin segstep hunt --code f.js") == Containing{"nodejs"});
    const Outcome hunted = shell.run("PATH=$PWD/bin segstep hunt --code f.c");
    CHECK(hunted.status == 1);
    CHECK(hunted.out == Containing{"logic"});
    CHECK(hunted.err == Containing{"gdb"});
}

TEST_CASE("a program that does not keep to the protocol is refused, with what it said") {
    const Shell shell;
    CHECK(shell.refusal("segstep hunt --exec 'yes maybe'") == Containing{"maybe"});
    CHECK(shell.refusal("segstep hunt --exec 'no-such-program'") == Containing{"no-such-program"});
    CHECK(shell.refusal("segstep hunt --exec 'sed s/.*/1/ | cat'") == Containing{"flush"});
}
