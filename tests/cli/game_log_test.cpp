// A game's log: what is due, what fails a check, and what a change has done.
#include <fmt/format.h>

#include "tests/shell.hpp"

using namespace segstep::test;

namespace {

// Three walls at x = 1, 2 and 3, of which the last is logged end first, and a shot along y = 0 in frame 5.
class Range : public Shell {
public:
    // `compared` has a letter for each wall: h for a hit, m for a miss, - for no comparison.
    std::string untested(const std::string& shot, const std::string& compared, const std::string& flags = "") const {
        std::string log;
        for (int x = 1; x <= 3; ++x)
            log += fmt::format(R"({{"path":[[{0},-1],[{0},1]],"name":"w{0}","layer":"walls"}})"
                               "\n",
                               x);
        for (int x = 1; x <= 3; ++x) {
            if (compared[x - 1] != '-')
                log += fmt::format(R"({{"frame":5,"a":[{0},1,{0},-1],"b":[4,0,0,0],"hit":{1}}})"
                                   "\n",
                                   x, compared[x - 1] == 'h');
        }
        write("log.jsonl", log + R"({"frame":5,"name":"shot",)" + shot + "}\n");
        return out("segstep untested log.jsonl --format csv " + flags + " | grep -o 'w[0-9]' | xargs");
    }
};

const std::string rightward = R"("path":[[0,0],[4,0]],"layer":"shots","against":"walls")";

}  // namespace

TEST_CASE("layers, against and want say which pairs are due") {
    const Range range;
    CHECK(range.untested(rightward, "---") == "w1 w2 w3\n");
    CHECK(range.untested(rightward, "-h-") == "w1 w3\n");
    CHECK(range.untested(rightward + R"(,"want":"any")", "-h-") == "\n");
    CHECK(range.untested(rightward + R"(,"want":"any")", "-m-") == "w1 w3\n");
    CHECK(range.untested(rightward + R"(,"want":"nearest")", "-h-") == "w1\n");
    CHECK(range.untested(rightward + R"(,"want":"Nearest")", "h--") == "\n");
    CHECK(range.untested(R"("path":[[4,0],[0,0]],"layer":"shots","against":["shots","walls"],"want":"nearest")",
                         "-h-") == "w3\n");
    CHECK(range.untested(R"("path":[[0,0],[4,0]],"layer":"shots","against":"ships")", "---") == "\n");
    CHECK(range.run("segstep check log.jsonl").err == Containing{R"(against "ships", but none is in that layer)"});
    CHECK(range.untested(R"("path":[[0,0],[4,0]])", "---") == "\n");
    CHECK(range.run("segstep check log.jsonl").err == Containing{R"(no pair is due of the layer "walls")"});
    CHECK(range.untested(R"("path":[[0,0],[4,0]],"against":"Walls ")", "---") == "w1 w2 w3\n");
    CHECK(range.untested(rightward, "---", "--where 'ex > 1.5 && name2 != \"w3\"'") == "w2\n");

    const std::string to_the_wall = R"("path":[[0,0],[1,0]],"layer":"shots","against":"walls")";
    CHECK(range.untested(to_the_wall, "---") == "w1\n");
    CHECK(range.untested(to_the_wall, "---", "--touch miss") == "\n");
    CHECK(range.untested(to_the_wall, "---", "--touch either") == "\n");
    range.write("bad.jsonl", R"({"frame":1,"path":[[0,0],[1,0]],"want":"first"})");
    CHECK(range.refusal("segstep check bad.jsonl") == Containing{"all, any or nearest"});
}

TEST_CASE("a wall that is only as near as the hit is not due, and two standing paths are one pair in all") {
    const Shell shell;
    shell.write("log.jsonl", R"({"path":[[1,-1],[1,1]]}
{"path":[[0,-1],[2,1]]}
{"frame":1,"path":[[0,0],[4,0]],"want":"nearest"}
{"frame":1,"a":[0,0,4,0],"b":[1,-1,1,1],"hit":true}
{"frame":2,"path":[[7,7],[8,8]]}
)");
    CHECK(shell.out("segstep untested log.jsonl --format csv | cut -d, -f1-3") == "frame,seg1,seg2\n,1,2\n");
    shell.out(R"(echo '{"frame":2,"a":[2,1,0,-1],"b":[1,-1,1,1],"hit":true}' >>log.jsonl; segstep check log.jsonl)");
}

TEST_CASE("a pair that is skipped on purpose is neither wrong nor untested, and is no step") {
    const Range range;
    CHECK(range.untested(rightward, "h-h") == "w2\n");
    const auto skip_in_frame = [&](int frame) {
        range.out(
            fmt::format(R"(echo '{{"frame":{},"a":[0,0,4,0],"b":[2,1,2,-1],"hit":"skipped"}}' >>log.jsonl)", frame));
    };
    skip_in_frame(6);
    range.out("segstep check log.jsonl", 1);
    skip_in_frame(5);
    CHECK(range.out("segstep check log.jsonl --format json") == Containing{R"("steps":2,)"});
    CHECK(range.out("segstep why log.jsonl 2 4 --frame 5") == Containing{"skipped on purpose"});

    range.write("log.csv", "x1,y1,x2,y2,u1,v1,u2,v2,hit\n0,0,4,4,0,4,4,0,Skipped\n0,0,4,4,0,3,4,0,true\n");
    CHECK(range.out("segstep check log.csv --format json") == Containing{R"("steps":1,)"});
}

TEST_CASE("a row that is not finite is an invalid step, and the rest is still judged") {
    const Shell shell;
    shell.write("log.jsonl", R"({"a":[0,0,4,4],"b":[0,4,4,0],"hit":true,"values":{"who":"J\u00f6rg","time":3}}
{"a":["nan",0,4,4],"b":[0,4,4,0],"hit":false}
{"a":[null,0,4,4],"b":[0,Infinity,4,0],"hit":true,"point":[1,1]}
)");
    CHECK(shell.out("segstep check log.jsonl --format json", 1) == Containing{R"("invalid":2)"});
    shell.out("segstep check log.jsonl --allow invalid");
    CHECK(shell.out("segstep trace log.jsonl --where wrong --fields step,verdict --format csv") ==
          "step,verdict\n2,invalid\n3,invalid\n");
    CHECK(shell.out("segstep trace log.jsonl --where 'who == \"Jörg\" && time == 3' --fields step --format csv") ==
          "step\n1\n");
    shell.out("segstep trace log.jsonl --format json | segstep check - --allow invalid");
    shell.out(
        "segstep render log.jsonl --step 3 -o a.svg && segstep diff log.jsonl log.jsonl && segstep check log.jsonl "
        "--format csv; [ $? = 1 ]");
}

TEST_CASE("--allow and --where narrow what fails a check, and --fail makes a test of any condition") {
    const Shell shell;
    const std::string check = "segstep check examples/trail.csv --method slope ";
    CHECK(shell.out(check + "--format json", 1) == Containing{R"("causes":{"vertical":1})"});
    shell.out(check + "--allow vertical", 0);
    shell.out(check + "--allow rounding", 1);
    shell.out(check + "--allow edge,slight", 1);
    shell.out(check + "--allow serious", 0);
    shell.out(check + "--where 'clearance > 1000'", 0);
    shell.out(check + "--where 'clearance > 1 && time > 0'", 1);
    shell.out("segstep trace examples/trail.csv --where 'error > 1e-3' --method parametric --fail", 0);
    shell.out("segstep trace examples/trail.csv --where 'error > 1e-3' --method nudge --fail", 1);
    shell.out("echo x1,y1,x2,y2,u1,v1,u2,v2,hit >empty.csv");
    CHECK(shell.refusal("segstep check empty.csv") == Containing{"no row"});

    const Range range;
    CHECK(range.untested(rightward, "hh-") == "w3\n");
    range.out("segstep check log.jsonl", 1);
    range.out("segstep check log.jsonl --allow untested", 0);
    range.out("segstep check log.jsonl --where 'frame > 5'", 0);
    range.out("segstep check log.jsonl --where 'frame == 5 && cause != \"endpoint\"'", 1);
}

TEST_CASE("diff matches pairs by their coordinates, in any order of ends") {
    const Shell shell;
    const auto row = [](int y, bool hit) {
        return fmt::format(R"({{"a":[0,{0},9,{0}],"b":[4,0,5,9],"hit":{1}}})"
                           "\n",
                           y, hit);
    };
    shell.write("old.jsonl", row(1, false) + row(2, true) + row(3, false) + row(4, false) + row(6, true));
    shell.write("new.jsonl",
                row(6, true) + row(3, false) + row(2, false) + R"({"b":[9,1,0,1],"a":[4,0,5,9],"hit":true})");
    CHECK(shell.out("segstep diff old.jsonl new.jsonl --format csv | cut -d, -f1-3") ==
          "change,old_step,new_step\nfixed,1,4\nstill,3,2\ngone,4,\nbroken,2,3\n");
    shell.out("segstep diff old.jsonl new.jsonl", 1);
    shell.out("segstep diff old.jsonl old.jsonl", 0);
    shell.out("segstep trace examples/trail.csv --method slope --format csv >slope.csv");
    CHECK(shell.out("segstep diff slope.csv examples/trail.csv --format csv | cut -d, -f1") == "change\nfixed\n");
}
