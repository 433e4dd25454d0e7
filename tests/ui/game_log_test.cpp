// A game's log in the window.
#include "tests/containing.hpp"
#include "tests/ui/driver.hpp"
#include "ui/features/comparing/other_version.hpp"
#include "ui/features/logs/logs.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

// The arrow passes the fence in frame 2 with no comparison, and misses the gate in frame 3.
const std::string game = R"({"path":[[3,-2],[3,2]],"name":"fence","layer":"walls"}
{"path":[[5,-2],[6,2]],"name":"gate","layer":"walls"}
{"frame":1,"path":[[0,0],[2,0]],"name":"arrow","layer":"shots","against":"walls"}
{"frame":1,"a":[0,0,2,0],"b":[3,-2,3,2],"hit":false,"values":{"state":"flying"}}
{"frame":2,"path":[[2,0],[4,0]],"name":"arrow","layer":"shots","against":"walls"}
{"frame":3,"path":[[4,0],[6,0]],"name":"arrow","layer":"shots","against":"walls"}
{"frame":3,"a":[4,0,6,0],"b":[5,-2,6,2],"hit":false}
)";

const std::string a_touch = "{\"a\":[0,0,4,4],\"b\":[2,2,4,0],\"hit\":false}\n";

}  // namespace

TEST_CASE("a logged pair shows its names, its text and its exact measures") {
    Driver user;
    user.open("game.jsonl", game);
    CHECK(user.shows("arrow and fence"));
    CHECK(user.shows("flying"));
    user.keys({"W"});
    user.click("Details");
    CHECK(user.shows("0.75"));
    CHECK(user.shows("75.9638"));
    user.keys({"Ctrl+C"});
    CHECK(user.clipboard == Containing{"FAIL("});
    user.keys({"P"});
    CHECK(user.notice() == Containing{"Your code is not run here"});
}

TEST_CASE("frames are stepped through, also those with no comparison, and layers are switched") {
    Driver user;
    user.open("game.jsonl", game);
    user.keys({"F", "Shift+Page Down"});
    CHECK(user.shows("Frame 2"));
    CHECK(user.shows("No comparison in this frame"));
    CHECK(user.canvas_shows("never compared"));
    CHECK(user.canvas_shows("gate"));
    user.click("● walls");
    CHECK_FALSE(user.canvas_shows("gate"));
    user.keys({"Ctrl+Shift+G"});
    user.type("3");
    CHECK(user.step_number() == 2);
    user.keys({"O"});
    CHECK(user.workspace().states.of<LogState>().trail.size() == 3);
    user.keys({"O"});
    CHECK(user.workspace().states.of<LogState>().trail.empty());
}

TEST_CASE("the Untested table filters, and a click keeps the inspector and the timeline in one frame") {
    Driver user;
    user.open("game.jsonl", game);
    user.keys({"End"});
    user.table("Untested");
    user.fill("filter", "frame > 2");
    CHECK(user.shows("No pair matches."));
    user.fill("filter", "name2 == \"fence\"");
    user.click("cross");
    CHECK(user.shows("Never compared"));
    CHECK(user.shows("Frame 2"));
    CHECK(user.step_number() == 1);
}

TEST_CASE("other tables filter by words") {
    Driver user;
    user.open("trail.csv", two_loops);
    user.table("Loops");
    user.fill("filter", "no such loop");
    CHECK(user.shows("No row matches."));
}

TEST_CASE("a second log or function stands beside the first") {
    Driver user;
    user.open("game.jsonl", game);
    std::ofstream(user.folder / "mended.jsonl") << R"({"a":[5,-2,6,2],"b":[4,0,6,0],"hit":true})";
    open_other_version(user.debugger, user.folder / "mended.jsonl");
    user.rest();
    CHECK(user.shows("mended.jsonl never compares them."));
    user.keys({"J"});
    CHECK(user.step_number() == 2);
    CHECK(user.shows("mended.jsonl says hit: correct."));

    open_other_version(user.debugger, SEGSTEP_SOURCE_DIR "/examples/collide.py");
    user.rest();
    CHECK(user.notice() == Containing{"1 is wrong only here and 0 only in collide.py"});
    CHECK(user.shows("collide.py says hit: correct."));
}

TEST_CASE("a second log is asked about the same two shapes") {
    const std::string pair = R"({"a":{"circle":[0,0,5]},"b":{"box":[4,4,9,9]},)";
    Driver user;
    user.open("game.jsonl", pair + R"("hit":true})");
    std::ofstream(user.folder / "mended.jsonl") << pair << R"("hit":false})";
    open_other_version(user.debugger, user.folder / "mended.jsonl");
    user.rest();
    user.keys({"End"});
    CHECK(user.shows("mended.jsonl says no hit: correct."));
}

TEST_CASE("a followed log keeps its settings when it is begun afresh, even after a bad line") {
    Driver user;
    const auto file = user.open("run.jsonl", a_touch);
    Settings settings = user.trace().settings();
    settings.touch = Touch::miss;
    user.workspace().set_settings(settings);
    std::ofstream(file, std::ios::app) << "{\"a\":oops}\n";
    user.wait(300);
    CHECK(user.notice() == Containing{"2"});

    std::ofstream{file} << "";
    user.wait(300);
    std::ofstream(file) << a_touch << a_touch << a_touch;
    user.wait(300);
    CHECK(user.trace().settings().touch == Touch::miss);
    CHECK(user.step_number() == 3);
    std::ofstream(file, std::ios::app) << a_touch;
    user.wait(300);
    CHECK(user.step_number() == 4);
}

TEST_CASE("an invalid row is shown as such, and unrelated pairs one at a time") {
    Driver user;
    user.open("cases.jsonl", a_touch + R"({"a":[1e30,0,4e30,4e30],"b":[9,9,8,9],"hit":false}
{"a":["nan",0,4,4],"b":[0,"inf",4,0],"hit":false}
)");
    user.keys({"F"});
    CHECK(user.workspace().view.extent(box_of({{0, 0}, {4, 4}})) > 100);
    user.keys({"End", "F", "Z", "M", "Down", "Ctrl+C"});
    CHECK(user.shows("Invalid."));
}

TEST_CASE("a log of shapes shows its frames, layers, untested pairs and an object's trail") {
    Driver user;
    user.open("balls.jsonl", R"({"shape":{"box":[4,4,9,9]},"name":"brick","layer":"bricks"}
{"shape":{"point":[0,12]},"name":"pin","layer":"pins"}
{"frame":1,"shape":{"circle":[0,0,5]},"name":"ball","layer":"balls","against":"bricks"}
{"frame":1,"a":{"circle":[0,0,5]},"b":{"box":[4,4,9,9]},"hit":true}
{"frame":2,"shape":{"circle":[0,7,5]},"name":"ball","layer":"balls","against":"bricks"}
)");
    CHECK(user.shows("ball and brick"));
    user.click("Details");
    CHECK(user.shows("0.656854"));
    user.keys({"O"});
    CHECK(user.workspace().states.of<LogState>().trail.back() == Segment{{0, 0}, {0, 7}});
    user.keys({"Shift+Page Down", "F"});
    CHECK(user.canvas_shows("never compared"));
    CHECK(user.canvas_shows("pin"));
    CHECK(user.key_shows("bricks"));
    user.click("● pins");
    CHECK_FALSE(user.canvas_shows("pin"));
    user.table("Untested");
    CHECK(user.has_text("cross"));
}

TEST_CASE("shapes with flaws, rays and lines can be stepped through in a log") {
    Driver user;
    user.open("odd.jsonl", R"({"shape":{"line":[0,0,1,2]},"name":"beam"}
{"frame":1,"shape":{"ray":[-9,0,-8,0]}}
{"frame":1,"a":{"circle":[0,"nan",5]},"b":[0,0,1,1],"hit":false}
{"frame":1,"a":{"point":[1,2]},"b":{"polygon":[0,0,4,4,4,0,0,4]},"hit":true}
{"frame":1,"a":{"capsule":[0,0,1,1,-1]},"b":{"box":[0,0,"inf",1]},"hit":true}
{"frame":1,"a":{"ray":[20,1,19,1]},"b":{"box":[0,0,4,4]},"hit":false}
)");
    user.keys({"Home"});
    for (const char* words :
         {"a coordinate is not a number", "it crosses itself", "its radius is negative", "Missed"}) {
        while (!user.shows(words) && user.step_number() < 4) user.keys({"Right", "F", "Ctrl+C"});
        CHECK_MESSAGE(user.shows(words), std::string(words));
    }
    user.click("Details");
    user.keys({"Left", "U", "F"});
    CHECK(user.shows("the ray and the line cross"));
}
