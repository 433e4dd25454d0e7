// Scenes for the tests: written out, or seeded and chosen to be awkward.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <random>
#include <vector>

#include "segstep/scene.hpp"
#include "segstep/settings.hpp"

namespace segstep::test {

// A point every 10 ms.
inline std::shared_ptr<Scene> scene_of(std::initializer_list<std::vector<Point>> paths) {
    auto scene = std::make_shared<Scene>();
    for (const auto& path : paths) {
        scene->start_path();
        for (std::size_t i = 0; i < path.size(); ++i) scene->add_point(path[i], 10.0 * static_cast<double>(i));
    }
    return scene;
}

// The standard's distributions differ between libraries. Its engines do not.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}
    std::uint64_t below(std::uint64_t count) { return engine_() % count; }
    double whole(int low, int high) { return low + static_cast<double>(below(high - low + 1)); }
    double unit() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }

private:
    std::mt19937_64 engine_;
};

enum class SceneStyle : std::uint8_t { grid, pixel_walk, near_collinear, tiny, huge, far_away, long_among_short };
inline constexpr std::array shapes{
    SceneStyle::grid, SceneStyle::pixel_walk, SceneStyle::near_collinear,  SceneStyle::tiny,
    SceneStyle::huge, SceneStyle::far_away,   SceneStyle::long_among_short};

inline Point next_point(SceneStyle shape, Precision precision, Point last, Random& random) {
    const bool f32 = precision == Precision::f32;
    const double a = random.whole(-3, 3), b = random.whole(-3, 3), c = random.unit(), d = random.unit();
    switch (shape) {
        case SceneStyle::grid: return {a, b};
        case SceneStyle::pixel_walk: return {last.x + a, last.y + b};
        case SceneStyle::near_collinear: return {last.x + c - 0.3, 0.7 * (last.x + c - 0.3) + 0.1};
        case SceneStyle::tiny: {
            // Around where products underflow, and among the subnormals.
            const double scale = c < 0.9 ? (f32 ? 0x1p-77 : 0x1p-540) : (f32 ? 0x1p-149 : 0x1p-1074);
            return {(a + 3 * d) * scale, b * scale};
        }
        case SceneStyle::huge: {
            const double scale = c < 0.5 ? (f32 ? 1.134e38 : 5.99e307) : (f32 ? 1e19 : 1e154);
            return {a * scale, b * scale};
        }
        case SceneStyle::far_away: return {(last.x == 0 ? 2e7 : last.x) + a * c, last.y + b * d};
        default: return c < 0.05 ? Point{a * 300, b * 300} : Point{last.x + a * c, last.y + b * d};
    }
}

// Paths of many lengths, some of them rings. `added` is called after each point.
template <class Added>
void draw(Scene& scene, SceneStyle shape, Precision precision, SegmentIndex segments, std::uint64_t seed, Added added) {
    Random random(seed);
    Point last;
    while (scene.segment_count() < segments) {
        scene.start_path();
        const std::uint64_t length = 2 + random.below(random.below(3) == 0 ? 3 : segments);
        const Point first = next_point(shape, precision, last, random);
        double time = 0;
        for (std::uint64_t i = 0; i < length && scene.segment_count() < segments; ++i) {
            const bool closes = random.below(i + 1 == length ? 2 : 20) == 0;
            last = i == 0 || closes ? first : next_point(shape, precision, last, random);
            scene.add_point(last, time += random.whole(0, 20));
            added();
        }
    }
}

inline std::shared_ptr<Scene> random_scene(SceneStyle shape, Precision precision, SegmentIndex segments,
                                           std::uint64_t seed) {
    auto scene = std::make_shared<Scene>();
    draw(*scene, shape, precision, segments, seed, [] {});
    return scene;
}

// Every row of the table of methods, so that a new one escapes no test.
inline std::vector<Method> all_methods() {
    return {segment_methods.begin(), segment_methods.end()};
}

// Calls `use(shape, settings, seed)` for every shape, method, precision and mode. The other settings go by the seed.
template <class Use>
void for_each_setting(Use use) {
    for (const SceneStyle shape : shapes) {
        std::uint64_t seed = 20 * static_cast<std::uint64_t>(shape);  // so that a new method moves no other's seeds
        for (const Method method : all_methods()) {
            for (const Precision precision : {Precision::f64, Precision::f32}) {
                for (const Mode mode : {Mode::trail, Mode::pairs}) {
                    Random random(++seed);
                    Settings settings{method, precision, mode, static_cast<Touch>(seed % 3)};
                    if (random.below(3) == 0) settings.nudge = 2.5;
                    settings.lifetime_ms = random.below(2) == 0 ? 150 : infinity;
                    settings.min_area = std::array{0.0, 0.0, 3.0, infinity}[random.below(4)];
                    use(shape, settings, seed);
                }
            }
        }
    }
}

}  // namespace segstep::test
