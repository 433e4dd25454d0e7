#include "core/causes/evidence/simpler_tests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/exact/portable.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/model/shape_text.hpp"

namespace segstep {

namespace {

bool has_corner_in(const Shape& shape, const Shape& other) {
    return std::ranges::any_of(corners_of(shape), [&](Point corner) {
        return relation_of(ShapePair(Shape::from_points(ShapeKind::point, {&corner, 1}), other)) != Relation::apart;
    });
}

void add_wrong_sums_of_radii(ShapeTraits& traits) {
    const auto with_reach = [](double (*reach)(double, double)) {
        return differs_once([reach](const ShapePair& pair) {
            return ShapePair(with_radius(pair.first, reach(pair.first.radius(), pair.second.radius())),
                             with_radius(pair.second, 0));
        });
    };
    const std::string advice = "Compare the squared distance with (r1 + r2) * (r1 + r2).";
    traits.push_back({"", with_reach(portable::hypot), "the radii were squared before they are added", advice});
    traits.push_back({"", with_reach([](double one, double other) { return std::sqrt(one + other); }),
                      "the distance were squared and the sum of the radii were not", advice});
}

// Gives the widest gap between the shapes' projections on the normals of one shape's edges, as a share of their size.
double widest_gap_across_edges(const ShapePair& pair, std::size_t which) {
    const std::array corners{corners_of(pair.first), corners_of(pair.second)};
    double widest = -infinity;
    for (const Segment& edge : edges_of(pair[which])) {
        const auto shadow = [&](Point p) {
            return (edge.end.y - edge.start.y) * (p.x - edge.start.x) -
                   (edge.end.x - edge.start.x) * (p.y - edge.start.y);
        };
        const auto first = std::ranges::minmax(corners[0], {}, shadow),
                   second = std::ranges::minmax(corners[1], {}, shadow);
        widest = std::max({widest, shadow(first.min) - shadow(second.max), shadow(second.min) - shadow(first.max)});
    }
    return widest / (size_of(pair[which]) * size_of(pair[which]));
}

void add_missing_axes(ShapeTraits& traits, ShapeKinds kinds) {
    for (const std::size_t which : {0U, 1U}) {
        const auto has = [which](const ShapeTrial& trial) {
            constexpr std::size_t most_vertices_tried = 200;  // the work grows with their square
            constexpr double blur = 1e-5;                     // which floats may not resolve
            if (trial.should_hit() ||
                trial.pair.first.points().size() + trial.pair.second.points().size() > most_vertices_tried)
                return false;
            const double gap = widest_gap_across_edges(trial.pair, which);
            return std::abs(gap) < blur ? trial.wrong() : gap < 0;
        };
        traits.push_back({"", has,
                          fmt::format("only the edges of {} were tried as separating axes", called(kinds, which)),
                          "Try the normal of every edge of both shapes."});
    }
}

}  // namespace

ShapeTraits traits_of_simpler_tests(ShapeKinds kinds) {
    const auto as_boxes = [](const ShapePair& pair) {
        return ShapePair(bounding_box(pair.first), bounding_box(pair.second));
    };
    ShapeTraits traits{
        {"", differs_once(as_boxes), "each shape filled the box around it",
         "Comparing those boxes can only rule a hit out. Follow it with a test of the shapes themselves."}};
    for (const std::size_t which : {0U, 1U}) {
        for (const auto& [factor, words] :
             {std::pair(0.0, "no radius"), {0.5, "half its radius"}, {2.0, "twice its radius"}}) {
            const auto changed = [which, factor](ShapePair pair) {
                pair[which] = with_radius(pair[which],
                                          std::min(factor * pair[which].radius(), std::numeric_limits<double>::max()));
                return pair;
            };
            if (has_radius(kinds[which]))
                traits.push_back({"", differs_once(changed), fmt::format("{} had {}", called(kinds, which), words),
                                  "Look at where the radius is used."});
        }
    }
    if (std::ranges::all_of(kinds, has_radius)) add_wrong_sums_of_radii(traits);
    if (std::ranges::min(kinds) >= ShapeKind::box && std::ranges::max(kinds) > ShapeKind::box)
        add_missing_axes(traits, kinds);
    traits.push_back(
        {.when = "the numbers are not all whole",
         .has = [](const ShapeTrial& trial) { return !has_whole_numbers(trial.pair); },
         .advice =
             "Look for an == between computed values, which rounding makes unequal, or for a cut to whole numbers."});
    if (std::ranges::count(kinds, ShapeKind::point) > 0) return traits;
    const std::string advice = "Two shapes can overlap with no corner of one inside the other. Test their sides too.";
    traits.push_back({"no corner or centre of either shape lies in the other",
                      [](const ShapeTrial& trial) {
                          const auto& [first, second] = trial.pair;
                          return trial.should_hit() && !has_corner_in(first, second) && !has_corner_in(second, first);
                      },
                      "only those were tested", advice});
    for (const std::size_t which : {0U, 1U}) {
        if (kinds[which] == ShapeKind::circle) continue;
        traits.push_back({fmt::format("no {} of {} lies in {}", kinds[which] < ShapeKind::box ? "end" : "corner",
                                      called(kinds, which), called(kinds, 1 - which)),
                          [which](const ShapeTrial& trial) {
                              return trial.should_hit() && !has_corner_in(trial.pair[which], trial.pair[1 - which]);
                          },
                          "only those were tested", advice});
    }
    return traits;
}

}  // namespace segstep
