#include "core/code/calls/shape_probes.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "core/exact/shape_outline.hpp"
#include "core/generator/shape_generator.hpp"
#include "core/judge/shape_trial.hpp"
#include "core/model/shape_geometry.hpp"

namespace segstep {

namespace {

bool do_meet(const ShapePair& pair) {
    return relation_of(pair) != Relation::apart;
}

// Hits and misses weigh half each. With too few of either, nothing is known.
double agreement_with(std::span<const std::optional<bool>> expected, const HitReading& reading,
                      std::span<const Outcome> outcomes) {
    std::array<double, 2> all{}, right{};
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        if (!expected[i]) continue;
        ++all[*expected[i] ? 1 : 0];
        if (outcomes[i].error.empty() && reading.says_hit(outcomes[i]) == *expected[i]) ++right[*expected[i] ? 1 : 0];
    }
    const double enough = std::max(static_cast<double>(expected.size()) / 25, 3.0);
    return std::min(all[0], all[1]) < enough ? 0 : (right[0] / all[0] + right[1] / all[1]) / 2;
}

// These points lie on a circle, and need no function of the C library.
Shape ellipse_within(const Shape& box) {
    constexpr int steps = 8;
    const Point least = box.points()[0], greatest = box.points()[1];
    std::vector<Point> points;
    for (int i = 0; i < 4 * steps; ++i) {
        const double t = static_cast<double>(i % steps) / steps;
        Point on_circle{(1 - t * t) / (1 + t * t), 2 * t / (1 + t * t)};
        for (int turn = 0; turn < i / steps; ++turn) on_circle = {-on_circle.y, on_circle.x};
        points.push_back({std::lerp(least.x, greatest.x, (1 + on_circle.x) / 2),
                          std::lerp(least.y, greatest.y, (1 + on_circle.y) / 2)});
    }
    return Shape::from_points(ShapeKind::convex, points);
}

}  // namespace

const ShapeProbes& ShapeProbes::of(ShapeKinds kinds, Count count) {
    static std::mutex mutex;
    static std::map<std::pair<ShapeKinds, Count>, ShapeProbes> known;
    const std::scoped_lock lock(mutex);
    if (!known.contains({kinds, count}))
        known.emplace(std::pair(kinds, count), ShapeProbes(kinds, count == Count::few ? 40 : 300));
    return known.at({kinds, count});
}

ShapeProbes::Expected ShapeProbes::expect(const std::function<std::optional<bool>(const ShapePair&)>& answer) const {
    Expected expected(pairs.size());
    std::ranges::transform(pairs, expected.begin(), answer);
    return expected;
}

ShapeProbes::ShapeProbes(ShapeKinds kinds, std::size_t count) {
    ShapeGenerator generator(kinds, 1);
    for (std::size_t i = 0; i < count; ++i) {
        pairs.push_back(scaled(generator.mixed(i), 2));
        probes.emplace_back(do_meet(pairs.back()));
    }
    plain_ = expect(do_meet);
    const bool has_point = std::ranges::count(kinds, ShapeKind::point) > 0;
    const auto is_nested = [&](const ShapePair& pair) { return !has_point && relation_of(pair) == Relation::inside; };
    outlines_ = expect([&](const ShapePair& pair) { return do_meet(pair) && !is_nested(pair); });
    for (const int unwanted_winding : {2, 1, -1}) {  // no outline has the first
        lenient_.push_back(expect([&](const ShapePair& pair) {
            const auto is_hard = [&](const Shape& shape) {
                return !is_convex(shape) || (shape.kind() > ShapeKind::box && winding_of(shape) == unwanted_winding);
            };
            return is_nested(pair) || is_hard(pair.first) || is_hard(pair.second) ? std::nullopt
                                                                                  : std::optional(do_meet(pair));
        }));
    }
    for (const std::size_t which : {0U, 1U}) {
        containments_.push_back(expect([&](const ShapePair& pair) {
            const bool touches = is_exact_contact(ShapeTrial(scaled(pair, 0.5), {}, {}));
            return touches ? std::nullopt : std::optional(is_nested(pair) && inner_of(pair) == which);
        }));
        for (const Point way : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
            if (kinds[which] != ShapeKind::segment) break;
            lenient_.push_back(expect([&](const ShapePair& pair) {
                const Point start = pair[which].points()[0], end = pair[which].points()[1];
                return way.x * (end.x - start.x) + way.y * (end.y - start.y) > 0 ? std::optional(do_meet(pair))
                                                                                 : std::nullopt;
            }));
        }
        for (const ShapeKind endless : {ShapeKind::ray, ShapeKind::line}) {
            if (kinds[which] != ShapeKind::segment) break;
            lenient_.push_back(expect([&](ShapePair pair) {
                pair[which] = Shape::from_points(endless, pair[which].points());
                return do_meet(pair);
            }));
        }
    }
}

ShapeProbes::Fit ShapeProbes::fit_of(const HitReading& reading, std::span<const Outcome> outcomes) const {
    constexpr double nearly_right = 0.9;  // a lesser fit under a lenient reading could be chance
    const auto best_of = [&](std::span<const Expected> all) {
        double best = 0;
        for (const Expected& expected : all) best = std::max(best, agreement_with(expected, reading, outcomes));
        return best;
    };
    const double plain = best_of({&plain_, 1}), lenient = best_of(lenient_);
    return {plain, std::max(plain, lenient >= nearly_right ? lenient : 0), best_of({&outlines_, 1}),
            best_of(containments_)};
}

double ShapeProbes::fit_with_ellipses(const HitReading& reading, std::span<const Outcome> outcomes,
                                      std::array<bool, 2> places) const {
    return agreement_with(expect([&](const ShapePair& pair) {
                              return do_meet({places[0] ? ellipse_within(pair.first) : pair.first,
                                              places[1] ? ellipse_within(pair.second) : pair.second});
                          }),
                          reading, outcomes);
}

}  // namespace segstep
