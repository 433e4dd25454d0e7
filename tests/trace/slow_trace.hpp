// The two modes as the manual words them, one comparison at a time and with no index.
#pragma once

#include <cmath>
#include <utility>
#include <vector>

#include "core/methods/methods.hpp"
#include "core/schedules/loop.hpp"
#include "segstep/trace.hpp"

namespace segstep::test {

struct SlowTrace {
    std::vector<std::pair<SegmentIndex, SegmentIndex>> pairs;
    std::vector<StepIndex> closing_steps;

    SlowTrace(const Scene& scene, const Settings& settings) {
        SegmentIndex first_uncut = 0;
        for (SegmentIndex head = 0; head < scene.segment_count(); ++head) {
            for (SegmentIndex older = head; older-- > 0;) {
                if (settings.mode == Mode::pairs) {
                    if (!scene.are_neighbours(older, head)) pairs.emplace_back(older, head);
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

    static bool closes_loop(const Scene& scene, const Settings& settings, SegmentIndex older, SegmentIndex head) {
        const Pair pair{scene.segment(older), scene.segment(head)};
        if (!says_hit(pair, settings)) return false;
        const Evaluation hit = evaluate(pair, settings);
        const Point corner = is_finite(*hit.point) ? *hit.point : hit.given.line2.start;
        std::vector<Point> polygon{corner};
        for (SegmentIndex i = older + 1; i <= head; ++i)
            polygon.push_back(rounded(scene.segment(i).start, settings.precision));
        // As trapezoids under its edges, in wider numbers, where the product sums triangles.
        long double twice = 0, size = 0;
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const Point a = polygon[i], b = polygon[(i + 1) % polygon.size()];
            const long double x = 0.0L + a.x - corner.x, y = 0.0L + a.y - corner.y;
            twice += (0.0L + b.x - a.x) * (y + (0.0L + b.y - corner.y));
            size += x * x + y * y;
        }
        // Where rounding or overflow in doubles decides, no other formula can say which way.
        const long double area = std::abs(twice) / 2;
        if (size > 1e300 || std::abs(area - settings.min_area) <= 1e-14L * size)
            return !(loop_between(scene, settings, older, head).area < settings.min_area);
        return area > settings.min_area;
    }
};

}  // namespace segstep::test
