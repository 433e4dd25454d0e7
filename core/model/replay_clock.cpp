#include "core/model/replay_clock.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace segstep {

void ReplayClock::catch_up() {
    const auto add_point = [&](double length) {
        const auto point = static_cast<PointIndex>(ms_.size());
        const double step = point == 0 ? 0 : scene_.time_of(point) - scene_.time_of(point - 1);
        distance_.push_back((point == 0 ? 0 : distance_.back()) + length);
        ms_.push_back(duration() + (step > 0 && std::isfinite(duration() + step) ? step : 0));
    };
    for (; segments_ < scene_.segment_count(); ++segments_) {
        if (scene_.start_of(segments_) == ms_.size()) add_point(0);
        const auto [start, end] = scene_.segment(segments_);
        add_point(std::hypot(end.x - start.x, end.y - start.y));
    }
}

double ReplayClock::time_of(const Press& press) const {
    if (press.path >= scene_.paths().size()) return duration();
    const PointIndex first = scene_.first_point(press.path);
    return std::fmin(ms_[first] + std::fmax(press.time_ms - scene_.time_of(first), 0),
                     press.path + 1 < scene_.paths().size() ? ms_[last_point(press.path) + 1] : duration());
}

SegmentIndex ReplayClock::head_at(double ms) const {
    SegmentIndex low = 0, high = segments_;
    while (high - low > 1) {
        const SegmentIndex middle = low + (high - low) / 2;
        (arrival_of(middle) <= ms ? low : high) = middle;
    }
    return low;
}

double ReplayClock::distance_at(double ms) const {
    const auto after = static_cast<std::size_t>(std::ranges::upper_bound(ms_, ms) - ms_.begin());
    if (after == 0) return 0;
    if (after == ms_.size()) return distance_.back();
    return std::lerp(distance_[after - 1], distance_[after], (ms - ms_[after - 1]) / (ms_[after] - ms_[after - 1]));
}

std::string clock_text(double ms) {
    const double hundredths = std::floor(ms / 10);
    return fmt::format("{:.0f}:{:05.2f}", std::floor(hundredths / 6000), std::fmod(hundredths, 6000) / 100);
}

}  // namespace segstep
