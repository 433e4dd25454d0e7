// What is remembered from one start to the next.
#pragma once

#include <algorithm>
#include <filesystem>
#include <vector>

#include "ui/canvas/layers.hpp"

namespace segstep::ui {

struct Limits {
    float least;
    float most;

    [[nodiscard]] float clamp(double value) const { return static_cast<float>(std::clamp<double>(value, least, most)); }
};

inline constexpr Limits text_scale_limits{0.7F, 2.5F};
inline constexpr Limits point_spacing_limits{1, 50};
inline constexpr Limits speed_limits{0.1F, 10};
inline constexpr Limits lines_a_second_limits{0.2F, 10};
inline constexpr Limits steps_a_second_limits{1, 1e6F};

struct Preferences {
    bool light_theme = false;
    float text_scale = 1;
    float window_width = 1280;
    float window_height = 720;
    float inspector_width = 410;  // the panes' sizes are at the ordinary text size
    float tables_height = 210;

    bool keep_pair_in_view = true;
    Layers layers;
    bool snap_to_grid = false;
    float point_spacing = 4;  // pixels; closer points are not recorded

    bool timeline_in_seconds = false;
    bool recorded_pace = true;
    float speed = 1;
    float steps_a_second = 20;
    float search_steps_a_second = 1;  // a search has much to see in each
    bool by_lines = false;
    float lines_a_second = 1;
    bool pause_on_hit = false;
    bool pause_at_wrong = true;  // while playing, or following a log

    std::vector<std::filesystem::path> recent_files;  // newest first

    void remember(const std::filesystem::path& file);
    bool operator==(const Preferences&) const = default;
};

// A missing file, an unknown name or a bad value leaves the default: no preference is worth refusing to start for.
Preferences read_preferences(const std::filesystem::path& file);
void write_preferences(const std::filesystem::path& file, const Preferences& preferences);

}  // namespace segstep::ui
