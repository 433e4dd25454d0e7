#include <doctest/doctest.h>

#include "segstep/error.hpp"
#include "segstep/scene.hpp"

using namespace segstep;

TEST_CASE("of repeated points the first is kept, and a path with no segment is dropped") {
    Scene scene;
    scene.add_point({5, 5}, 0);
    scene.add_point({5, 5}, 1);
    scene.start_path();
    scene.add_point({0, 0}, 10);
    scene.add_point({1, 0}, 20);
    scene.add_point({1, 0}, 30);
    CHECK(scene.paths().size() == 1);
    CHECK(scene.segment_count() == 1);
    CHECK(scene.time_of(1) == 20);
    CHECK(scene.bounds() == Box{{0, 0}, {1, 0}});
}

TEST_CASE("a ring's first and last segments are neighbours, and those of two paths are not") {
    Scene scene;
    for (const Point p : {Point{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}) scene.add_point(p);
    scene.start_path();
    for (const Point p : {Point{0, 0}, {-1, 0}}) scene.add_point(p);
    CHECK(scene.are_neighbours(0, 3));
    CHECK_FALSE(scene.are_neighbours(0, 2));
    CHECK_FALSE(scene.are_neighbours(3, 4));
    CHECK(scene.segment(4) == Segment{{0, 0}, {-1, 0}});
}

TEST_CASE("a scene refuses a coordinate that is not finite") {
    CHECK_THROWS_AS(Scene().add_point({infinity, 0}), Error);
}
