// Shapes in logs that other programs write or read.
#include "tests/shell.hpp"

using namespace segstep::test;

TEST_CASE("the relations of shapes with no radius agree with GEOS") {
    // Debian's Python, since that is where shapely is.
    CHECK(Shell().out("/usr/bin/python3 " +
                      shell_word(SEGSTEP_SOURCE_DIR "/tests/toolchain/programs/shapes_against_geos.py")) ==
          Containing{"agreed"});
}

TEST_CASE("record.h writes every kind of shape, from C and from C++") {
    const Shell shell;
    shell.write("shapes.c", R"(#include <segstep/record.h>
int main(void) {
    struct { char tag; float y, x; } floats[3] = {{0, 0, 0}, {0, 0, 4}, {0, 0.5f, 0}};
    const struct { short x, y; } shorts[4] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    struct { double x, y; } doubles[3] = {{0, 0}, {0.1, 0}, {0, 1}};
    SEGSTEP_RECORD_SHAPE(stdout, SEGSTEP_POLYGON(shorts, 4));
    SEGSTEP_RECORD_SHAPE(stdout, SEGSTEP_CIRCLE(0, 0, 0.1f), SEGSTEP_NAME("pea"));
    SEGSTEP_RECORD_PAIR(stdout, SEGSTEP_DOT(1.0f, 0.25f), SEGSTEP_POLYGON(floats, 3), 1);
    SEGSTEP_RECORD_PAIR(stdout, SEGSTEP_RAY(0, 0, 1, 2), SEGSTEP_POLYGON(doubles, 3), 1, SEGSTEP_VALUE("t", 0));
    SEGSTEP_RECORD_PAIR(stdout, SEGSTEP_SEGMENT(0, 0, 1, 2), SEGSTEP_LINE(3, 4, 5, 6), 0);
    SEGSTEP_RECORD_PAIR(stdout, SEGSTEP_CAPSULE(0, 0, 1, 2, 3), SEGSTEP_TRIANGLE(1, 2, 3, 4, 5, 7), 1);
    SEGSTEP_RECORD_PAIR(stdout, SEGSTEP_BOX(0, 0, 1, 2), SEGSTEP_BOX(0, 0, 1, 1), 0, SEGSTEP_SKIPPED(1));
    return 0;
}
)");
    const std::string flags =
        " -pedantic -Wall -Wextra -Wshadow -Wconversion -Werror -I core/include shapes.c -o shapes";
    for (const std::string compiler : {SEGSTEP_CC " -std=c99 -O2", SEGSTEP_CXX " -x c++ -std=c++11"}) {
        shell.out(compiler + flags + " && ./shapes > log.jsonl");
        CHECK(shell.out("segstep trace log.jsonl --fields shape1,shape2,precision,at --format csv") ==
              "shape1,shape2,precision,at\n"
              "point 1 0.25,polygon 0 0 4 0 0 0.5,f32,shapes.c:8\n"
              "ray 0 0 1 2,polygon 0 0 0.1 0 0 1,f64,shapes.c:9\n"
              "segment 0 0 1 2,line 3 4 5 6,f64,shapes.c:10\n"
              "capsule 0 0 1 2 3,triangle 1 2 3 4 5 7,f64,shapes.c:11\n");
        CHECK(shell.out("segstep untested log.jsonl --format csv") ==
              Containing{"polygon -1 -1 1 -1 1 1 -1 1,circle 0 0 0.10000000149011612,inside"});
    }
    CHECK(shell.out(SEGSTEP_CC " -std=c99 -DSEGSTEP_RECORD_OFF" + flags + " && ./shapes && nm shapes | grep -c segstep",
                    1) == "0\n");
}

TEST_CASE("a log's shapes are copied as tests, which a right function passes") {
    const Shell shell;
    shell.write("log.csv",
                "a,b,hit\ncircle 0 0 1,circle 3 0.1 1,1\ncircle 0 0 2,circle 3 0 2,0\ncircle 0 0 -1,circle 0 0 1,0\n");
    std::string test = shell.out("segstep trace log.csv --format doctest");
    CHECK(test == Containing{"// Step 3 has no right answer."});
    const std::size_t body = test.find("    FAIL("), end = test.find("\n}", body);
    test.replace(body, end - body, "return std::hypot(a[0] - b[0], a[1] - b[1]) <= a[2] + b[2];");
    shell.write("test.cpp", test);
    CHECK(shell.out(
              SEGSTEP_CXX
              " -std=c++11 -Wall -Wextra -Werror -DDOCTEST_CONFIG_IMPLEMENT_WITH_MAIN test.cpp -o test && ./test") ==
          Containing{"2 passed"});
}
