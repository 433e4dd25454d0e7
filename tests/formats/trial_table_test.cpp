#include "tests/formats/outcomes.hpp"

namespace segstep::test {

TEST_CASE("a list reads the same however its program spells it") {
    for (const auto& [xs, ys] : std::initializer_list<std::pair<const char*, const char*>>{
             {"[1.5, 3, 5]", "[2, 4, 6]"},
             {"1.5,3,5", "2,4,6"},
             {"1.5,,3,5", "2,,4,6"},
             {"1,5;3;5", "2;4;6"},
             {"[1,5, 3, 5]", "[2, 4, 6]"},
             {"c(1.5, NA, 3, 5)", "c(2, NA, 4, 6)"},
             {"[1.5 3.\n 5. ]", "[2 4 6]"},
             {"array([1.5, 3. , 5. ])", "(2, 4, 6)"},
             {"[np.float64(1.5), np.float64(3.0), None, np.float64(5.0)]", "['2', '4', nan, '6']"}}) {
        INFO(std::string(xs));
        CHECK(outcome(fmt::format("xpos,ypos\n\"{}\",\"{}\"\n", xs, ys)) == "1.5 2, 3 4, 5 6");
    }
}

TEST_CASE("each row is a path, and only columns of lists count") {
    const Document document = opened(
        "trials.thisN,thisRow.t,target_x,key.time,mouse.x,mouse.y,mouse.time\n"
        ",0.5,9,,,,\n"
        "0,1.5,9,[3],\"[0, 0, 1]\",\"[0, 0, 2]\",\"[0.1, 0.2, 0.3]\"\n"
        "1,2.5,9,[],[],[],[]\n"
        "2,3.5,9,[4],\"[5, 6]\",\"[7, 8]\",\"[0.1, 0.2]\"\n");
    CHECK(spelled(*document.scene) == "0 0 @100, 1 2 @300 | 5 7 @100, 6 8 @200");
    CHECK(document.kind == FileKind::trials);
    CHECK(document.y_up);
    CHECK(document.settings.mode == Mode::trail);
    CHECK(document.scene->place_of(1) == Place{.line = 5, .vertex = 1});
}

TEST_CASE("lists of two items need no brackets") {
    CHECK(outcome("x,y\n\"1,2\",\"3,4\"\n\"5,6,7\",\"8,9,10\"\n") == "1 3, 2 4 | 5 8, 6 9, 7 10");
}

TEST_CASE("lists are found after many rows without any") {
    CHECK(outcome("n,mouse.x,mouse.y\n" + repeated("7,,\n", 500) + "8,\"[1, 3]\",\"[2, 4]\"\n") == "1 2, 3 4");
}

TEST_CASE("jsPsych's samples are read from their one cell") {
    const std::string text = R"("rt","stimulus","mouse_tracking_data"
"300","<p>Press
a key</p>",""
"512","<p>x y</p>","[{""x"":1,""y"":2,""t"":0,""event"":""mousemove""},{""x"":3,""y"":4,""t"":16,""event"":""mousemove""}]"
"498","<p>x y</p>","[{""x"":5,""y"":6,""t"":20,""event"":""mousemove""},{""x"":7,""y"":8,""t"":36,""event"":""mousemove""}]"
)";
    CHECK(outcome(text) == "1 2 @0, 3 4 @16 | 5 6 @20, 7 8 @36");
    CHECK(opened(text).scene->place_of(1).line == 5);
}

TEST_CASE("a list in some other column leaves a table one of points") {
    CHECK(outcome("x,y,keys,buttons\n1,2,\"[1, 2]\",\"[0, 0]\"\n3,4,[],[]\n") == "1 2, 3 4");
}

TEST_CASE("broken lists are refused with their line") {
    CHECK(outcome("x,y\n\"[1, 2, 3]\",\"[1, 2]\"\n") == R"(f, line 2: "x" has 3 items, but "y" has 2)");
    CHECK(outcome("x,y,t\n\"[1, 2]\",\"[1, 2]\",[0]\n") == Saying{"--t none"});
    CHECK(outcome("x,y\n\"[1, 2]\",\"[1, 2]\"\n\"[1, 2\",\"[1, 2]\"\n") ==
          Saying{"line 3: the list in \"x\" has no closing"});
    CHECK(outcome("x,y\n\"[1 2 ... 8 9]\",\"[1 2 ... 8 9]\"\n") == Saying{"line 2: \"x\" is \"...\""});
    CHECK(outcome("n,x,y\n1,[1, 2],[3, 4]\n") == Saying{"needs quotes"});
    CHECK(outcome("a.x,a.y,b.x,b.y\n\"[1,2]\",\"[1,2]\",\"[1,2]\",\"[1,2]\"\n") == Saying{"--x"});
}

}  // namespace segstep::test
