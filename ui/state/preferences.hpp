// What is remembered from one start to the next.
#pragma once

#include <filesystem>
#include <vector>

namespace segstep::ui {

struct Preferences {
    bool light_theme = false;
    float text_scale = 1;
    float window_width = 1280;
    float window_height = 720;
    float inspector_width = 410;  // the panes' sizes are at the ordinary text size
    float tables_height = 192;

    bool keep_pair_in_view = true;
    bool snap_to_grid = false;
    float point_spacing = 4;  // pixels; closer points are not recorded

    bool recorded_pace = true;
    float speed = 1;
    float steps_a_second = 20;
    bool pause_on_hit = false;
    bool pause_at_wrong = true;  // when following a log

    std::vector<std::filesystem::path> recent_files;  // newest first

    void remember(const std::filesystem::path& file);
    bool operator==(const Preferences&) const = default;
};

// A missing file, an unknown name or a bad value leaves the default: no preference is worth refusing to start for.
Preferences read_preferences(const std::filesystem::path& file);
void write_preferences(const std::filesystem::path& file, const Preferences& preferences);

}  // namespace segstep::ui
