// The two modes as the manual words them, one comparison at a time. It uses none of the code of the schedules.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "core/methods/methods.hpp"
#include "segstep/trace.hpp"
#include "tests/trace/scenes.hpp"

namespace segstep::test {

struct SlowTrace {
    std::vector<std::pair<SegmentIndex, SegmentIndex>> pairs;
    std::vector<StepIndex> closing_steps;

    SlowTrace(const Scene& scene, const Settings& settings) {
        SegmentIndex first_uncut = 0;
        for (SegmentIndex head = 0; head < scene.segment_count(); ++head) {
            for (SegmentIndex older = head; older-- > 0;) {
                if (settings.mode == Mode::pairs) {
                    if (!are_neighbours(scene, older, head)) pairs.emplace_back(older, head);
                    continue;
                }
                const double age = scene.time_of(scene.start_of(head) + 1) - scene.time_of(scene.start_of(older));
                if (older + 1 == head || scene.path_of(older) != scene.path_of(head)) continue;
                if (older < first_uncut || age > settings.lifetime_ms) continue;
                pairs.emplace_back(older, head);
                if (!closes_loop(scene, settings, older, head)) continue;
                closing_steps.push_back(pairs.size() - 1);
                first_uncut = head + 1;
            }
        }
    }

    static bool are_neighbours(const Scene& scene, SegmentIndex older, SegmentIndex head) {
        if (scene.path_of(older) != scene.path_of(head)) return false;
        const Path& path = scene.paths()[scene.path_of(head)];
        const bool first_and_last = older == path.first_segment && head - older + 1 == path.segment_count;
        return older + 1 == head || (first_and_last && scene.segment(older).start == scene.segment(head).end);
    }

    static bool closes_loop(const Scene& scene, const Settings& settings, SegmentIndex older, SegmentIndex head) {
        const Pair pair{scene.segment(older), scene.segment(head)};
        if (!says_hit(pair, settings)) return false;
        const Evaluation hit = evaluate(pair, settings);
        const Point corner = is_finite(*hit.point) ? *hit.point : hit.given.line2.start;
        std::vector<Point> polygon{corner};
        for (SegmentIndex i = older + 1; i <= head; ++i)
            polygon.push_back(rounded(scene.segment(i).start, settings.precision));
        // As trapezoids under its edges, in wider numbers, where the product sums triangles.
        long double twice = 0;
        bool overflows = false;  // in doubles, which makes a loop count as large
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const Point a = polygon[i], b = polygon[(i + 1) % polygon.size()];
            const long double y = 0.0L + a.y - corner.y;
            const long double x = 0.0L + a.x - corner.x;
            for (const long double term : {x, y, x * (0.0L + b.y - corner.y), y * (0.0L + b.x - corner.x)})
                overflows = overflows || std::abs(term) > std::numeric_limits<double>::max();
            twice += (0.0L + b.x - a.x) * (y + (0.0L + b.y - corner.y));
        }

        return overflows || std::abs(twice) / 2 >= settings.min_area;
    }
};

// Among huge numbers rounding decides whether an area reaches a finite limit, and no second formula can say which way.
template <class Use>
void for_each_decidable_setting(Use use) {
    for_each_setting([&](SceneStyle shape, Settings settings, std::uint64_t seed) {
        if (shape == SceneStyle::huge && settings.min_area > 0) settings.min_area = infinity;
        use(shape, settings, seed);
    });
}

}  // namespace segstep::test
