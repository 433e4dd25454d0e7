#include <doctest/doctest.h>
#include <fmt/format.h>

#include "tests/shell.hpp"
#include "tests/typed_texts.hpp"

using namespace segstep;
using namespace test;

TEST_CASE("coordinates as people have them are read from standard input") {
    const Shell shell;
    for (const auto& [text, segments, crossings, as_ring] : typed_texts()) {
        shell.write("text", text);
        const std::string input = as_ring ? " - --as ring <text" : " - <text";
        CHECK(shell.out("segstep check --method exact --format json" + input) ==
              Containing{fmt::format("\"segments\":{},", segments)});
        CHECK(shell.out("segstep crossings --format csv" + input +
                        " | tail -n +2 | cut -d, -f1,2,5 | tr -d '\\r' | tr '\\n' ';'") == crossings);
        if (as_ring)
            CHECK(shell.run("segstep crossings - <text").err ==
                  Containing{"would cross segment 2; if it is a ring, use --as ring"});
        if (segments == 2)
            CHECK(shell.out("segstep pair - --format csv <text") ==
                  shell.out("segstep pair \"$(cat text)\" --format csv"));
    }
    CHECK(shell.out("segstep pair 'P(0,0) P(4,4) P(0,4) P(4,0)'") == shell.out("segstep pair 0 0 4 4 0 4 4 0"));
    CHECK(shell.refusal("segstep pair '[(0,0), (1,1), (2,0), (3,1), (4,0)]'") == Containing{"holds 4 segments"});
}

TEST_CASE("--near gives the pairs at the place that a message names, faults first") {
    const Shell shell;
    shell.write("map.wkt",
                "LINESTRING (5 -1, 5 11)\nPOLYGON ((0 0, 10 10, 10 0, 0 10, 0 0))\nPOLYGON ((8 -48, 9 -46.5, 9 -48, 8 "
                "-46.5, 8 -48))\n");
    for (const auto& [text, point] : typed_places()) {
        shell.write("message", text);
        const auto rows = lines_of(shell.out("segstep crossings map.wkt --near - --format json <message"));
        REQUIRE(rows.size() == (point.x == 5 ? 3 : 1));
        CHECK(rows[0] == Containing{fmt::format("\"ex\":{},\"ey\":{},", point.x, point.y)});
        CHECK(rows[0] == Containing{"\"fault\":\"kink\""});
    }
    CHECK(shell.out("segstep crossings map.wkt --near '8.5, -47.3' --count") == "1\n");
    CHECK(shell.run("segstep crossings map.wkt --near '8.5, -47.31'").err ==
          Containing{"found no crossing at (8.5, -47.31)"});
    CHECK(shell.refusal("segstep crossings map.wkt --near 'Edge 1 crosses edge 3'") == Containing{"edges by number"});
    CHECK(shell.out("segstep crossings map.wkt --where 'fault == \"kink\" && feature1 == 3' --count") == "1\n");
    CHECK(shell.out("segstep crossings map.wkt --faults --count --fail", 1) == "2\n");
}

TEST_CASE("exports keep a map's crs, and rings run counterclockwise") {
    const Shell shell;
    shell.write("map.geojson",
                R"({"type":"LineString","crs":{"type":"name"},"coordinates":[[0,-1],[0,4],[4,4],[4,0],[-1,0]]})");
    CHECK(shell.out("segstep crossings map.geojson --format geojson") == Containing{R"("crs":{"type":"name"})"});
    const std::string loops = shell.out("segstep loops map.geojson --mode trail --format geojson");
    CHECK(loops == Containing{R"("crs":{"type":"name"})"});
    CHECK(loops == Containing{"[[[0,0],[4,0],[4,4],[0,4],[0,0]]]"});
}

TEST_CASE("check says when it checked nothing") {
    const std::string said =
        Shell().out("printf 't,x,y\\n0,0,0\\n5000,4,4\\n10000,4,0\\n15000,0,4\\n' | segstep check -");
    CHECK(said == Containing{"Nothing was checked"});
    CHECK(said.find("No verdict is wrong") == std::string::npos);
}
