// The scale of the timeline, for those who mark something on it.
#pragma once

#include <algorithm>

#include "ui/widgets/widgets.hpp"

namespace segstep::ui {

struct TimelineBar {
    Rect rect;
    const Trace& trace;
    const ReplayClock* clock;         // if it runs in seconds
    std::pair<double, double> shown;  // as shares of the whole
    StepIndex steps = trace.size();

    [[nodiscard]] float x_at(double share) const {
        const double along = std::clamp((std::min(share, 1.0) - shown.first) / (shown.second - shown.first), -1.0, 2.0);
        return std::lerp(rect.min.x, rect.max.x, static_cast<float>(along));
    }
    [[nodiscard]] double share_at(float x) const {
        return std::lerp(shown.first, shown.second, std::clamp((x - rect.min.x) / rect.size().x, 0.0F, 1.0F));
    }
    [[nodiscard]] double time_at(float x) const { return share_at(x) * clock->duration(); }
    [[nodiscard]] double share_of(StepIndex step) const {
        if (clock != nullptr) return clock->arrival_of(trace.head_of(std::min(step, steps - 1))) / clock->duration();
        return (static_cast<double>(step) + 0.5) / static_cast<double>(steps);
    }
    [[nodiscard]] float x_of(StepIndex step) const { return x_at(share_of(step)); }
    [[nodiscard]] StepIndex step_at(float x) const {
        if (clock != nullptr) return after_head(trace, clock->head_at(time_at(x))).step.value_or(0);
        return std::min(static_cast<StepIndex>(share_at(x) * static_cast<double>(steps)), steps - 1);
    }

    // Calls `draw` for the first item in each `spacing` pixels, by binary search, so the cost follows the bar's width.
    template <class Items, class ShareOf, class Draw>
    void mark(const Items& items, const ShareOf& share, float spacing, const Draw& draw) const {
        auto item = std::ranges::lower_bound(items, shown.first, {}, share);
        while (item != items.end() && std::min(share(*item), 1.0) <= shown.second) {
            const float x = x_at(share(*item));
            draw(std::round(x), *item);
            item = std::ranges::upper_bound(item + 1, items.end(), share_at(x + spacing), {}, share);
        }
    }
    template <class Draw>
    void mark_steps(const std::vector<StepIndex>& marked, float spacing, const Draw& draw) const {
        mark(marked, [&](StepIndex step) { return share_of(step); }, spacing, draw);
    }
};

}  // namespace segstep::ui
