#include <cmath>

#include "tests/formats/outcomes.hpp"

namespace segstep::test {

TEST_CASE("points read the same in every shape of JSON") {
    for (const char* text : {
             "[[1,2,0],[3,4,16]]",
             "\xEF\xBB\xBF[\r\n [1, 2, 0],\r\n [3, 4, 16]\r\n]\r\n",
             "[1,2,0]\n[3,4,16]\n",
             "```json\n// exported today\n[[1,2,0],[3,4,16]]\n```",
             R"([{"x":1,"y":2,"t":0},{"t":16,"y":"4","x":3.0,"more":null}])",
             R"({"type":"mousemove","clientX":1,"clientY":2,"timeStamp":0,"movementX":0,"movementY":0}
                {"type":"keydown","key":"a","timeStamp":5}
                {"type":"mousemove","clientX":3,"clientY":4,"timeStamp":16,"movementX":2,"movementY":2})",
             R"({"size":[800,600],"points":[{"pos":{"x":1,"y":2,"z":0},"t":0},{"pos":{"x":3,"y":4,"z":0},"t":16}]})",
             R"([{"position":[1,2],"time":0},{"position":[3,4],"time":16}])",
             R"({"x":[1,null,3],"y":[2,null,4],"t":[0,8,16]})",
             R"({"t":{"0":0,"1":16},"x":{"0":1,"1":3},"y":{"0":2,"1":4}})",
             R"({"columns":["t","x","y"],"index":[0,1],"data":[[0,1,2],[16,3,4]]})",
             R"([["t","x","y"],[0,1,2],[16,3,4]])",
             R"({"word":"line","drawing":[[[1,3],[2,4],[0,16]]]})",
             R"([{"rt":5},{"mouse_tracking_targets":{"#a":{"x":9,"y":9}},
                 "mouse_tracking_data":[{"x":1,"y":2,"t":0},{"x":3,"y":4,"t":16}]}])",
         }) {
        INFO(std::string(text));
        CHECK(outcome(text) == "1 2 @0, 3 4 @16");
    }
}

TEST_CASE("each stroke or inner array is a path") {
    CHECK(outcome("[[[0,0],[1,1]],[[2,2],[3,3],[4,5]]]") == "0 0, 1 1 | 2 2, 3 3, 4 5");
    CHECK(outcome("[[0,0],[1,1]]\n[[2,2],[3,3]]\n") == "0 0, 1 1 | 2 2, 3 3");
    CHECK(outcome("[[[1,2,3,4,5],[6,7,8,9,0]]]") == "1 6, 2 7, 3 8, 4 9, 5 0");
    const Document drawings = opened(R"({"word":"a","drawing":[[[0,1],[0,1]]]}
{"word":"caf\u00e9","drawing":[[[9],[9]],[[2,3,4],[5,6,7]]]})");
    CHECK(spelled(*drawings.scene) == "0 0, 1 1 | 2 5, 3 6, 4 7");
    CHECK(drawings.scene->paths()[1].origin.name == "caf\u00e9");
    CHECK(drawings.scene->place_of(2) == Place{2, 2, 2, 2});
    CHECK(drawings.settings.mode == Mode::pairs);
}

TEST_CASE("a stroke stays one path where its clock runs backwards") {
    CHECK(outcome(R"({"drawing":[[[0,1,2],[0,1,0],[5,3,9]]]})") == "0 0 @5, 1 1 @5, 2 0 @9");
}

TEST_CASE("JSON numbers keep their bits") {
    const Document document = opened("[[-0,123456789012345678901234567890],[975.327337,5e-324]]");
    CHECK(std::signbit(document.scene->points()[0].x));
    CHECK(document.scene->points()[0].y == 123456789012345678901234567890.0);
    CHECK(document.scene->points()[1] == Point{975.327337, 5e-324});
}

TEST_CASE("broken JSON is refused with its line") {
    CHECK(outcome("{\"a\":[[1,2],\n[3,4]\n[5,6]]}") ==
          R"(f, line 3: not valid JSON: expected a comma or ] at "[5,6]]}")");
    CHECK(outcome("{\"a\":[[1,2],\n[3,4],\n]}") == Saying{"line 2: not valid JSON: expected a value"});
    CHECK(outcome("[[1,2],\n[3,4]") == Saying{"never closed"});
    CHECK(outcome("[[1,2],[3,4]]\nthanks") == Saying{"line 2: not valid JSON"});
    CHECK(outcome("[{'x':1,'y':2}]") == Saying{"double quotes"});
    CHECK(outcome("[[1,2],\n[NaN,4]]") == Saying{"line 2: column 1 is \"NaN\", but coordinates must be finite"});
    CHECK(outcome("[[1,2],\n[3],[5,6]]") == Saying{"line 2: column 2 is empty"});
    CHECK(outcome("[[1],\n[3,4],[5,6]]") == Saying{"line 1: column 2 is empty"});
    CHECK(outcome("[[1,2],\n7,[5,6]]") == Saying{"line 2: \"7\" is no point"});
    CHECK(outcome("[[1,2],\n[[3,4]],[5,6]]") == Saying{"line 2"});
    CHECK(outcome(R"([{"x":1},{"x":3,"y":4},{"x":5,"y":6}])") == Saying{"\"y\" is empty"});
    CHECK(outcome("{\"x\":[1,2],\n\"y\":[1]}") == Saying{"line 2: \"x\" has 2 items"});
    CHECK(outcome("{\n\"name\":\"caf\xE9\"}") == Saying{"line 2: JSON must be UTF-8"});
    CHECK(outcome(R"({"drawing":[[[1,2],[3]]],"word":"a"})") == Saying{"has 2 items"});
    CHECK(outcome(R"({"colour":"red"})") == Saying{"no line, ring or trail"});
}

}  // namespace segstep::test
