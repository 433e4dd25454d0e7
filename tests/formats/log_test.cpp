#include <cmath>

#include "core/formats/log_follower.hpp"
#include "tests/formats/outcomes.hpp"

namespace segstep::test {
namespace {

const std::string json_row = "{\"a\":[1,2,3,4],\"b\":[5,6,7,8],\"hit\":true}\n";
const std::string csv_header = "x1,y1,x2,y2,u1,v1,u2,v2,hit\n";
const std::string csv_row = "1,2,3,4,5,6,7,8,false\n";

}  // namespace

TEST_CASE("a comparison reads the same in every form of log") {
    for (
        const char* text : {
            R"({"frame":7,"at":"a\\b.c:9","a":[1,2,3,4],"b":[5,6,7,8],"hit":true,"point":[1.5,"inf"],"values":{"d":-2}})",
            R"([{"frame": 7, "at": "a\\b.c:9", "a": [[1, 2], [3, 4]], "b": [{"x": 5, "y": 6}, {"x": 7, "y": 8}],
                  "hit": 1, "point": {"x": 1.5, "y": Infinity}, "values": {"d": -2.0, "e": null}}])",
            R"({"step":1,"frame":7,"at":"a\\b.c:9","x1":1,"y1":2,"x2":3,"y2":4,"u1":5,"v1":6,"u2":7,"v2":8,"d":-2,)"
            R"("xi":1.5,"yi":"inf","test1":true,"hit":true,"relation":"apart","ex":null,"sentence":"No."})",
            "step,frame,at,x1,y1,x2,y2,u1,v1,u2,v2,d,xi,yi,test1,hit,ex,sentence\n"
            "1,7,a\\b.c:9,1,2,3,4,5,6,7,8,-2,1.5,inf,true,true,,\"No, never.\"\n",
            "Run 3\nHit;X1;Y1;X2;Y2;U1;V1;U2;V2;XI;YI;d;At;Frame\r\nWAHR;1;2;3;4;5;6;7;8;1,5;Infinity;-2;a\\b.c:9;7",
            "Run 3\nHit;X1;Y1;X2;Y2;U1;V1;U2;V2;XI;YI;d;At;Frame\r\nWAHR;1;2;3;4;5;6;7;8;1,5;\u221E;-2;a\\b.c:9;7",
        }) {
        INFO(std::string(text));
        REQUIRE(outcome(text) == "a log of 1");
        const Document document = opened(text);
        const Log& log = *document.log;
        const LogRow& row = log.rows[0];
        CHECK(log.pair_of(row) == Pair{{{1, 2}, {3, 4}}, {{5, 6}, {7, 8}}});
        CHECK((log.has_verdicts && row.hit && row.has_point));
        CHECK(row.point == Point{1.5, infinity});
        CHECK(log.frames[row.frame].number == 7);
        CHECK(log.sources[row.at] == "a\\b.c:9");
        REQUIRE(log.value_names == std::vector<std::string>{"d"});
        CHECK(log.values_of(row)[0].value == -2);
    }
}

TEST_CASE("with no hit, a log is a list of pairs") {
    CHECK_FALSE(opened("x1,y1,x2,y2,u1,v1,u2,v2,relation\n1,2,3,4,5,6,7,8,apart\n").log->has_verdicts);
    CHECK_FALSE(opened(R"({"a":[1,2,3,4],"b":[5,6,7,8]})").log->has_verdicts);
}

TEST_CASE("a log in other words than ours gets a note that says which") {
    CHECK(opened(R"({"a":[1,2,3,4],"b":[5,6,7,8],"is_hit":false})").note == Saying{R"(if "is_hit" is your verdict)"});
    CHECK(opened("x1,y1,x2,y2,u1,v1,u2,v2,result\n" + csv_row).note == Saying{R"(if "result" is your verdict)"});
    CHECK(opened(R"({"p":[[0,0],[9,9]],"q":[[0,9],[9,0]],"hit":false})").note == Saying{R"(ignored "hit")"});
    CHECK(opened(json_row, {.x = "a"}).note == Saying{"ignored --x and --y"});
}

TEST_CASE("a path row with no precision takes that of the comparisons, before or after it") {
    const std::string path = R"({"frame":1,"path":[[0.1,0.1],[9.1,9.1],[9.1,0.1],[0.1,9.1]]})"
                             "\n";
    const std::string row = R"({"frame":1,"a":[0.1,0.1,9.1,9.1],"b":[9.1,0.1,0.1,9.1],"hit":true,"precision":"f32"})"
                            "\n";
    CHECK(opened(path + row).log->frames.at(0).segments.size() == 3);
    CHECK(opened(row + path).log->frames.at(0).segments.size() == 3);
}

TEST_CASE("floats are rounded once, from their digits") {
    // Through a double, the first number would land on a tie and round down to 1.
    const Document document =
        opened(R"({"a":[1.00000005960464478,0.1,-0,1e-50],"b":[5,6,7,8],"hit":false,"precision":"f32"})");
    const Segment a = document.log->pair_of(document.log->rows[0]).line1;
    CHECK(a == Segment{{std::nextafter(1.0F, 2.0F), 0.1F}, {0, 0}});
    CHECK(std::signbit(a.end.x));
}

TEST_CASE("segments are numbered by first appearance in their frame, and frames may interleave") {
    std::mt19937 random(3);
    std::string text;
    std::vector<Pair> pairs;
    const auto coordinate = [&] { return static_cast<double>(random() % 5); };
    for (int i = 0; i < 3000; ++i) {
        const Pair p{{{coordinate(), coordinate()}, {coordinate(), coordinate()}},
                     {{coordinate(), 0}, {0, coordinate()}}};
        text +=
            fmt::format("{{\"frame\":{},\"a\":[{},{},{},{}],\"b\":[{},0,0,{}],\"hit\":false}}\n", i % 3,
                        p.line1.start.x, p.line1.start.y, p.line1.end.x, p.line1.end.y, p.line2.start.x, p.line2.end.y);
        pairs.push_back(p);
    }
    const Document document = opened(text);
    std::array<std::vector<Segment>, 3> seen;
    const auto number = [](std::vector<Segment>& known, const Segment& s) {
        const auto index =
            std::ranges::find_if(known, [&](const Segment& k) { return k == s || k == Segment{s.end, s.start}; }) -
            known.begin();
        if (index == std::ssize(known)) known.push_back(s);
        return index;
    };
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const LogRow& row = document.log->rows[i];
        REQUIRE(row.line == i + 1);
        REQUIRE(row.frame == i % 3);
        REQUIRE(row.seg1 == number(seen[i % 3], pairs[i].line1));
        REQUIRE(row.seg2 == number(seen[i % 3], pairs[i].line2));
        REQUIRE(document.log->pair_of(row) == pairs[i]);
    }
}

TEST_CASE("a path row gives geometry, and shares its segments with the comparisons") {
    const Document document = opened(R"({"frame":7,"path":[[0,0],[1,2],[1,2],[3,4],[0,0]]}
{"frame":7,"a":[3,4,1,2],"b":[5,6,7,8],"hit":false})");
    const LogFrame& frame = document.log->frames.at(0);
    CHECK(frame.paths.at(0).segments == std::vector<SegmentIndex>{0, 1, 2});
    CHECK(frame.paths[0].ring);
    CHECK((document.log->rows.at(0).seg1 == 1 && document.log->rows[0].seg2 == 3));
    CHECK(outcome(R"({"frame":1,"path":[[0,0],[1,2]]})") == "a log of 0");
}

TEST_CASE("a log cut off anywhere in its last line opens with the rows before") {
    for (const auto& [before, row] : {std::pair(json_row, json_row), std::pair(csv_header + csv_row, csv_row)}) {
        for (std::size_t length = 1; length + 1 < row.size(); ++length) {
            CAPTURE(length);
            REQUIRE(outcome(before + row.substr(0, length)) == "a log of 1");
            CHECK(opened(before + row.substr(0, length)).note == Saying{"half written"});
        }
        CHECK(outcome(before + row.substr(0, row.size() - 1)) == "a log of 2");
    }
}

TEST_CASE("a first row that has barely begun is a log's, unless it holds WKT") {
    CHECK(outcome(R"({"frame":7,"pa)") == "a log of 0");
    CHECK(outcome(R"-({"frame":7,"shape":"LINESTRING (0 0, 4 4)")-") == "0 0, 4 4");
}

TEST_CASE("a broken log is refused with its line") {
    CHECK(outcome(json_row + "{\"a\":[1,2\n" + json_row) == Saying{"line 2"});
    CHECK(outcome(json_row + R"({"a":[1,2,3],"b":[5,6,7,8],"hit":true})") ==
          Saying{"line 2: \"a\" must be [x1, y1, x2, y2]"});
    CHECK(outcome(json_row + R"({"a":[1,2,3,4],"b":[5,6,7,8]})") == Saying{"line 2: this row has no hit"});
    CHECK(outcome(json_row + R"({"a":[1,2,3,4],"hit":true})") == Saying{"line 2: a row of a log needs"});
    CHECK(outcome(json_row + R"({"a":[1,2,3,"x"],"b":[5,6,7,8],"hit":true})") == Saying{"line 2: y2 is \"x\""});
    CHECK(outcome(R"({"a":[1,2,3,4],"b":[5,6,7,8],"hit":true,"precision":"f16"})") == Saying{"f32 or f64"});
    CHECK(outcome(csv_header + "1,2,3,4,5,6,7,8,maybe") == Saying{"line 2: hit is \"maybe\""});
    CHECK(outcome(csv_header + "1,2,3\n" + csv_row) == Saying{"line 2"});
    CHECK(outcome("starting\n" + json_row) == Saying{"line 1: \"starting\" is not JSON"});
    CHECK(outcome("INFO:root:" + json_row + "INFO:root:" + json_row) ==
          Saying{"line 1: \"INFO:root:\" stands before JSON"});
    CHECK(outcome(json_row, {.path = 0}) == Saying{"--path does not apply"});
}

TEST_CASE("a follower reads a log that grows a byte at a time") {
    for (const auto& [start, row] : {std::pair(json_row, json_row), std::pair(csv_header + csv_row, csv_row)}) {
        const ScratchFile file(start + row.substr(0, 5));
        LogFollower follower(file.path, {});
        const Log& log = *follower.document().log;
        CHECK(follower.change() == LogFollower::Change::none);
        for (const char c : repeated(row, 3).substr(5)) {
            file.append({c});
            REQUIRE(follower.change() == LogFollower::Change::grown);
            follower.poll();
            REQUIRE(follower.change() == LogFollower::Change::none);
        }
        REQUIRE(log.rows.size() == 4);
        CHECK(log.rows[3].line == log.rows[0].line + 3);
        CHECK(log.frames[0].segments.size() == 2);
    }
}

TEST_CASE("a follower takes a large addition a part at a time") {
    const ScratchFile file(json_row);
    LogFollower follower(file.path, {});
    file.append(repeated(json_row, 80'000));
    follower.poll();
    CHECK(follower.document().log->rows.size() < 80'000);
    while (follower.change() == LogFollower::Change::grown) follower.poll();
    CHECK(follower.document().log->rows.size() == 80'001);
}

TEST_CASE("a follower sees a log start afresh, even if it is longer by then") {
    const ScratchFile file(json_row + json_row);
    const LogFollower follower(file.path, {});
    file.replace(json_row);
    CHECK(follower.change() == LogFollower::Change::replaced);
    file.replace(repeated("{\"a\":[9,2,3,4],\"b\":[5,6,7,8],\"hit\":true}\n", 3));
    CHECK(follower.change() == LogFollower::Change::replaced);
}

TEST_CASE("a follower waits for an empty file's first row") {
    const ScratchFile file("");
    const LogFollower follower(file.path, {});
    CHECK(follower.document().log->rows.empty());
    CHECK(follower.change() == LogFollower::Change::none);
    file.append(json_row);
    CHECK(follower.change() == LogFollower::Change::replaced);
}

}  // namespace segstep::test
