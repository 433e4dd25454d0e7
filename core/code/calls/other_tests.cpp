#include "core/code/calls/other_tests.hpp"

#include <algorithm>

#include "core/code/calls/identifiers.hpp"
#include "core/exact/side.hpp"

namespace segstep {
namespace {

using Expected = bool (*)(const Probe&);

// Boxes with whole corners often touch, and code differs on whether that counts.
constexpr double nearly_perfect = 0.96;

bool is_within_segment(double share) {
    return share >= 0 && share <= 1;
}

bool boxes_by_corners_overlap(const Probe& probe) {
    const auto [a, b, c, d] = probe.pair.ends();
    return Box{a, b}.meets({c, d});
}

bool bounds_overlap(const Probe& probe) {
    return box_of(probe.pair.line1).meets(box_of(probe.pair.line2));
}

bool boxes_by_sizes_overlap(const Probe& probe) {
    const auto [a, b, c, d] = probe.pair.ends();
    return Box{a, {a.x + b.x, a.y + b.y}}.meets({c, {c.x + d.x, c.y + d.y}});
}

// With a winding of 0, the triangle may go either way round.
template <std::size_t Place, int Winding>
bool point_is_in_triangle(const Probe& probe) {
    const PairPoints points = probe.pair.ends();
    const Point p = points[Place], a = points[(Place + 1) % 4], b = points[(Place + 2) % 4],
                c = points[(Place + 3) % 4];
    const auto [least, most] = std::minmax({side_value({a, b}, p), side_value({b, c}, p), side_value({c, a}, p)});
    return (Winding >= 0 && least >= 0) || (Winding <= 0 && most <= 0);
}

constexpr std::string_view of_boxes = "two boxes overlap", of_triangle = "a point is in a triangle";
constexpr std::pair<Expected, std::string_view> other_tests[] = {
    {bounds_overlap, of_boxes},
    {boxes_by_corners_overlap, of_boxes},
    {boxes_by_sizes_overlap, of_boxes},
    {point_is_in_triangle<0, 0>, of_triangle},
    {point_is_in_triangle<0, 1>, of_triangle},
    {point_is_in_triangle<0, -1>, of_triangle},
    {point_is_in_triangle<3, 0>, of_triangle},
    {point_is_in_triangle<3, 1>, of_triangle},
    {point_is_in_triangle<3, -1>, of_triangle},
};

}  // namespace

double fit_if_endless(const HitReading& reading, std::span<const Outcome> outcomes, std::span<const Probe> probes) {
    constexpr Expected variants[] = {
        [](const Probe& p) { return p.t >= 0 && is_within_segment(p.u); },
        [](const Probe& p) { return p.u >= 0 && is_within_segment(p.t); },
        [](const Probe& p) { return p.t >= 0 && p.u >= 0; },
        [](const Probe& p) { return is_within_segment(p.t); },
        [](const Probe& p) { return is_within_segment(p.u); },
    };
    double best = 0;
    for (const Expected variant : variants) best = std::max(best, agreement_of(reading, outcomes, probes, variant));
    return best >= nearly_perfect ? best : 0;
}

std::optional<std::string_view> other_test_in(const HitReading& reading, std::span<const Outcome> outcomes,
                                              std::string_view call) {
    const Probes& probes = measuring_probes();
    for (const auto& [expected, words] : other_tests) {
        // One slip turns the test by four sides into that of a triangle, which nobody would name so.
        if (words == of_triangle && has_word(call, {"intersect", "intersects", "intersection", "cross", "crosses",
                                                    "meet", "meets", "segment", "segments", "line", "lines"}))
            continue;
        if (agreement_of(reading, outcomes.first(std::min(outcomes.size(), probes.size())), probes, expected) >=
            nearly_perfect)
            return words;
    }
    return std::nullopt;
}

}  // namespace segstep
