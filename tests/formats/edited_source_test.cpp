#include "core/formats/geo/edited_source.hpp"

#include <functional>

#include "tests/formats/outcomes.hpp"

namespace segstep::test {
namespace {

struct Vertex {
    Point point;
    std::uint32_t position = 0;
};
using Vertices = std::vector<Vertex>;

// Edits the last path, and checks that the new text reads back as the edited scene.
std::string edited(const std::string& text, const std::function<void(Vertices&)>& edit) {
    Document document = opened(text);
    const Scene& old = *document.scene;
    auto scene = std::make_shared<Scene>();
    for (PathIndex path = 0; path < old.paths().size(); ++path) {
        Vertices vertices;
        PointIndex index = old.first_point(path);
        for (const Point point : old.points_of(path)) vertices.push_back({point, old.position_of(index++)});
        if (path + 1 == old.paths().size()) edit(vertices);
        scene->start_path(old.paths()[path].origin);
        for (const Vertex& vertex : vertices) scene->add_point(vertex.point, no_time, vertex.position);
    }
    document.scene = scene;
    std::string result = edited_source(document);
    CHECK(outcome(result) == spelled(*scene));
    return result;
}

void delete_first_of_ring(Vertices& ring) {
    ring.erase(ring.begin());
    ring.back().point = ring.front().point;
}

}  // namespace

TEST_CASE("with no edits the source is unchanged, repeats and unclosed rings included") {
    for (const std::string& text :
         std::vector<std::string>{"\xEF\xBB\xBFPOLYGON ((0 0, 0.0 0, 4.00 0, 0 4), (1 1, 2 1, 1 2, 1 1, 1 1))\r\n",
                                  R"({"type":"Polygon","coordinates":[[[0,0],[4e0,0],[0,4]]]})"}) {
        CHECK(edited(text, [](Vertices&) {}) == text);
    }
}

TEST_CASE("a moved vertex changes only its own digits, and takes its repeats along") {
    CHECK(edited("\xEF\xBB\xBFLINESTRING ZM (0 0 1 2, 1.50 2.50 3 4, 1.5 2.5 5 6, 9 9 7 8)", [](Vertices& v) {
              v[1].point.y = 0.1;
          }) == "\xEF\xBB\xBFLINESTRING ZM (0 0 1 2, 1.50 0.1 3 4, 1.5 0.1 5 6, 9 9 7 8)");
    CHECK(edited("id,wkt\n1,\"LINESTRING (5 5,6 6)\"\n2,\"POLYGON ((0.0 0.0,4 0,0 4,0.0 0.0))\"\n", [](Vertices& v) {
              v.front().point.x = v.back().point.x = -1;
          }) == "id,wkt\n1,\"LINESTRING (5 5,6 6)\"\n2,\"POLYGON ((-1 0.0,4 0,0 4,-1 0.0))\"\n");
}

TEST_CASE("an inserted vertex copies its neighbour's layout and Z") {
    const auto feature = [](const std::string& more) {
        return "{\"type\":\"Point\",\"coordinates\":[1,1]}\n{\"n\": 1.10, \"type\": \"LineString\", \"coordinates\": "
               "[\n"
               "  [ 0, 0, 7 ],\n" +
               more + "  [ 4, 4, 8 ]\n]}";
    };
    CHECK(edited(feature(""), [](Vertices& v) { v.insert(v.begin() + 1, {.point = {2, 3}}); }) ==
          feature("  [ 2, 3, 7 ],\n"));
    CHECK(edited("LINESTRING (0 0 7, 4 4 8)", [](Vertices& v) {
              v.insert(v.begin(), {.point = {2, 3}});
              v.push_back({{5, 6}});
          }) == "LINESTRING (2 3 7, 0 0 7, 4 4 8, 5 6 8)");
}

TEST_CASE("deleting a ring's first vertex leaves it closed, in Z too") {
    CHECK(edited("POLYGON ((0 0 1, 4.0 0 2, 4 4 3, 0 4 4, 0 0 1))", delete_first_of_ring) ==
          "POLYGON ((4.0 0 2, 4 4 3, 0 4 4, 4.0 0 2))");
    CHECK(edited("POLYGON ((0 0, 4 0, 4 4, 0 4))", delete_first_of_ring) == "POLYGON ((4 0, 4 4, 0 4, 4 0))");
}

TEST_CASE("any run of edits reads back as the edited scene") {
    std::mt19937 random(5);
    const auto point = [&] { return Point{static_cast<double>(random() % 4), static_cast<double>(random() % 4)}; };
    for (int i = 0; i < 1000; ++i) {
        std::string text = R"({"type":"Polygon","coordinates":[[[7,7],[8,7])";
        for (int k = 0; k < 6; ++k) text += fmt::format(",[{},{}]", point().x, point().y);
        edited(text + (i % 2 == 0 ? ",[7,7]]]}" : "]]}"), [&](Vertices& ring) {
            for (int k = 0; k < 3 && ring.size() > 4; ++k) {
                const auto inner = ring.begin() + 2 + static_cast<std::ptrdiff_t>(random() % (ring.size() - 3));
                switch (random() % 3) {
                    case 0: inner->point = point(); break;
                    case 1: ring.insert(inner, {point()}); break;
                    default: ring.erase(inner);
                }
            }
            if (i % 3 == 0) delete_first_of_ring(ring);
        });
    }
}

TEST_CASE("paths that were left out stay as they are, and a table has no source") {
    const std::string text = "MULTILINESTRING ((0 0, 1 1), (2 2, 3 3))";
    CHECK(edited_source(opened(text, {.path = 1})) == text);
    CHECK_THROWS_AS(edited_source(opened("0 0\n1 1\n")), Error);
}

}  // namespace segstep::test
