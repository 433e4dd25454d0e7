// Holds the exact routine for shapes against worked examples and a slow twin.
#include <doctest/doctest.h>

#include <cmath>
#include <map>

#include "core/exact/first_contact.hpp"
#include "core/exact/shape_distance.hpp"
#include "core/exact/shape_outline.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/model/shape_text.hpp"
#include "tests/containing.hpp"
#include "tests/core/slow_shapes.hpp"
#include "tests/grid_shapes.hpp"
#include "tests/scratch.hpp"

namespace segstep::test {
namespace {

ShapePair two_shapes(std::string_view text) {
    const std::vector<Shape> shapes = shapes_in_text(text);
    REQUIRE(shapes.size() == 2);
    return {shapes[0], shapes[1]};
}

Relation agreed_relation(const ShapePair& pair) {
    const Relation truth = slow::relation(pair);
    INFO(pair_text(pair));
    REQUIRE(name(relation_of(pair)) == name(truth));
    REQUIRE(name(relation_of(ShapePair(pair.second, pair.first))) == name(truth));
    return truth;
}

Shape with_one_number_moved(const Shape& shape, std::size_t which, double toward) {
    std::vector<double> numbers = shape.numbers();
    numbers[which % numbers.size()] = std::nextafter(numbers[which % numbers.size()], toward);
    return {shape.kind(), numbers};
}

// Its vertices lie on a parabola, so they are whole numbers and it is convex.
Shape bowl(int vertices, double sign, double lift) {
    std::vector<Point> points;
    points.reserve(static_cast<std::size_t>(vertices));
    for (int x = -vertices / 2; x < vertices / 2; ++x) points.push_back({1000.0 * x, sign * x * x + lift});
    return Shape::from_points(ShapeKind::polygon, points);
}

}  // namespace

TEST_CASE("the worked examples of shapes hold") {
    const std::string text = content_of(SEGSTEP_SOURCE_DIR "/tests/core/shapes.txt");
    int count = 0;
    for (std::size_t at = 0; at < text.size(); at = text.find('\n', at) + 1, ++count) {
        const std::size_t colon = text.find(':', at);
        const ShapePair pair = two_shapes(text.substr(colon + 1, text.find('\n', at) - colon));
        CHECK_MESSAGE(name(agreed_relation(pair)) == text.substr(at, colon - at), pair_text(pair));
    }
    CHECK(count > 150);
}

TEST_CASE("every pair of kinds agrees with the slow twin, on contacts and an ulp to either side") {
    GridShapes maker(1);
    std::map<Relation, int> seen, beside_touches;
    for (std::size_t first = 0; first < every_kind.size(); ++first) {
        for (std::size_t second = first; second < every_kind.size(); ++second) {
            for (int round = 0; round < 80; ++round) {
                const ShapePair pair(maker.valid(every_kind[first]), maker.valid(every_kind[second]));
                const Relation relation = agreed_relation(pair);
                ++seen[relation];
                if (relation != Relation::touch && relation != Relation::overlap && round % 8 != 0) continue;
                // Tenths are rounded, which leaves a contact a little to one side.
                if (const ShapePair tenths = scaled(pair, 0.1); !has_flaw(tenths)) agreed_relation(tenths);
                const unsigned side = maker.below(2), number = maker.below(840);
                for (const double toward : {-infinity, infinity}) {
                    ShapePair moved = pair;
                    moved[side] = with_one_number_moved(pair[side], number, toward);
                    if (!has_flaw(moved)) beside_touches[agreed_relation(moved)] += relation == Relation::touch ? 1 : 0;
                }
            }
        }
    }
    for (const Relation relation : {Relation::apart, Relation::cross, Relation::touch, Relation::inside})
        CHECK_MESSAGE(seen[relation] > 100, name(relation));
    CHECK(seen[Relation::overlap] > 0);
    CHECK(beside_touches[Relation::apart] > 30);
    CHECK(beside_touches[Relation::cross] > 30);
}

TEST_CASE("a power of two changes no relation, from subnormal shapes to those whose bounds overflow") {
    GridShapes maker(2);
    for (int round = 0; round < 500; ++round) {
        const ShapePair pair = shifted(ShapePair(maker.valid(), maker.valid()), {round % 2 * -11.0, 0});
        for (const int exponent : {-1074, -1030, -540, -334, 330, 510, 1020}) {
            const ShapePair sized = scaled(pair, std::ldexp(1.0, exponent));
            INFO(pair_text(sized));
            REQUIRE_FALSE(has_flaw(sized));
            REQUIRE(relation_of(sized) == relation_of(pair));
            if (relation_of(pair) == Relation::apart && exponent > -1000)
                REQUIRE(gap_of(sized).distance == std::ldexp(gap_of(pair).distance, exponent));
        }
    }
    CHECK(relation_of(two_shapes("circle 1e300 0 1e300 point 0 1e-300")) == Relation::apart);
    CHECK(relation_of(two_shapes("circle 1e300 0 1e300 point 1e-300 1e-300")) == Relation::inside);
    CHECK(relation_of(two_shapes("circle -1.5e308 0 1.5e308 circle 1.5e308 0 1.5e308")) == Relation::touch);
    CHECK(shared_point_of(two_shapes("circle -1e308 0 1e308 circle 1e308 0 1e308")) == Point{0, 0});
}

TEST_CASE("long outlines agree with the slow twin, in their relation and their gap") {
    GridShapes maker(3);
    std::map<Relation, int> seen;
    for (int round = 0; round < 60; ++round) {
        const Shape standing = maker.comb(12 + maker.below(20), {8, 8}, 1);
        const Point corner{8.0 + maker.below(12), 13.0 + maker.below(3)};
        const ShapePair pair(standing, round % 2 == 0 ? maker.comb(9 + maker.below(12), corner, -1) : maker.valid());
        const Relation relation = agreed_relation(pair);
        ++seen[relation];
        if (relation != Relation::apart) continue;
        const mpq_class squared =
            slow::squared_distance_of_outlines(slow::Outline(pair.first), slow::Outline(pair.second));
        CHECK(gap_of(pair).distance ==
              doctest::Approx(std::sqrt(squared.get_d()) - pair.second.radius()).epsilon(1e-12));
    }
    for (const Relation relation : {Relation::apart, Relation::cross, Relation::touch}) CHECK(seen[relation] > 3);
}

TEST_CASE("two polygons of 10,000 vertices have their relation, gap and sentence") {
    const Shape up = bowl(10'000, 1, 0);
    CHECK_FALSE(flaw_in(up));
    CHECK(relation_of(ShapePair(up, bowl(10'000, -1, 0))) == Relation::touch);
    CHECK(relation_of(ShapePair(up, bowl(10'000, -1, 0x1p-20))) == Relation::cross);
    CHECK(relation_of(ShapePair(up, bowl(5'000, 1, 1))) == Relation::inside);
    const ShapePair apart(up, bowl(10'000, -1, -3));
    CHECK(gap_of(apart).between == Segment{{0, 0}, {0, -3}});
    CHECK(sentence(compare(apart, {.method = Method::exact})) == Containing{"the polygons are 3 apart"});
}

TEST_CASE("a gap runs from one outline to the other, and a shared point lies in both shapes") {
    GridShapes maker(4);
    const auto is_near = [](Point point, const Shape& shape) {
        return relation_of(ShapePair(Shape::from_points(ShapeKind::circle, {&point, 1}, 1e-12), shape)) !=
               Relation::apart;
    };
    for (int round = 0; round < 1000; ++round) {
        const ShapePair pair(maker.valid(), maker.valid());
        INFO(pair_text(pair));
        const std::optional<Point> shared = shared_point_of(pair);
        REQUIRE(shared.has_value() == (relation_of(pair) != Relation::apart));
        if (shared) {
            REQUIRE((is_near(*shared, pair.first) && is_near(*shared, pair.second)));
            continue;
        }
        const auto [between, between_cores, distance] = gap_of(pair);
        const mpq_class squared =
            slow::squared_distance_of_outlines(slow::Outline(pair.first), slow::Outline(pair.second));
        REQUIRE(distance == doctest::Approx(std::sqrt(squared.get_d()) - pair.first.radius() - pair.second.radius()));
        REQUIRE((is_near(between.start, pair.first) && is_near(between.end, pair.second)));
        REQUIRE(std::hypot(between.end.x - between.start.x, between.end.y - between.start.y) ==
                doctest::Approx(distance));
    }
    CHECK(gap_of(two_shapes("circle 0 0 1 point 1 1e-20")).distance * 1e41 == doctest::Approx(5));
}

TEST_CASE("a polygon has a flaw just if its outline meets itself") {
    GridShapes maker(5);
    int flawed = 0;
    for (int round = 0; round < 1500; ++round) {
        const Shape polygon = maker.any(ShapeKind::polygon);
        INFO(shape_text(polygon));
        REQUIRE(flaw_in(polygon).has_value() == !slow::Outline(polygon).is_simple());
        flawed += flaw_in(polygon) ? 1 : 0;
    }
    CHECK((flawed > 300 && flawed < 1200));
}

TEST_CASE("a flaw is named") {
    const auto flaw = [](std::string_view text) { return flaw_in(shapes_in_text(text).at(0)).value_or("none"); };
    CHECK(flaw("circle 0 0 -1") == "its radius is negative");
    CHECK(flaw("capsule 0 0 1 1 inf") == "its radius is infinite");
    CHECK(flaw("triangle 0 0 1 nan 2 2") == "a coordinate is not a number (nan)");
    CHECK(flaw("box 0 4 4 0") == Containing{"its height is negative"});
    CHECK(flaw("polygon 0 0 4 4 4 0 0 4") == "it crosses itself at (2, 2)");
    CHECK(flaw("convex 0 0 4 0 1 1 0 4") == "it is concave");
    for (const char* valid : {"circle 0 0 -0", "box 1 1 1 1", "polygon 0 0 4 0 4 0 4 4 0 0", "convex 0 0 2 0 4 0 0 4"})
        CHECK(flaw(valid) == "none");
}

TEST_CASE("shapes are read from text in any punctuation, and what is written reads back") {
    const ShapePair pair = two_shapes("circle 0 0 5 box 4 4 9 9");
    CHECK(two_shapes("Circle(0, 0, 5) and BOX [4,4,9,9]") == pair);
    CHECK(two_shapes(R"([{"circle": [0, 0, 5]}, {"box": [[4, 4], [9, 9]]}])") == pair);
    GridShapes maker(6);
    for (int round = 0; round < 100; ++round) {
        const ShapePair any = scaled(ShapePair(maker.valid(), maker.valid()), 0.1);
        CHECK(two_shapes(pair_text(any)) == any);
        CHECK(two_shapes(shape_json(any.first) + shape_json(any.second)) == any);
    }
    CHECK(shape_json(shapes_in_text("circle -0 nan -inf")[0]) == R"({"circle":[-0.0,"nan","-inf"]})");
    CHECK_THROWS_WITH(shapes_in_text("circle 0 0"), "a circle takes 3 numbers (x y r), not 2");
    CHECK_THROWS_WITH(shapes_in_text("circle 0 0 5px"), "\"5px\" is not a number");
    CHECK_THROWS_WITH(shapes_in_text("rect 0 0 1 1"), doctest::Contains("write box"));
    CHECK_THROWS_WITH(shapes_in_text("polygon 0 0 1 1 2"), doctest::Contains("three vertices or more"));
}

TEST_CASE("a move meets sooner the shape that a shorter part of it meets") {
    GridShapes maker(7);
    int decided = 0;
    for (int round = 0; round < 1500; ++round) {
        const Point start{4.0 + maker.below(4), 4.0 + maker.below(14)}, end{18, 4.0 + maker.below(14)};
        const double radius = maker.below(3);
        const auto part = [&](int of_64) {
            const Point to{start.x + (end.x - start.x) * of_64 / 64, start.y + (end.y - start.y) * of_64 / 64};
            return Shape::from_points(ShapeKind::capsule, std::array{start, to}, radius);
        };
        const auto first_part = [&](const Shape& target) {
            int of_64 = 0;
            while (of_64 <= 64 && relation_of(ShapePair(part(of_64), target)) == Relation::apart) ++of_64;
            return of_64;
        };
        const Shape one = maker.valid(), other = maker.valid();
        const int to_one = first_part(one), to_other = first_part(other);
        if (std::max(to_one, to_other) > 64 || to_one == to_other) continue;
        INFO(shape_text(part(64)), " against ", pair_text({one, other}));
        REQUIRE(meets_sooner(part(64), one, other) == (to_one < to_other));
        ++decided;
    }
    CHECK(decided > 300);
}

TEST_CASE("of two shapes that a move meets at once neither is sooner, and an ulp decides") {
    const Shape move = shapes_in_text("capsule 0 0 20 0 2")[0];
    for (const char* text :
         {"circle 9 2 1 circle 9 -2 1", "point 9 1 box 9 -3 12 -1", "line 9 0 10 1 line 9 0 10 -1"}) {
        const auto [one, other] = two_shapes(text);
        CHECK_FALSE(meets_sooner(move, one, other));
        CHECK_FALSE(meets_sooner(move, other, one));
        CHECK(meets_sooner(move, with_one_number_moved(one, 0, 0), other));
        CHECK(meets_sooner(move, other, with_one_number_moved(one, 0, 99)));
    }
}

}  // namespace segstep::test
