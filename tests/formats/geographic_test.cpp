#include "tests/formats/outcomes.hpp"

namespace segstep::test {

TEST_CASE("a line reads the same in every wrapping of GeoJSON") {
    const std::string line = R"({"coordinates":[[1,2,9],[3,4,9]],"type":"LineString"})";
    const std::string feature = R"({"type":"Feature","properties":{"a":[1,2],"hit":NaN},"geometry":)" + line + "}";
    for (const std::string& text :
         {line, feature, "\x1E" + feature + "\n", "[" + feature + "]", R"({"data":{"shape":)" + line + "}}",
          R"({"type":"FeatureCollection","bbox":[1,2,3,4],"features":[)" + feature + "]}",
          R"({"type":"GeometryCollection","geometries":[{"type":"Point","coordinates":[0,0]},)" + line + "]}"}) {
        INFO(std::string(text));
        REQUIRE(outcome(text) == "1 2, 3 4");
        const Document document = opened(text);
        CHECK(document.kind == FileKind::geojson);
        CHECK(document.settings == Settings{.method = Method::exact});
        CHECK((document.y_up && document.geographic));
        CHECK(*document.source == text);
    }
}

TEST_CASE("a GeoJSON segment knows its feature, ring and vertex") {
    const Document document = opened(R"({"type":"Feature","geometry":null}
{"type":"Feature","properties":{"NAME":"Isle"},"geometry":{"type":"MultiPolygon","coordinates":[[[[0,0],[9,0],[0,9],[0,0]],[[1,1],[1,1],[2,1],[1,2]]]]}})");
    CHECK(spelled(*document.scene) == "0 0, 9 0, 0 9, 0 0 | 1 1, 2 1, 1 2, 1 1");
    CHECK(document.scene->place_of(4) == Place{.feature = 2, .ring = 2, .vertex = 3});
    CHECK(document.scene->paths()[1].origin.name == "Isle");
    CHECK(document.note == "skipped 1 feature with no geometry; closed 1 unclosed ring; dropped 1 repeated point");
}

TEST_CASE("broken GeoJSON is refused with its line") {
    CHECK(outcome("{\"type\":\"Polygon\",\"coordinates\":\n[[0,0],[1,1]]}") ==
          Saying{"line 2: a Polygon's coordinates must look like [[[x, y], ...]]"});
    CHECK(outcome(R"({"type":"LineString","coordinates":[[0,0],[1,null]]})") == Saying{"y is \"null\""});
    CHECK(outcome(R"({"type":"Feature","geometry":{"type":"Circle"}})") == Saying{"\"Circle\" is no type"});
    CHECK(outcome(R"({"type":"Point","coordinates":[0,0]})") == Saying{"skipped 1 Point"});
    CHECK(outcome(R"({"type":"Topology","arcs":[[[0,0],[1,1]]]})") == Saying{"TopoJSON"});
}

TEST_CASE("a line reads the same in every spelling of WKT") {
    for (const char* text : {
             "LINESTRING(1 2,3 4)",
             "SRID=4326;linestring m (1 2 9,\r\n 3 4 nan);\n",
             "LineStringZM (+1 2e0 7 8, 3. 4 7 8)",
             "MULTILINESTRING (EMPTY, (1 2, 3 4))",
             "-- a comment\nPOLYGON EMPTY\nPOINT (5 5)\nLINESTRING (1 2, 3 4)",
             "GEOMETRYCOLLECTION (MULTIPOINT ((0 0), (1 1)), MULTIPOINT (0 0, 1 1), LINESTRING (1 2, 3 4))",
             "id,WKT,x,y\n7,\"LINESTRING (1 2,3 4)\",2,3\n",
             "wkt_geom\tname\nLineString (1 2, 3 4)\tPoint (north)\n",
             "LINESTRING (1 2, 3 4)\troad\n",
             "  st_astext\n------\n LINESTRING(1 2,3 4)\n(1 row)\n",
             R"j({"geom":"LINESTRING(1 2,3 4)"})j",
             "SELECT ST_IsValid(ST_GeomFromText('LINESTRING(1 2,3 4)', 4326));",
         }) {
        INFO(std::string(text));
        REQUIRE(outcome(text) == "1 2, 3 4");
        CHECK(opened(text).kind == FileKind::wkt);
    }
}

TEST_CASE("a line that holds WKT is no header, whatever else it says") {
    CHECK(outcome("lon;lat;LINESTRING (0 0, 4 4)\nlon;lat;LINESTRING (1 0, 5 4)\n") == "0 0, 4 4 | 1 0, 5 4");
    CHECK(outcome("x;y;Polygon (name)\n1;2;a\n3;4;a\n") == "1 2, 3 4");
}

TEST_CASE("invalid WKT geometry opens, with its places") {
    const Document document = opened("LINESTRING (7 7)\nMULTIPOLYGON (((0 0, 1 1)), ((0 0, 2 2, 2 0, 0 2)))");
    CHECK(spelled(*document.scene) == "0 0, 1 1, 0 0 | 0 0, 2 2, 2 0, 0 2, 0 0");
    CHECK(document.scene->place_of(5) == Place{.feature = 2, .ring = 2, .vertex = 4});
    CHECK(document.note == Saying{"closed 2 unclosed rings"});
}

TEST_CASE("broken WKT is refused with its line") {
    CHECK(outcome("LINESTRING (0 0, 1 1)\nand more") == Saying{"line 2: not valid WKT"});
    CHECK(outcome("LINESTRING (0 0, 1 1) junk") == Saying{"line 1: not valid WKT"});
    CHECK(outcome("POLYGON ((0 0, 1 1,\n 2 0\n") ==
          Saying{"line 2: not valid WKT: expected a comma or ), but the text ends"});
    CHECK(outcome("POLYGON (0 0, 1 1)") == Saying{"expected ("});
    CHECK(outcome("LINESTRING (0 0,\n1 1 2 2)") == Saying{"line 2: not valid WKT: a vertex has 4 numbers"});
    CHECK(outcome("LINESTRING (0 0, inf 1)") == Saying{"must be finite"});
    CHECK(outcome("LINESTRING (0 0, 1)") == Saying{"a space and y"});
    CHECK(outcome("wkt\nLINESTRING (0 0, 1 1)\nLINESTRING (0 0 a)\n") == Saying{"line 3"});
    CHECK(outcome("CIRCULARSTRING (0 0, 1 1, 2 0)") == Saying{"arcs"});
    CHECK(outcome("wkt\n\"LINESTRING (0 0, 1 1)\"\n\"LINESTRNG (0 0, 1 1)\"\n") == Saying{"line 3"});
    CHECK(outcome("0102000000020000000000000000000000000000000000000000000000000000F03F\n") ==
          Saying{"not valid WKB: it ends too soon"});
}

TEST_CASE("each GPX track segment and route is a path, and x is longitude") {
    const Document document = opened(R"(<?xml version="1.0"?>
<gpx xmlns="http://www.topografix.com/GPX/1/1"><wpt lat="9" lon="9"/>
<trk><name><![CDATA[Ride & run]]></name><trkseg/><trkseg>
<trkpt lat="2" lon="1"><time>1970-01-01T00:00:01Z</time><extensions><g:hr>90</g:hr></extensions></trkpt>
<trkpt lon=" 3 " lat="4"><time>1970-01-01T00:00:01.5Z</time></trkpt></trkseg></trk></gpx>)");
    CHECK(spelled(*document.scene) == "1 2 @1000, 3 4 @1500");
    CHECK(document.scene->paths()[0].origin.name == "Ride & run");
    CHECK(document.scene->place_of(0) == Place{.feature = 1, .ring = 2, .vertex = 1});
    CHECK(document.settings == Settings{.method = Method::exact});
    CHECK(outcome(R"(<g:gpx><g:rte><g:rtept lat="2" lon="1"/><g:rtept lat="4" lon="3"/></g:rte></g:gpx>)") ==
          "1 2, 3 4");
}

TEST_CASE("broken GPX is refused with its line") {
    CHECK(outcome("<gpx><trk><trkseg>\n<trkpt lat='1'/></trkseg></trk></gpx>") == "f, line 2: lon is empty");
    CHECK(outcome("<gpx>\n<trk>\n</gpx>") == Saying{"line 3: not valid XML"});
    CHECK(outcome("<?xml version='1.0'?>\n<osm/>") == Saying{"root \"osm\", not GPX"});
}

}  // namespace segstep::test
