// Circles, boxes and polygons: their exact relation, and logs of them.
#include <fmt/os.h>

#include <numbers>
#include <random>

#include "core/model/shape_text.hpp"
#include "segstep/search.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/peers/peers.hpp"
#include "tests/bench/rows.hpp"

namespace segstep::bench {
namespace {

Shape regular_polygon(int vertices, Point centre, double radius, double turn) {
    std::vector<Point> points;
    points.reserve(static_cast<std::size_t>(vertices));
    for (int i = 0; i < vertices; ++i) {
        const double angle = turn + 2 * std::numbers::pi * i / vertices;
        points.push_back({centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)});
    }
    return Shape::from_points(ShapeKind::polygon, points);
}

// They lie close, as after a broad phase, so that bounds settle few of them.
void octagon_row() {
    std::mt19937 random(1);
    const auto up_to = [&](double most) { return static_cast<double>(random()) / 0x1p32 * most; };
    std::vector<ShapePair> pairs(20'000);
    Paths polygons;
    for (ShapePair& pair : pairs) {
        for (Shape* shape : {&pair.first, &pair.second}) {
            const Point centre{up_to(4), up_to(4)};
            const double radius = 0.5 + up_to(1);
            *shape = regular_polygon(8, centre, radius, up_to(1));
            polygons.push_back(shape->points());
        }
    }
    std::size_t ours = 0, theirs = 0;
    const auto peer = geos_intersecting(polygons);
    const auto meet = [](const ShapePair& pair) { return relation_of(pair) != Relation::apart; };
    const auto seconds = best_seconds({[&] { ours = std::ranges::count_if(pairs, meet); }, [&] { theirs = peer(); }});
    require_agreement(ours == theirs, "octagons");
    const auto each = [&](double all) { return as_time(all / static_cast<double>(pairs.size())); };
    print_row(fmt::format("relation of two octagons ({}% meet)", 100 * ours / pairs.size()), each(seconds[0]),
              "GEOS `intersects` " + each(seconds[1]), seconds[1] / seconds[0], at_least(3));
}

// One lies just within the other, or just beside it, so no early contact ends the work.
void vertex_rows() {
    const auto row = [](const std::string& work, Point centre, double radius, Relation expected) {
        const auto job = [=](int vertices) {
            const double grown = radius - 20.0 / vertices;
            return [=, pair = ShapePair(regular_polygon(vertices, {}, 1, 0),
                                        regular_polygon(vertices, centre, grown, 0.1))] {
                const Step step = compare(pair, {.method = Method::exact});
                require_agreement(step.relation == expected && !sentence(step).empty(), work);
            };
        };
        const auto seconds = best_seconds({job(10'000), job(1'000)});
        print_row(work, as_time(seconds[0]), "1,000 vertices " + as_time(seconds[1]), seconds[0] / seconds[1],
                  at_most(15));
    };
    row("verdict and sentence, a polygon of 10,000 vertices within another", {}, 1, Relation::inside);
    row("verdict and sentence, two such polygons apart", {1.5, 1.5}, 1, Relation::apart);
}

// In each frame one mover is compared with ten things near it. Both logs have right verdicts and numbers of like
// length.
void shape_log_rows() {
    const std::string of_shapes = program_beside_this("shapes.jsonl"),
                      of_segments = program_beside_this("segments.jsonl");
    auto shapes = fmt::output_file(of_shapes), segments = fmt::output_file(of_segments);
    std::mt19937 random(2);
    const auto up_to = [&](double most) { return static_cast<double>(random()) / 0x1p32 * most; };
    for (int frame = 0; frame < 100'000; ++frame) {
        const Segment move{{up_to(40), up_to(40)}, {up_to(40), up_to(40)}};
        const Shape ball = Shape::from_points(ShapeKind::circle, {&move.start, 1}, 2 + up_to(8));
        for (int i = 0; i < 10; ++i) {
            const Point corner{up_to(30), up_to(30)};
            const Segment wall{corner, {corner.x + up_to(20), corner.y + up_to(20)}};
            const Shape brick = Shape::from_points(ShapeKind::box, std::array{wall.start, wall.end});
            shapes.print("{{\"a\":{},\"b\":{},\"hit\":{},\"frame\":{}}}\n", shape_json(ball), shape_json(brick),
                         relation_of(ShapePair(ball, brick)) != Relation::apart, frame);
            segments.print("{{\"a\":[{},{},{},{}],\"b\":[{},{},{},{}],\"hit\":{},\"frame\":{}}}\n", move.start.x,
                           move.start.y, move.end.x, move.end.y, wall.start.x, wall.start.y, wall.end.x, wall.end.y,
                           relation_of(Pair{move, wall}) != Relation::apart, frame);
        }
    }
    shapes.close();
    segments.close();
    const auto command = [](const std::string& file) { output_of({program_beside_this("segstep"), "check", file}); };
    const auto whole = best_seconds({[&] { command(of_shapes); }, [&] { command(of_segments); }}, 3);
    const Document with_shapes = read_file(of_shapes), with_segments = read_file(of_segments);
    std::filesystem::remove(of_shapes);
    std::filesystem::remove(of_segments);
    const auto once_read = best_seconds({[&] { check(Trace(with_shapes)); }, [&] { check(Trace(with_segments)); }}, 3);
    print_row("`check` of a log of 1e6 circles against boxes", as_time(whole[0]), "segments " + as_time(whole[1]),
              whole[0] / whole[1], at_most(2));
    print_row("the same, once read", as_time(once_read[0]), "segments " + as_time(once_read[1]),
              once_read[0] / once_read[1], at_most(2));
}

}  // namespace

void solid_rows() {
    octagon_row();
    vertex_rows();
    shape_log_rows();
}

}  // namespace segstep::bench
