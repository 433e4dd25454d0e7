#include "core/causes/evidence/moved_copies.hpp"

#include <algorithm>

#include "core/judge/measures.hpp"
#include "core/methods/methods.hpp"

namespace segstep {
namespace {

const Segment& shorter_of(const Pair& pair) {
    return length_of(pair.line1) < length_of(pair.line2) ? pair.line1 : pair.line2;
}

}  // namespace

std::vector<Pair> turned_copies(const Pair& pair) {
    // The cosines and sines of right triangles with whole sides, which need no function of the C library.
    constexpr std::array<Point, 6> turns{
        {{0.8, 0.6}, {0.8, -0.6}, {0.96, 0.28}, {0.96, -0.28}, {15.0 / 17, 8.0 / 17}, {15.0 / 17, -8.0 / 17}}};
    const Point centre = shorter_of(pair).start;
    std::vector<Pair> copies;
    for (const Point turn : turns) {
        const Pair copy = with_each_point(pair, [&](Point p) {
            const double x = p.x - centre.x, y = p.y - centre.y;
            return Point{centre.x + (turn.x * x - turn.y * y), centre.y + (turn.y * x + turn.x * y)};
        });
        if (!has_segment_near_axis(copy)) copies.push_back(copy);
    }
    return copies;
}

bool is_far_from_origin(const Pair& pair) {
    constexpr double least_lengths_away = 16;  // plain pairs are all nearer
    const Segment& shorter = shorter_of(pair);
    double length = length_of(shorter);
    if (length == 0) length = Measures(pair).longer;
    if (length == 0) length = length_of({pair.line1.start, pair.line2.start});
    return length_of({{}, shorter.start}) > least_lengths_away * length;
}

std::vector<Pair> copies_at_origin(const Pair& pair) {
    std::vector<Pair> copies;
    for (const Point point : {shorter_of(pair).start, shorter_of(pair).end})
        copies.push_back(shifted(pair, {-point.x, -point.y}));
    const Point corner = bounds_of(pair).min;
    if (const Pair copy = shifted(pair, {-corner.x, -corner.y}); !is_far_from_origin(copy)) copies.push_back(copy);
    return copies;
}

bool method_is_right_on(std::span<const Pair> copies, const Step& wrong) {
    return !copies.empty() && std::ranges::all_of(copies, [&](const Pair& copy) {
        const auto given = try_to_receive(copy, wrong.settings.precision, {});
        return given && !trial_of(*given, {says_hit(*given, wrong.settings)}, wrong.settings).wrong();
    });
}

}  // namespace segstep
