// One pair of shapes on the command line.
#include <doctest/doctest.h>

#include "tests/shell.hpp"

using namespace segstep;
using namespace test;

TEST_CASE("pair takes two shapes as words, in quotes, as JSON and from standard input") {
    const Shell shell;
    const std::string worked = shell.out("segstep pair circle -.5 0 5 box 4 -4 9 9");
    CHECK(worked == Containing{"nx = clamp(cx, min_x, max_x) = clamp(-0.5, 4, 9) = 4"});
    for (const std::string words :
         {"'circle -.5 0 5' 'box 4 -4 9 9'", "'circle -.5 0 5 and box 4 -4 9 9'",
          "circle -.5 0 5 --method clamp box 4 -4 9 9", R"('{"circle": [-0.5, 0, 5]}' '{"box": [4, -4, 9, 9]}')",
          R"('[{"circle": [-0.5, 0, 5]}, {"box": [4, -4, 9, 9]}]')"})
        CHECK(shell.out("segstep pair " + words) == worked);
    CHECK(shell.out("echo circle -.5 0 5 box 4 -4 9 9 | segstep pair -") == worked);
    CHECK(shell.out("segstep pair segment 0 0 4 4 segment 0 4 4 0") == shell.out("segstep pair 0 0 4 4 0 4 4 0"));
    CHECK(shell.out("segstep pair 'Line(0, 0, 4, 4) Line(0, 4, 4, 0)'") == shell.out("segstep pair 0 0 4 4 0 4 4 0"));
}

TEST_CASE("pair gives shapes in every format, and never the diagonals of their bounds") {
    const Shell shell;
    const std::string pair = "segstep pair circle 0 0 5 box 4 4 9 9 ";
    const std::string json = shell.out(pair + "--format json");
    CHECK(json == Containing{R"("shape1":{"circle":[0,0,5]},"shape2":{"box":[4,4,9,9]})"});
    CHECK(json.find("-5") == std::string::npos);
    CHECK(shell.out(pair + "--format csv") == Containing{"circle 0 0 5,box 4 4 9 9"});
    CHECK(shell.out(pair + "--all --format csv") == Containing{"clamp,f32,swapped,"});
    CHECK(shell.out(pair + "--all --format csv") == Containing{"box 4 4 9 9,circle 0 0 5"});
    CHECK(shell.out(pair + "--lines --format json | tail -1") == Containing{R"("d2":32,"r2":25,"test":false)"});
    CHECK(shell.out(pair + "--format doctest") == Containing{"CHECK(circle_meets_box_by_clamp(a, b) == false);"});
}

TEST_CASE("a flawed or mistyped shape is refused by name, and so is a method that does not fit") {
    const Shell shell;
    const std::pair<std::string, std::string> refusals[] = {
        {"pair circle 0 0 -5 box 1 1 2 2", "the circle is not valid: its radius is negative"},
        {"pair point 0 0 polygon 0 0 4 4 4 0 0 4", "the polygon is not valid: it crosses itself at (2, 2)"},
        {"pair circle 0 0 5 box 4 4 9", "a box takes 4 numbers"},
        {"pair circle 0 0 5", "that is 1 shape, and a pair is two"},
        {"pair point 0 0 polgon 1 2 3 4 5 6", "\"polgon\" is no kind of shape"},
        {"pair circle 0 0 5 box 4 4 9 9 --method ranges",
         "takes two boxes, and this is a circle and a box: use clamp or exact"},
        {"pair circle 0 0 5 box 4 4 9 9 --method slope", "the method slope takes two segments"},
        {"pair 0 0 1 1 0 1 1 0 --method clamp", "and this is two segments"},
        {"check examples/trail.csv --method axes", "examples/trail.csv has no such pair"}};
    for (const auto& [command, words] : refusals) CHECK(shell.refusal("segstep " + command) == Containing{words});
}

TEST_CASE("check says which methods a list of shapes was put to") {
    const Shell shell;
    shell.write("list.csv", "a,b\ncircle 0 0 1,circle 1 1 1\nbox 0 0 1 1,box 0 0 2 2\n");
    CHECK(shell.out("segstep check list.csv") == Containing{"Checked the usual method for each pair, in doubles."});
    CHECK(shell.out("segstep check list.csv --method axes") == Containing{"Checked axes where it fits, and the usual"});
    CHECK(shell.refusal("segstep check list.csv --method clamp") == Containing{"list.csv has no such pair"});
}

TEST_CASE("render draws a file that holds one pair of shapes") {
    const Shell shell;
    shell.write("pair.txt", "circle 0 0 5\nbox 4 4 9 9\n");
    const std::string svg = shell.out("segstep render pair.txt --panel -o -");
    for (const char* part : {"<circle", "0.657 apart", "circle (0, 0), r 5", "clamp(cx, min_x, max_x)"})
        CHECK(svg == Containing{part});
    CHECK(svg.find("AB") == std::string::npos);
    CHECK(shell.out("segstep render pair.txt -o pair.gif && head -c 6 pair.gif") == "GIF89a");
}
