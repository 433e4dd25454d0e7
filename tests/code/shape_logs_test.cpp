// A function over a log that holds more kinds of shape than it takes.
#include "tests/shell.hpp"

using namespace segstep::test;

namespace {

class BallGame : public Shell {
public:
    BallGame() {
        write("game.py", R"(def circle_hits_box(cx, cy, r, left, top, right, bottom):
    return left - r <= cx <= right + r and top - r <= cy <= bottom + r


def side(ax, ay, bx, by, px, py):
    return (bx - ax) * (py - ay) - (by - ay) * (px - ax)


def segments_cross(x1, y1, x2, y2, u1, v1, u2, v2):
    return (side(x1, y1, x2, y2, u1, v1) * side(x1, y1, x2, y2, u2, v2) < 0
            and side(u1, v1, u2, v2, x1, y1) * side(u1, v1, u2, v2, x2, y2) < 0)
)");
        write("log.jsonl", R"({"shape":{"box":[4,4,9,9]},"name":"brick"}
{"frame":1,"shape":{"circle":[0,0,5]},"name":"ball"}
{"frame":1,"a":{"box":[4,4,9,9]},"b":{"circle":[0,0,5]},"hit":false}
{"frame":2,"shape":{"triangle":[0,0,6,5,0,9]},"name":"ship"}
{"frame":2,"a":{"triangle":[0,0,6,5,0,9]},"b":{"box":[4,4,9,9]},"hit":true}
{"frame":2,"a":[0,0,4,4],"b":[0,4,4,0],"hit":false}
{"frame":3,"a":{"point":[5,5]},"b":{"box":[4,4,9,9]},"hit":false}
)");
    }
};

}  // namespace

TEST_CASE("a function answers the rows of its kinds in its own order, and the others still count as tested") {
    const BallGame shell;
    const std::string code = " log.jsonl --code game.py:circle_hits_box --format csv";
    const Outcome traced = shell.run("segstep trace" + code + " --fields name1,shape1,name2,verdict,cause");
    CHECK(traced.out ==
          "name1,shape1,name2,verdict,cause\nball,circle 0 0 5,brick,phantom,corner\n,circle 5 5 0,brick,right,\n");
    CHECK(traced.err ==
          Containing{"left out 2 rows of other kinds, since game.py:circle_hits_box tests a circle and a box"});
    CHECK(lines_of(shell.out("segstep untested" + code)).size() == 1);
    CHECK(shell.out("segstep why" + code + " 1 2 --frame 2") == Containing{"the function takes other kinds"});
    CHECK(shell.out("segstep trace log.jsonl --code game.py:segments_cross --fields frame,shape1,hit --format csv") ==
          "frame,shape1,hit\n2,segment 0 0 4 4,true\n");
}

TEST_CASE("a function is refused a log with no row of its kinds, or with a flawed one") {
    const BallGame shell;
    shell.write("boxes.csv", "a,b,hit\nbox 0 0 1 1,box 2 2 3 3,0\n");
    CHECK(shell.refusal("segstep check boxes.csv --code game.py:circle_hits_box") ==
          Containing{"tests a circle and a box, and not two boxes"});
    shell.write("flawed.csv", "a,b,hit\ncircle 0 0 -1,box 2 2 3 3,0\n");
    CHECK(shell.refusal("segstep check flawed.csv --code game.py:circle_hits_box") ==
          Containing{"on line 2, the circle is not valid: its radius is negative"});
}
