// A key, a menu item and a button are the same command, from one table that also fills the help page.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "ui/state/debugger.hpp"

namespace segstep::ui {

enum class Menu : std::uint8_t { file, exports, edit, view, layers, go, help };

// clang-format off
enum class Do : std::uint8_t {
    new_recording, open, open_function, compare, read_again, save, save_as, share, open_shared, quit,
    export_picture, export_edited, export_trace_csv, export_trace_json, export_untested, export_loops_geojson, export_loops_wkt,
    export_crossings_geojson, export_crossings_wkt,
    undo, redo, copy_as_test, paste, inspect, draw, edit, follow, playground, insert_vertex, delete_vertex, delete_path, snap, settings,
    fit, zoom_to_pair, magnify, zoom_in, zoom_out, keep_in_view, flip_y, verdict_map, present, theme,
    larger_text, smaller_text, ordinary_text,
    show_extensions, show_bands, show_vertices, show_future, show_markers, object_trail,
    play, seconds, play_by_lines, pause_on_hit, pause_at_wrong, next_line, previous_line, whole_steps, twin,
    next_step, previous_step, next_head, previous_head, first_step, last_step, go_to_step,
    next_frame, previous_frame, go_to_frame, next_difference, previous_difference,
    next_hit, previous_hit, next_wrong, previous_wrong, go_on, go_back, break_in_rectangle, bookmark,
    help
};
// clang-format on

struct Command {
    using Condition = std::function<bool(const Debugger&)>;

    Do id;
    Menu menu;
    std::string_view label;
    std::string_view key;  // such as "Ctrl+Shift+S"
    std::string_view help;
    Action run;
    Condition enabled;  // always, if empty
    Condition checked;  // for a switch
    Condition useful;   // if not, it looks disabled; but its key still stops play, or says why there is nowhere to go
    bool starts_group = false;
    bool only_if_enabled = false;  // otherwise its menu leaves it out

    [[nodiscard]] bool is_enabled(const Debugger& debugger) const { return !enabled || enabled(debugger); }
    [[nodiscard]] bool is_checked(const Debugger& debugger) const { return checked && checked(debugger); }
    [[nodiscard]] bool looks_enabled(const Debugger& debugger) const {
        return is_enabled(debugger) && (!useful || useful(debugger));
    }
};

std::span<const Command> commands();
const Command& command(Do id);

void perform(Debugger& debugger, const Command& command);  // if it is enabled
void press_key(Debugger& debugger, std::string_view chord);
bool is_bound(std::string_view chord);

}  // namespace segstep::ui
