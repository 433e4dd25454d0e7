#include "core/formats/geo/attributes.hpp"

#include "core/model/edits.hpp"
#include "tests/formats/outcomes.hpp"

namespace segstep::test {
namespace {

std::string spelled_attributes(const Document& document, PathIndex path) {
    std::string text;
    for (const auto& [name, value] : attributes_of(document, path)) text += fmt::format("{}={};", name, value);
    return text;
}

std::string line_feature(const std::string& members) {
    return R"({"type":"Feature","geometry":{"type":"LineString","coordinates":[[0,0],[1,1]]},)" + members + '}';
}

}  // namespace

TEST_CASE("a feature's id and properties come in the file's order, as they are written") {
    const Document document = opened(line_feature(
        R"("properties":{"z":1.50,"caf\u00e9":"a \"b\"","none":null,"ok":true,"big":123456789012345678901,)"
        R"("deep": { "a b": [ [1, 2.0], "c d" ] }},"id":7)"));
    CHECK(spelled_attributes(document, 0) ==
          R"(z=1.50;café=a "b";none=;ok=true;big=123456789012345678901;deep={"a b":[[1,2.0],"c d"]};id=7;)");
    CHECK(spelled_attributes(opened(line_feature(R"("properties":null)")), 0).empty());
    CHECK(spelled_attributes(opened(R"({"type":"LineString","coordinates":[[0,0],[1,1]]})"), 0).empty());
}

TEST_CASE("attributes follow their feature past points, empty features and deleted paths") {
    const std::string features = line_feature(R"("id":"a")") +
                                 R"(,{"type":"Feature","id":"b","geometry":null},)"
                                 R"({"type":"Feature","id":"c","geometry":{"type":"Point","coordinates":[1,1]}},)"
                                 "\n" +
                                 line_feature(R"("id":"d")");
    const std::string collection = R"({"type":"FeatureCollection","id":"all","features":[)" + features + "]}";
    for (const std::string& text : {features, collection, "\xEF\xBB\xBF{\"result\":[" + collection + "]}"}) {
        Document document = opened(text);
        CHECK(spelled_attributes(document, 0) == "id=a;");
        CHECK(spelled_attributes(document, 1) == "id=d;");
        *document.scene = with_path_deleted(*document.scene, 0);
        CHECK(spelled_attributes(document, 0) == "id=d;");
        document.source = nullptr;
        CHECK(spelled_attributes(document, 0).empty());
    }
}

TEST_CASE("the other columns of a table with WKT are its attributes") {
    Document document = opened(
        "\xEF\xBB\xBFid,wkt,note,centre\r\n"
        "01,\"MULTILINESTRING ((0 0, 1 1),\r\n(2 2, 3 3))\",\"a, \"\"b\"\"\",POINT (1 1)\r\n"
        "02,,nothing,\r\n"
        "\"0\n3\",\"SRID=4326;LINESTRING (0 0, 1 1)\"\r\n");
    CHECK(spelled_attributes(document, 1) == "id=01;note=a, \"b\";centre=POINT (1 1);");
    *document.scene = with_path_deleted(*document.scene, 0);
    CHECK(spelled_attributes(document, 1) == "id=0\n3;note=;centre=;");

    CHECK(spelled_attributes(opened(" id | geom\n----+-----\n  1 | LINESTRING(0 0,1 1)\n(1 row)\n"), 0) == "id=1;");
    const Document headless = opened("LINESTRING (0 0, 1 1)\twest\nLINESTRING (2 2, 3 3)\teast\n");
    CHECK(spelled_attributes(headless, 0) == "column 2=west;");
    CHECK(spelled_attributes(headless, 1) == "column 2=east;");
    CHECK(spelled_attributes(opened("LINESTRING (0 0, 1 1)\nLINESTRING (2 2, 3 3)\n"), 0).empty());
    CHECK(spelled_attributes(opened("SELECT f('LINESTRING (0 0, 1 1)', 2);"), 0).empty());
}

TEST_CASE("a trial's cells are its attributes") {
    const Document document =
        opened("subject,xpos,ypos\nann,\"[0, 1, 2]\",\"[0, 1, 0]\"\nbob,\"[5, 6, 7]\",\"[0, 1, 0]\"\n");
    CHECK(spelled_attributes(document, 1) == "subject=bob;");
}

}  // namespace segstep::test
