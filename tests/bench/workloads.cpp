#include "tests/bench/workloads.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "tests/trace/scenes.hpp"

namespace segstep::bench {
namespace {

using test::Random;

class Walker {
public:
    Point next() {
        heading_ += 2.8 * (random_.unit() - 0.5);
        speed_ = std::clamp(speed_ + 2 * (random_.unit() - 0.5), 1.0, 12.0);
        at_ = {at_.x + speed_ * std::cos(heading_), at_.y + speed_ * std::sin(heading_)};
        return at_;
    }
    void jump_to(Point point) { at_ = point; }

private:
    Random random_{1};
    Point at_;
    double heading_ = 0;
    double speed_ = 5;
};

// `next_point` is given the scene, so that it can start a path.
template <class NextPoint>
std::shared_ptr<Scene> drawn(SegmentIndex segments, NextPoint next_point) {
    auto scene = std::make_shared<Scene>();
    scene->reserve(segments + 1);
    for (std::uint32_t i = 0; scene->segment_count() < segments; ++i) scene->add_point(next_point(*scene, i), 8.0 * i);
    return scene;
}

}  // namespace

std::shared_ptr<Scene> walk(SegmentIndex segments) {
    Walker walker;
    return drawn(segments, [&](Scene&, std::uint32_t) { return walker.next(); });
}

std::shared_ptr<Scene> pixel_walk(SegmentIndex segments) {
    Walker walker;
    return drawn(segments, [&](Scene&, std::uint32_t) {
        const Point point = walker.next();
        return Point{std::round(point.x), std::round(point.y)};
    });
}

std::shared_ptr<Scene> clusters(SegmentIndex segments) {
    Walker walker;
    Random random(2);
    return drawn(segments, [&](Scene& scene, std::uint32_t i) {
        if (i % (segments / 100 + 1) == 0) {
            scene.start_path();
            walker.jump_to({2e12 * random.unit(), 2e12 * random.unit()});
        }
        return walker.next();
    });
}

std::shared_ptr<Scene> spiral(SegmentIndex segments) {
    return drawn(segments, [](Scene&, std::uint32_t i) {
        const double angle = std::sqrt(4 * std::numbers::pi * i), radius = angle / (2 * std::numbers::pi);
        return Point{radius * std::cos(angle), radius * std::sin(angle)};
    });
}

std::shared_ptr<Scene> long_among_short(SegmentIndex segments) {
    Walker walker;
    Random random(3);
    return drawn(segments, [&](Scene&, std::uint32_t i) {
        if (i % 5000 == 0) walker.jump_to({3e4 * random.unit(), 3e4 * random.unit()});
        return walker.next();
    });
}

std::shared_ptr<Scene> loose_segments(SegmentIndex segments) {
    Walker walker;
    Random random(4);
    return drawn(segments, [&](Scene& scene, std::uint32_t i) {
        if (i % 2 == 0) {
            scene.start_path();
            walker.jump_to({7e3 * random.unit(), 7e3 * random.unit()});
        }
        return walker.next();
    });
}

}  // namespace segstep::bench
