#include <doctest/doctest.h>

#include "core/formats/literal/message.hpp"
#include "core/formats/pasted_text.hpp"
#include "core/text/ascii.hpp"
#include "tests/formats/outcomes.hpp"

using namespace segstep;
using namespace test;

TEST_CASE("points in a list are a path, in any language") {
    for (const char* text : {
             "[[0 0]\n [4 3]\n [4 0]\n [-1.5 3]]",
             "[[0,0],[4,3],[4,0],[-1.5,3],]",
             "array([[0., 0.], [4., 3.], [4., 0.], [-1.5, 3.]], dtype=float32)",
             "std::array<cv::Point2f, 4> p2 = {{0,0}, /* 7, 7 */ {4,3}, {4,0}, {-1.5f,3}};  // (8, 8)",
             "[{x:0,y:0},{y:3,x:4},{x:4,y:0},{x:-1.5,y:3}]",
             "polygon![(x: 0., y: 0.), (x: 4., y: 3.), (x: 4., y: 0.), (x: -1.5, y: 3.)]",
             "x = [0, 4, 4, -1.5]\ny = np.array([0, 3, 0, 3])\nplt.figure(figsize=(8, 6))",
             "P = [0 0; 4 3; 4 0; -1.5 3]",
             "ctx.moveTo(0,0); ctx.lineTo(4,3); ctx.lineTo(4,0); ctx.lineTo(-1.5,3);",
             "p.add(P(0,0));\np.add(P(4,3));\np.add(P(4,0));\np.add(new Point((float)-1.5, 3));",
             "[(np.float64(0.0), np.float64(0.0)), (4, 3), (4, 0), (-0x1.8p0, 3)]",
             "new[] { new Vector3(0,1,0), new Vector3(4,1,3), new Vector3(4,1,0), new Vector3(-1.5f,1,3) }",
             "LineString([(0, 0), (4, 3), (4, 0), (\u22121.5, 3)])",
             "[\x1B[33m(0, 0)\x1B[0m, \uFF084\uFF0C3\uFF09, (4, 0), (-1.5, 3)]",
             "M0 0 4 3V0l-5.5 3",
             "<svg><path d='m0,0 l4,3 v-3 L-1.5,3'/></svg>",
         }) {
        INFO(std::string(text));
        CHECK(outcome(text) == "0 0, 4 3, 4 0, -1.5 3");
    }
    CHECK(outcome("12: pos (1, 2)\n13: pos (3, 4)\n11:22:33.123 pos (5, 1)") == "1 2, 3 4, 5 1");
    CHECK(outcome("0,0 10,10 20,5") == "0 0, 10 10, 20 5");
}

TEST_CASE("four loose points, eight bare numbers and points in twos are segments") {
    for (const char* text :
         {"0 0 4 4.5 0 4 4 0", "0 0 4 4.5\n0 4 4 0", "linesIntersect(0,0,4,4.5,0,4,4,0)",
          "meets(P(0,0), P(4,4.5), P(0,4), P(4,0))", "Point a(0,0), b(4,4.5);\nPoint c(0,4), d(4,0);",
          "{X=0,Y=0} {X=4,Y=4.5} {X=0,Y=4} {X=4,Y=0}", "(0,0; 0,0) (4,0; 4,5) (0,0; 4,0) (4,0; 0,0)",
          "<0, 0> <4, 4.5> <0, 4> <4, 0>", "[((0,0),(4,4.5)), ((0,4),(4,0))]", "walls = [[0,0,4,4.5],[0,4,4,0]]",
          "setup(800, 600)\nA = Point(0,0)\nB = Point(4,4.5)\nC = Point(0,4)\nD = Point(4,0)",
          "start_x,start_y,end_x,end_y\n0,0,4,4.5\n0,4,4,0\n"}) {
        INFO(std::string(text));
        CHECK(outcome(text) == "0 0, 4 4.5 | 0 4, 4 0");
    }
}

TEST_CASE("--as overrides the reading, which the note gives") {
    const std::string loose = "P(0,0) P(4,4) P(0,4) P(4,0)";
    CHECK(opened(loose).note == Saying{"read 4 points as 2 segments"});
    CHECK(outcome(loose, {.shape = PathShape::path}) == "0 0, 4 4, 0 4, 4 0");
    CHECK(outcome(loose, {.shape = PathShape::ring}) == "0 0, 4 4, 0 4, 4 0, 0 0");
    for (const char* text :
         {"x,y\n0,0\n4,4\n0,4\n4,0\n1,1\n2,3\n", "0 0 4 4\n0 4 4 0\n1 1 2 3\n", "[[0,0,4,4],[0,4,4,0],[1,1,2,3]]"})
        CHECK(outcome(text, {.shape = PathShape::segments}) == "0 0, 4 4 | 0 4, 4 0 | 1 1, 2 3");
    CHECK(outcome("[(0,0), (1,1), (2,3)]", {.shape = PathShape::segments}) == Saying{"(2, 3) is left over"});
    CHECK(opened("LINESTRING (0 0, 1 1)", {.shape = PathShape::ring}).note == Saying{"ignored --as"});
}

TEST_CASE("what may hide a point is refused with the true reason") {
    CHECK(outcome("P(1,2)\nP(5-eps,2)\nP(3,4)") == Saying{"line 2: \"P(5-eps,2)\" is not plain numbers"});
    CHECK(outcome("[(0, 0), (1/3, 2), (100_000, 4)]") == Saying{"(1/3, 2)"});
    CHECK(outcome("[(0,0), (1,1), ..., (5,5)]") == Saying{"some points are left out"});
    CHECK(outcome("[(0,0), (1,1), (5,") == Saying{"cut off"});
    CHECK(outcome("[(0,0), (1,nan), (2,2)]") == Saying{"must be finite"});
    CHECK(outcome("V(0,1,0), V(4,2,4), V(0,3,4)") == Saying{"three axes that all change"});
    CHECK(outcome("x = [1, 2, 3]\ny = [1, 2]") == Saying{"x holds 3 numbers and that of y 2"});
    CHECK(outcome("M0,0 C1,2 3,4 5,6") == Saying{"C is a cubic curve"});
    CHECK(outcome("html = <path transform='scale(2)' d='M0 0L1 1'/>") == Saying{"only in an SVG file"});
    CHECK(outcome("MULTIPOINT((1 1),(2 2))") == Saying{"skipped 1 POINT or MULTIPOINT"});
    CHECK(outcome("Self-intersection[5 5]") == Saying{"names the place (5, 5)"});
    CHECK_THROWS_WITH_AS(read_pasted("Loop 0 is not valid: Edge 3 crosses edge 7"),
                         doctest::Contains("edges by number"), Error);
}

TEST_CASE("a place is as uncertain as its last digit") {
    CHECK(named_place("Self-intersection[8.5 -47.25]").rounding_error == doctest::Approx(0.005));
    CHECK(named_place("1.5e3, 2e3").rounding_error == doctest::Approx(50));
    CHECK_THROWS_WITH_AS(named_place("somewhere"), doctest::Contains("names no place"), Error);
}

TEST_CASE("WKB in hexadecimal stands wherever WKT may") {
    const std::string little = "010200000002000000000000000000F03F000000000000004000000000000008400000000000001040";
    const std::string big_with_srid =
        "0020000002000010E6000000023FF0000000000000400000000000000040080000000000004010000000000000";
    for (const std::string& text : {little, big_with_srid, "\\x" + lowered(little), "id,geom\n7," + little + "\n",
                                    R"([{"geom":")" + little + "\"}]"}) {
        INFO(text);
        CHECK(outcome(text) == "1 2, 3 4");
    }
    CHECK(opened(little).converted);
}

TEST_CASE("times since 1970 in ns or microseconds, compact clock times, and a NaN row are read") {
    const auto step = [](const std::string& rows) {
        const auto scene = opened("timestamp,x,y\n" + rows).scene;
        return scene->time_of(1) - scene->time_of(0);
    };
    CHECK(step("1719314532000000000,0,0\n1719314532016000000,1,1\n") == doctest::Approx(16).epsilon(1e-4));
    CHECK(step("1719314532000000,0,0\n1719314532016000,1,1\n") == 16);
    CHECK(step("20240625T112212Z,0,0\n20240625T112214Z,1,1\n") == 2000);
    CHECK(outcome("x,y\n0,0\nNaN,NaN\n1,1\n") == "0 0, 1 1");
}

TEST_CASE("a first trial row of over a megabyte is read as any later row is") {
    for (const int count : {19'000, 60'000}) {
        std::string xs, ys, times;
        for (int i = 0; i < count; ++i) {
            xs += fmt::format("{}.123456789012345, ", i);
            ys += fmt::format("{}.123456789012345, ", i % 7);
            times += fmt::format("{}.123456789012345, ", 16 * i);
        }
        const ScratchFile file(
            fmt::format("mouse.x,mouse.y,mouse.time\n\"[{}1]\",\"[{}1]\",\"[{}1e7]\"\n", xs, ys, times));
        const Document document = read_file(file.path);
        CHECK(document.scene->segment_count() == count);
        CHECK(document.scene->has_times());
    }
}

TEST_CASE("features of WKT in a table are numbered by their rows, and named by --id") {
    const Document document =
        opened("plot,wkt\nA,\"LINESTRING (0 0, 1 1)\"\nB,\nC,\"LINESTRING (2 2, 3 3)\"\n", {.id = "plot"});
    CHECK(document.scene->paths()[1].origin.place.feature == 3);
    CHECK(document.scene->paths()[1].origin.name == "C");
}

TEST_CASE("a direction is not taken for an end") {
    for (const char* text :
         {"Ray::new(Point::new(1.0, 1.0), Vector::new(0.0, 2.0))", "new Ray2D(new Vector2(1, 1), new Vector2(0, 2))",
          "wall = [Vec2(0, 3), Vec2(4, 3)];\norigin = Vec2(1, 1);\ndirection = Vec2(0, 2);"})
        CHECK(outcome(text) == Saying{"gives a direction"});
}

TEST_CASE("WKT may be broken into strings that are joined") {
    for (const char* text : {"SELECT 'LINESTRING(0 0, '\n '4 3)';", "q('LINESTRING(0 0,' || ' 4 3' || ')')",
                             R"x(read("LINESTRING(" + "0 0, 4 " + "3)");)x"})
        CHECK(outcome(text) == "0 0, 4 3");
    CHECK(outcome("SELECT 'LINESTRING(0 0, 4' '3 5)';") == Saying{"joined inside a number"});
}

TEST_CASE("MySQL's WKB is read, SQL Server's form is refused by name, and an id is no point") {
    const std::string ends = "000000000000F03F000000000000004000000000000008400000000000001040";
    for (const std::string srid : {"0x00000000", "0xE6100000", "110F0000"})
        CHECK(outcome(fmt::format("geom\n{}010200000002000000{}", srid, ends)) == "1 2, 3 4");
    for (const std::string srid : {"0x00000000", "0xE6100000"})
        CHECK(outcome(fmt::format("{}0114{}", srid, ends)) == Saying{"SQL Server"});
    CHECK(outcome("id,geom\n000000000100000000000000000000000000000017,010200000002000000" + ends) == "1 2, 3 4");
    CHECK(opened("id,geom\n00000000010000000017,010200000002000000" + ends).scene->place_of(0).feature == 1);
}

TEST_CASE("a header that is too far down is refused with the limit") {
    CHECK(outcome(repeated("a remark\n", 250) + "x,y\n0,0\n1,1\n") == Saying{"first 200 lines"});
}

TEST_CASE("of two recordings in one table, the chosen one has its own times") {
    CHECK(outcome("t_a,x_a,y_a,t_b,x_b,y_b\n0,0,0,5,1,1\n10,2,2,25,3,3\n", {.x = "x_b", .y = "y_b"}) ==
          "1 1 @5, 3 3 @25");
}

TEST_CASE("no point of a list is dropped or changed in silence") {
    for (const char* text : {"[Vector2.ZERO, Vector2(1,1), Vector2(2,0)]", "p = [[0,0], [1,1], start, [2,0]]",
                             "[V(0,0), -V(1,1), V(2,0)]", "[V(0,0), V(1,1) * 2, V(2,0)]"})
        CHECK(outcome(text) == Saying{"expressions are not evaluated"});
    const std::string drawn = "c.moveTo(0,0); c.lineTo(4,0); c.lineTo(4,3); ";
    CHECK(outcome(drawn + "c.closePath();") == "0 0, 4 0, 4 3, 0 0");
    CHECK(outcome(drawn + "c.quadraticCurveTo(1,2,3,4);") == Saying{"is a curve"});
    CHECK(outcome("p = {\n {0,0},\n -- {9,9},\n {1,1},\n {2,0},\n}") == "0 0, 1 1, 2 0");
    CHECK(outcome(R"({"objects":[{"x":9,"y":9,"polyline":[{"x":0,"y":0},{"x":1,"y":1}]}]})") ==
          Saying{"may be relative"});
    CHECK(outcome("id,geom\n1,01020000000200...\n") == Saying{"cut off"});
}
