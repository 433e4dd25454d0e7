// A sample for each method for shapes, and one for a common way to get it wrong. The page cannot run anyone's code, so
// each mistake is made here, and its answers are shown as a small log.
#include "core/judge/shape_verdict.hpp"
#include "core/model/shape_edits.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/model/shape_text.hpp"
#include "ui/features/samples/samples.hpp"

namespace segstep::ui {
namespace {

bool adds_squared_radii(const Shape& a, const Shape& b) {
    const double dx = b.points()[0].x - a.points()[0].x, dy = b.points()[0].y - a.points()[0].y;
    return dx * dx + dy * dy <= a.radius() * a.radius() + b.radius() * b.radius();
}

bool looks_only_at_corners(const Shape& a, const Shape& b) {
    const auto has_corner_in = [](const Shape& one, const Shape& other) {
        return std::ranges::any_of(corners_of(one), [&](Point corner) { return bounds_of(other).contains(corner); });
    };
    return has_corner_in(a, b) || has_corner_in(b, a);
}

bool grows_the_box(const Shape& circle, const Shape& box) {
    return bounds_of(circle).meets(bounds_of(box));
}

bool counts_both_ends(const Shape& point, const Shape& polygon) {
    const Point p = point.points()[0];
    const std::span<const Point> vertices = polygon.points();
    bool is_inside = false;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        const Point a = vertices[i], b = vertices[(i + 1) % vertices.size()];
        if (std::min(a.y, b.y) <= p.y && p.y <= std::max(a.y, b.y) &&
            p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y))
            is_inside = !is_inside;
    }
    return is_inside;
}

bool tries_only_its_own_edges(const Shape& a, const Shape& b) {
    const std::vector<Point> own = corners_of(a), others = corners_of(b);
    for (std::size_t i = 0; i < own.size(); ++i) {
        const Point from = own[i], to = own[(i + 1) % own.size()];
        const auto shadow = [&](Point p) { return p.x * (to.y - from.y) + p.y * (from.x - to.x); };
        const auto first = std::ranges::minmax(own, {}, shadow), second = std::ranges::minmax(others, {}, shadow);
        if (shadow(first.max) < shadow(second.min) || shadow(second.max) < shadow(first.min)) return false;
    }
    return true;
}

// The last shape of the text is held against each of the others.
std::vector<ShapePair> each_with_the_last(std::string_view text) {
    const std::vector<Shape> shapes = shapes_in_text(text);
    std::vector<ShapePair> pairs;
    pairs.reserve(shapes.size() - 1);
    for (std::size_t i = 0; i + 1 < shapes.size(); ++i) pairs.emplace_back(shapes[i], shapes.back());
    return pairs;
}

std::function<Document()> listed(std::string_view text, Method method) {
    return [=] {
        return Document{.kind = FileKind::log, .log = list_of_pairs(each_with_the_last(text)), .settings = {method}};
    };
}

struct Mistake {
    bool (*says_hit)(const Shape&, const Shape&);
    std::string_view code;
    Cause cause;
    std::string_view evidence, advice;
};

// It opens at the first wrong answer.
std::function<Document()> logged(std::string_view text, const Mistake& mistake) {
    return [=] {
        const std::vector<ShapePair> pairs = each_with_the_last(text);
        Document document{.kind = FileKind::log, .log = list_of_pairs(pairs)};
        Log& log = *document.log;
        log.has_verdicts = true;
        log.sources.emplace_back(mistake.code);
        const auto diagnosis = std::make_shared<const Diagnosis>(Diagnosis{.cause = mistake.cause,
                                                                           .evidence = std::string(mistake.evidence),
                                                                           .advice = std::string(mistake.advice),
                                                                           .function_name = "This test"});
        log.known_causes.by_row.resize(pairs.size());
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            log.rows[i].at = 1;
            log.rows[i].hit = mistake.says_hit(pairs[i].first, pairs[i].second);
            if (judged(pairs[i], {log.rows[i].hit}, document.settings).verdict == Verdict::right) continue;
            log.known_causes.by_row[i] = diagnosis;
            if (!document.step) document.step = i;
        }
        return document;
    };
}

}  // namespace

std::vector<Sample> shape_samples() {
    constexpr std::string_view see_it_right = "Press Try this pair, and then Line by line, to see it done right.";
    return {
        {"Two circles: distance", "Press Line by line. Then make one a capsule, and only the nearest point is new.",
         listed("circle 100 100 60 circle 190 150 50", Method::distance)},
        {"Two circles: squares of the radii added", see_it_right,
         logged("circle -30 90 40 circle 90 35 40 circle 190 140 40 circle 100 120 60",
                {adds_squared_radii, "return dx*dx + dy*dy <= r1*r1 + r2*r2;", Cause::logic,
                 "It adds the squares of the radii, which gives less than the square of their sum.",
                 "Compare with (r1+r2)*(r1+r2)."}),
         Cause::logic},
        {"Two boxes: ranges", "Press Line by line. These ranges meet in x, but one gap in y is enough.",
         listed("box 40 40 180 110 box 130 130 260 210", Method::ranges)},
        {"Two boxes: only the corners", see_it_right,
         logged(
             "box 0 60 70 120 box 140 40 190 220 box 270 20 330 80 box 40 100 300 160",
             {looks_only_at_corners, "return has_corner_in(a, b) || has_corner_in(b, a);", Cause::logic,
              "It asks whether a corner of one box is in the other, and boxes that form a cross have no such corner.",
              "Compare the ranges in x, and then in y."}),
         Cause::logic},
        {"Circle and box: clamp", "Press Line by line. Or press Where would it hit?, and see the round corners.",
         listed("circle 70 60 50 box 110 100 270 190", Method::clamp)},
        {"Circle and box: square corners", see_it_right,
         logged("circle 190 70 40 circle 75 65 40 circle 340 150 40 box 110 100 270 190",
                {grows_the_box, "return cx+r >= min_x && cx-r <= max_x &&\n       cy+r >= min_y && cy-r <= max_y;",
                 Cause::corner, "It tests the square around the circle, whose corner does reach the box.",
                 "Clamp the centre to the box, and test its distance from that point."}),
         Cause::corner},
        {"Point in polygon: crossing number", "Press Line by line, and count the edges that the ray crosses.",
         listed("point 80 110 polygon 40 40 280 60 150 130 270 90 260 220 30 190", Method::crossing_number)},
        {"Point in polygon: level with a vertex", see_it_right,
         logged("point 130 80 point 130 130 point 130 170 point 0 100 polygon 60 50 200 30 280 130 190 220 40 190",
                {counts_both_ends, "if (min(y1,y2) <= py && py <= max(y1,y2) && px < xc)\n    inside = !inside;",
                 Cause::vertex, "Its ray passes through a vertex, and it counts both of the edges that meet there.",
                 "Count an edge only if (y1 > py) != (y2 > py)."}),
         Cause::vertex},
        {"Two polygons: separating axes", "Press Line by line. One axis on which the shadows leave a gap is enough.",
         listed("triangle 40 60 170 40 90 170 convex 200 70 280 110 260 200 150 210 140 140", Method::axes)},
        {"Two polygons: half of the axes", see_it_right,
         logged("box 150 -10 210 60 box 60 40 125 100 box 300 170 360 230 triangle 180 40 280 200 80 200",
                {tries_only_its_own_edges, "for (edge : a.edges)\n    if (separates(normal(edge), a, b)) return false;",
                 Cause::logic,
                 "It tries only the edges of the box, and the gap shows only across an edge of the triangle.",
                 "Try the normals of both shapes' edges."}),
         Cause::logic},
        {"Two polygons: a concave one",
         "No straight line passes between these, so no axis shows a gap. Set Method to exact.",
         listed("box 180 105 230 155 polygon 40 40 240 50 100 130 240 210 40 220", Method::axes), Cause::concave},
        {"Tunnelling",
         "The ball misses the wall in both frames. Press Step twice: the capsule that it swept between them hits.",
         listed("circle 60 130 20 circle 240 90 20 capsule 60 130 240 90 20 segment 140 30 160 190", Method::distance)},
    };
}

}  // namespace segstep::ui
