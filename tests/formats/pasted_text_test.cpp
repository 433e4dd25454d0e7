#include "core/formats/pasted_text.hpp"

#include "tests/formats/outcomes.hpp"

namespace segstep::test {

TEST_CASE("eight numbers in any punctuation are a pair") {
    for (const char* text : {
             "1.5 2 3 -4 5 6 7 8",
             "new Vector2(1.5f, 2f), Vector2(3f, -4f), float2(5, 6), glm::vec2(7.f, 8e0f)",
             "(1.5,2)-(3,\u22124) (5,6)-(7,8)",
             "x1=1.5 y1=2 x2=3 y2=-4 u1=5 v1=6 u2=7 v2=8",
             "Line 1: (1.5, 2) to (3, -4)\nLine 2: (5, 6) to (7, 8)",
             "p[0] = {x: 1.5, y: 2}; p[1] = {x: 3, y: -4}; p[2] = {x: 5, y: 6}; p[3] = {x: 7, y: 8};",
             "[[1.5,2],[3,-4],[5,6],[7,8]]",
             "1,5\t2\t3\t-4\r\n5\t6\t7\t8\r\n",
             "x = 1.5, y = 2\nx = 3, y = -4\nx = 5, y = 6\nx = 7, y = 8",
             "intersection at (1.5, 2) (3, -4) (5, 6) (7, 8)",
         }) {
        INFO(std::string(text));
        const Pasted pasted = read_pasted(text);
        REQUIRE(std::holds_alternative<PastedPair>(pasted));
        CHECK(std::get<PastedPair>(pasted).pair == Pair{{{1.5, 2}, {3, -4}}, {{5, 6}, {7, 8}}});
        CHECK(std::get<PastedPair>(pasted).decimals[0] == "1.5");
    }
}

TEST_CASE("a message about invalid geometry is a place") {
    const char* from_geos =
        "TopologyException: found non-noded intersection between LINESTRING (1 2, 3 4) and "
        "LINESTRING (5 6, 7 8) at 8.5 -47.25";
    for (const char* text : {"Self-intersection at or near point 8.5 -47.25",
                             "NOTICE 1: Ring Self-intersection at or near point (8.5, -47.25, NaN)",
                             "Self-intersection[8.5 -47.25]", from_geos, "POINT (8.5 -47.25)", "8.5, -47.25"}) {
        INFO(std::string(text));
        const Pasted pasted = read_pasted(text);
        REQUIRE(std::holds_alternative<Point>(pasted));
        CHECK(std::get<Point>(pasted) == Point{8.5, -47.25});
    }
}

TEST_CASE("WKT, GeoJSON and a table with a header are documents, even with eight numbers") {
    for (const char* text : {"LINESTRING (1 2, 3 4, 5 6, 7 8)", "x\ty\n1\t2\n3\t4\n5\t6\n7\t8\n",
                             "```json\n{\"type\":\"LineString\",\"coordinates\":[[1,2],[3,4],[5,6],[7,8]]}\n```"}) {
        INFO(std::string(text));
        CHECK(spelled(*std::get<Document>(read_pasted(text)).scene) == "1 2, 3 4, 5 6, 7 8");
    }
    CHECK(spelled(*std::get<Document>(read_pasted("1 2\n3 4\n5 6")).scene) == "1 2, 3 4, 5 6");
}

TEST_CASE("anything else on the clipboard is refused with a count of its numbers") {
    CHECK_THROWS_WITH_AS(read_pasted("1 2 3 4 5 6 7"), doctest::Contains("holds 7 numbers"), Error);
    CHECK_THROWS_WITH_AS(read_pasted("1 2 3 4 5 6 7 1e999"), doctest::Contains("out of range"), Error);
    CHECK_THROWS_AS(read_pasted(""), Error);
}

}  // namespace segstep::test
