#include "core/model/edits.hpp"

#include <doctest/doctest.h>

#include "segstep/error.hpp"

using namespace segstep;

namespace {

Scene square() {
    Scene scene;
    std::uint32_t position = 0;
    for (const Point p : {Point{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}}) {
        ++position;
        scene.add_point(p, position * 10, position);
    }
    return scene;
}

std::vector<Point> points(const Scene& scene) {
    return {scene.points().begin(), scene.points().end()};
}

}  // namespace

TEST_CASE("a ring's first and last point move together") {
    const std::vector<Point> moved{{1, 1}, {4, 0}, {4, 4}, {0, 4}, {1, 1}};
    CHECK(points(with_vertex_moved(square(), {0, 0}, {1, 1})) == moved);
    CHECK(points(with_vertex_moved(square(), {0, 4}, {1, 1})) == moved);
}

TEST_CASE("a ring stays closed when its first vertex is deleted, and keeps three vertices") {
    const Scene triangle = with_vertex_deleted(square(), {0, 0});
    CHECK(points(triangle) == std::vector<Point>{{4, 0}, {4, 4}, {0, 4}, {4, 0}});
    CHECK_THROWS_AS(with_vertex_deleted(triangle, {0, 1}), Error);
}

TEST_CASE("an inserted vertex has a time between its neighbours' and no place in the file") {
    const Scene scene = with_vertex_inserted(square(), {0, 1}, {5, 2});
    CHECK(point_at(scene, {0, 2}) == Point{5, 2});
    CHECK(scene.time_of(2) == 25);
    CHECK(scene.position_of(2) == 0);
    CHECK(scene.position_of(3) == 3);
}
