#include "core/crossings/feature_at.hpp"

#include <doctest/doctest.h>

#include <cmath>

#include "segstep/document.hpp"

using namespace segstep;

TEST_CASE("a point is in the smallest polygon around it, and not in a hole or on a border") {
    const Document document = read_text(
        "POLYGON ((1 1, 2 1, 1 2, 1 1))\n"
        "POLYGON ((0 0, 9 0, 9 9, 0 9, 0 0), (4 4, 8 4, 8 8, 4 8, 4 4), (20 0, 29 0, 20 9, 20 0))\n"
        "MULTIPOLYGON (((5 5, 6 5, 5 6, 5 5)), ((1 6, 1 8, 3 6, 1 6)))\n"
        "LINESTRING (10 0, 19 0, 10 9, 10 0)",
        "map");
    const Scene& scene = *document.scene;
    CHECK(polygon_at(scene, {1.25, 1.25}) == 0U);
    CHECK(polygon_at(scene, {0.5, 4}) == 1U);  // level with an edge of the hole
    CHECK(polygon_at(scene, {5.25, 5.25}) == 4U);
    CHECK(polygon_at(scene, {1.5, 6.5}) == 5U);
    for (const Point outside : {Point{7, 7}, {4, 5}, {0, 5}, {9, 9}, {21, 1}, {11, 1}, {-1, 0}, {std::nan(""), 1}})
        CHECK(!polygon_at(scene, outside));
}

TEST_CASE("the last bit of a point decides which polygon it is in") {
    const Document document =
        read_text("POLYGON ((-12 -12, 24 24, -12 24, -12 -12))\nPOLYGON ((-12 -12, 24 -12, 24 24, -12 -12))", "map");
    CHECK(polygon_at(*document.scene, {0.5, std::nextafter(0.5, 1.0)}) == 0U);
    CHECK(polygon_at(*document.scene, {0.5, std::nextafter(0.5, 0.0)}) == 1U);
}
