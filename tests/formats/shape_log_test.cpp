#include "core/formats/log_follower.hpp"
#include "core/model/shape_text.hpp"
#include "segstep/search.hpp"
#include "tests/formats/outcomes.hpp"

namespace segstep::test {

TEST_CASE("a comparison of shapes reads the same in every form of log") {
    for (const char* text : {
             R"({"a":{"circle":[0.5,0,5]},"b":{"box":[4,4,9,9]},"hit":true})",
             R"([{"hit": 1, "a": {"Circle": [[0.5, 0], 5]}, "b": {"box": [{"x": 4, "y": 4}, {"x": 9, "y": 9}]}}])",
             R"({"a":"circle 0.5 0 5","b":"box 4 4 9 9","hit":true,"shape":"ball"})",
             R"({"step":1,"shape1":{"circle":[0.5,0,5]},"shape2":{"box":[4,4,9,9]},"a":3,"hit":true,"ex":null})",
             "a,b,hit\ncircle 0.5 0 5,box 4 4 9 9,true\n",
             "hit,shape1,shape2,a,b\ntrue,\"circle(0.5, 0, 5)\",\"box 4,4,9,9\",1,2",
             "Run 3\r\nA;B;Hit\r\ncircle 0,5 0 5;Box 4 4 9 9;WAHR\r\n",
             "a;b;hit;t\ncircle 0.5 0 5;box 4 4 9 9;1;2,5\n",
             "a\tb\thit\n{\"circle\": [0.5, 0, 5]}\t{\"box\":[4,4,9,9]}\t1\n",
         }) {
        INFO(std::string(text));
        REQUIRE(outcome(text) == "a log of 1");
        const Document document = opened(text);
        CHECK(pair_text(document.log->shapes_of(document.log->rows[0])) == "circle 0.5 0 5 and box 4 4 9 9");
        CHECK(document.log->rows[0].hit);
    }
}

TEST_CASE("files that only speak of shapes are no logs") {
    CHECK(outcome(R"([{"shape":"circle","x":1,"y":2},{"shape":"circle","x":3,"y":4}])") == "1 2, 3 4");
    CHECK(outcome(R"-({"shape":"POLYGON ((0 0, 1 0, 1 1, 0 0))"})-") == "0 0, 1 0, 1 1, 0 0");
    CHECK(outcome("x,y,a,b\n1,2,box,point\n3,4,box,point\n") == "1 2, 3 4");
    CHECK(outcome("x,y,shape1,shape2\n1,2,box,point\n3,4,box,point\n") == "1 2, 3 4");
}

TEST_CASE("a shape keeps one number in its frame, apart from any other with the same bounds") {
    for (const int before : {0, 40}) {  // a large frame has a hash table
        std::string text;
        for (int i = 0; i < before; ++i)
            text += fmt::format(R"({{"a":[{0},9,9,9],"b":{{"point":[{0},7]}},"hit":0}})", i);
        text += repeated(R"({"a":{"box":[0,0,2,2]},"b":[0,0,2,2],"hit":1}
                            {"a":{"circle":[1,1,1]},"b":{"segment":[2,2,0,0]},"hit":1})",
                         2);
        const Document document = opened(text);
        const Log& log = *document.log;
        CHECK(log.frames[0].segments.size() == 2U * before + 3);
        CHECK(pair_text(log.shapes_of(log.rows.back())) == "circle 1 1 1 and segment 2 2 0 0");
        CHECK(pair_text(log.shapes_of(log.rows[before + 2])) == "box 0 0 2 2 and segment 0 0 2 2");
    }
}

TEST_CASE("a shape that is badly written is refused with its line") {
    const auto with_b = [](const std::string& b) {
        return outcome("{\"a\":{\"point\":[0,0]},\"b\":{\"point\":[1,1]}}\n{\"a\":{\"point\":[0,0]},\"b\":" + b +
                       "}\n");
    };
    CHECK(with_b(R"({"circle":[0,0]})") == Saying{"2: in b, a circle takes 3 numbers (x y r), not 2"});
    CHECK(with_b(R"({"rect":[0,0,1,1]})") == Saying{"write box"});
    CHECK(with_b(R"({"ellipse":[0,0,1,1]})") == Saying{"\"ellipse\" is no kind of shape"});
    CHECK(with_b(R"({"x":0,"y":0,"r":1})") == Saying{"must be a shape, such as"});
    CHECK(with_b(R"({"circle":[0,"wide",1]})") == Saying{"wide"});
    CHECK(with_b(R"({"circle":[0,0,-1]})") == Saying{"2: the circle in b is not valid: its radius is negative"});
    CHECK(with_b(R"({"polygon":[0,0,4,4,4,0,0,4]})") == Saying{"it crosses itself at (2, 2)"});
    CHECK(outcome("a,b\npoint 1 1,\n") == Saying{"b must be a shape"});
    CHECK(outcome(R"({"shape":{"circle":[0,0,1]},"want":"nearest"})") == Saying{"log its move as a capsule"});
    CHECK(outcome(R"({"shape":{"circle":[0,0,1]},"layr":"balls"})") == Saying{"is \"layer\" meant?"});
    CHECK(opened(R"({"shape":{"circle":[0,0,-1]}})").note == Saying{"the circle on line 1: its radius is negative"});
}

TEST_CASE("a shape with a flaw in a log makes an invalid step that names it") {
    const Trace trace(opened(R"({"a":{"circle":[0,0,-1]},"b":[0,0,1,1],"hit":true}
        {"a":{"point":[0,0]},"b":{"polygon":[0,0,4,4,4,0,0,4]},"hit":false}
        {"a":{"box":[0,0,1,1]},"b":{"box":[0,null,1,1]},"hit":false}
        {"a":{"circle":[1e308,0,1e308]},"b":{"point":[0,0]},"hit":true})"));
    CHECK(check(trace).invalid == 3);
    CHECK(sentence(trace.step(0)) == Saying{"the circle: its radius is negative"});
    CHECK(sentence(trace.step(1)) == Saying{"the polygon: it crosses itself at (2, 2)"});
    CHECK(sentence(trace.step(2)) == Saying{"the second box: a coordinate is not a number"});
    CHECK(trace.step(3).relation == Relation::touch);
}

TEST_CASE("a wrong verdict on shapes whose bounds overflow gets its sentence") {
    const Trace trace(
        opened("a,b,hit\ncircle 1e308 0 1e308,capsule 1 0 2 0 1,0\ncircle 1e308 0 1e308,capsule -9 0 -8 0 1,1\n"));
    CHECK(sentence(trace.step(0)) == Saying{"overlap"});
    CHECK(sentence(trace.step(1)) == Saying{"are 7 apart"});
}

TEST_CASE("a log or a list of segments that grows may gain shapes") {
    for (const std::string verdict : {"", R"(,"hit":false)"}) {
        const ScratchFile file(R"({"a":[0,0,1,1],"b":[5,6,7,9])" + verdict + "}\n");
        LogFollower follower(file.path, {});
        Trace trace(follower.document());
        // The diagonals of these two are apart.
        file.append(R"({"a":{"box":[0,0,9,9]},"b":{"circle":[7,2,1]})" + verdict + "}\n");
        follower.poll();
        trace.catch_up();
        CHECK(trace.step(1).relation == Relation::inside);
        CHECK(check(trace).missed + check(trace).hits == 1);
    }
    CHECK(opened("a,b\npoint 0 0,box 0 0 1 1\npoint 0 0,box 0 0").note == Saying{"half written"});
}

}  // namespace segstep::test
