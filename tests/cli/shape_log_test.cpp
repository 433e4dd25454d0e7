// The commands on a log of shapes.
#include <fmt/format.h>

#include <cmath>

#include "tests/shell.hpp"

using namespace segstep::test;

namespace {

const std::string mixed_log = R"({"frame":1,"a":{"circle":[0,0,5]},"b":{"box":[4,4,9,9]},"hit":true,"values":{"a":7}}
{"frame":1,"a":[0,0,4,4],"b":[0,4,4,0],"hit":true}
{"frame":1,"a":{"point":[8,5]},"b":{"box":[4,4,9,9]},"hit":false}
{"frame":2,"a":{"box":[0,0,4,4]},"b":{"box":[4,0,8,4]},"hit":false}
{"frame":2,"a":{"ray":[20,1,19,1]},"b":{"box":[0,0,4,4]},"hit":false}
{"frame":2,"a":{"circle":[0,"nan",5]},"b":[0,0,1,1],"hit":false}
)";

class MixedLog : public Shell {
public:
    MixedLog() { write("log.jsonl", mixed_log); }

    [[nodiscard]] std::string steps_where(const std::string& condition, const std::string& flags = "") const {
        return out("segstep trace log.jsonl --fields step --format csv --where " + shell_word(condition) + flags +
                   " | tail -n +2 | xargs");
    }
};

}  // namespace

TEST_CASE("check and why judge a log of mixed kinds, and speak of its shapes") {
    const MixedLog shell;
    CHECK(shell.out("segstep check log.jsonl --format json", 1) ==
          Containing{R"("hits":2,"loops":0,"missed":2,"phantom":1)"});
    const std::string words = shell.out("segstep check log.jsonl | xargs -d '\\n' | tr -s ' '");
    CHECK(words == Containing{"which compares circle 1 and box 2 of frame 1"});
    CHECK(words == Containing{"the circle and the box are 0.657 apart"});
    CHECK(shell.out("segstep why log.jsonl 1 2 --format csv") == Containing{"were compared at step 1. False hit."});
    CHECK(shell.out("segstep why log.jsonl 1 5 --format csv") ==
          Containing{"In truth the circle and the point are 4.43 apart"});
}

TEST_CASE("expressions read the shapes of a step, and never their bounds") {
    const MixedLog shell;
    CHECK(shell.steps_where("wrong") == "1 3 5 6\n");
    CHECK(shell.steps_where("missed", " --touch hit") == "3 4 5\n");
    CHECK(shell.steps_where("relation == 'inside'") == "3\n");
    CHECK(shell.steps_where("shape2 == 'box 4 4 9 9' && kind1 != 'point'") == "1\n");
    CHECK(shell.steps_where("clearance > 0.6 && clearance < 0.7") == "1\n");
    CHECK(shell.steps_where("ex == 8 && ey == 5") == "3\n");
    CHECK(shell.refusal("segstep trace log.jsonl --where 'x1 > 0'") == Containing{"shape1"});
}

TEST_CASE("what trace writes of shapes reads back") {
    const MixedLog shell;
    const std::string fields = " --fields frame,shape1,shape2,a,hit,relation,verdict --format ";
    const std::string csv = shell.out("segstep trace log.jsonl" + fields + "csv");
    CHECK(csv == Containing{"1,circle 0 0 5,box 4 4 9 9,7,true,apart,phantom\n1,segment 0 0 4 4,segment 0 4 4 0,"});
    CHECK(shell.out("segstep trace log.jsonl" + fields + "json") == Containing{R"("shape1":{"circle":[0,"nan",5]})"});
    for (const std::string format : {"csv", "json"}) {
        shell.out("segstep trace log.jsonl --format " + format + " > again");
        CHECK(shell.out("segstep trace again" + fields + "csv") == csv);
    }
}

TEST_CASE("diff matches shapes in either order, and not by their bounds") {
    const MixedLog shell;
    shell.write("new.csv",
                "a,b,hit\nbox 4 4 9 9,circle 0 0 5,0\npoint 8 5,segment 4 4 9 9,0\nbox -5 -5 5 5,box 4 4 9 9,0\n");
    const std::string rows = shell.out("segstep diff log.jsonl new.csv --format csv | cut -d, -f1-3,8-");
    CHECK(rows == Containing{"fixed,1,1,circle 0 0 5,box 4 4 9 9\ngone,3,,point 8 5,box 4 4 9 9\n"});
    CHECK(rows == Containing{"broken,,3,box -5 -5 5 5,box 4 4 9 9\n"});
}

TEST_CASE("a capsule that wants its nearest hit is due only against what its circle reaches sooner") {
    const Shell shell;
    // The ball grazes the post before it reaches the wall, although the post's centre lies behind the wall.
    const std::string ball = R"({"capsule":[0,0,20,0,1]})";
    const std::string objects = R"({"shape":{"box":[9,-5,10,5]},"name":"wall","layer":"things"}
        {"shape":{"circle":[10,3,3.5]},"name":"post","layer":"things"}
        {"path":[[15,-5],[15,5]],"name":"net","layer":"things"}
        {"frame":1,"name":"ball","against":"things","want":"nearest","shape":)" +
                                ball + "}\n";
    const auto untested = [&](const std::string& hit) {
        shell.write("log.jsonl",
                    objects + (hit.empty() ? "" : R"({"frame":1,"hit":true,"a":)" + ball + R"(,"b":)" + hit + "}\n"));
        return shell.out("segstep untested log.jsonl --format csv | grep -oE 'wall|post|net' | xargs");
    };
    CHECK(untested("") == "wall post net\n");
    CHECK(untested("[15,5,15,-5]") == "wall post\n");
    CHECK(untested(R"({"circle":[10,3,3.5]})") == "\n");
    CHECK(untested(R"({"box":[9,-5,10,5]})") == "post\n");
    CHECK(shell.out("segstep untested log.jsonl --where 'kind2 == \"circle\"' --format json") ==
          Containing{R"("shape1":{"capsule":[0,0,20,0,1]},"shape2":{"circle":[10,3,3.5]})"});
    CHECK(shell.out("segstep check log.jsonl | xargs -d '\\n'") == Containing{"the capsule and the circle overlap"});
}

TEST_CASE("a log that finds only crossing outlines gets the cause inside, beside rows of other kinds that are right") {
    const Shell shell;
    std::string log = "a,b,hit\n";
    for (int x = -40; x <= 40; ++x) {
        for (const int radius : {2, 5, 8}) {
            const double distance = std::abs(x + 0.5);
            const bool meets = distance < 20 + radius;
            log += fmt::format("circle 0 1 20,circle {} 1 {},{}\n", x + 0.5, radius, meets && distance > 20 - radius);
            log += fmt::format("box -20 -20 20 20,circle {} 1 {},{}\n", x + 0.5, radius, meets);
        }
    }
    shell.write("log.csv", log);
    CHECK(shell.out("segstep check log.csv", 1) == Containing{"By cause: 90 inside."});
    CHECK(shell.out("segstep check log.csv --allow inside") == Containing{"none of this fails the check"});
}
