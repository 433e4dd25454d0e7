// All that the window shows, with no window in it. Panels read this; the files beside this one change it.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ui/state/preferences.hpp"
#include "ui/state/workspace.hpp"

namespace segstep::ui {

struct Debugger;
using Action = std::function<void(Debugger&)>;

enum class Tool : std::uint8_t { inspect, draw, edit };
enum class Tab : std::uint8_t { trace, loops, crossings, paths, methods, breakpoints };

struct Notice {
    std::string text;
    bool is_error = false;
    bool passing = false;  // the next command clears it
};

struct FileDialog {
    std::string title;
    std::optional<std::string> name_to_save;  // none when opening
    std::function<void(Debugger&, const std::filesystem::path&)> chosen;
};
struct UnsavedDialog {
    Action then;
};
struct ColumnsDialog {
    std::string message;
    AmbiguousColumns::Preview preview;
    std::function<void(Debugger&, const ReadOptions&)> chosen;
};
struct GoToDialog {};
struct SettingsDialog {};
struct HelpDialog {};
using Dialog =
    std::variant<std::monostate, FileDialog, UnsavedDialog, ColumnsDialog, GoToDialog, SettingsDialog, HelpDialog>;

struct Breakpoint {
    std::string text;
    std::optional<Box> region;  // if it was marked on the canvas
    bool enabled = true;
};

// A stroke of the Draw tool.
struct Stylus {
    std::optional<Px> last;  // set while a stroke is under way
    double last_ms = 0;
    bool recording = false;  // the stroke has its first segment
    bool expiring = false;   // the tail runs on in real time
    double origin_ms = 0;    // the clock's reading at the recording's time 0
    bool autosave_failed = false;
};

// What the pointer is doing on the canvas.
struct Gesture {
    enum class Kind : std::uint8_t { none, click, pan, vertex, end, region };
    Kind kind = Kind::none;
    Px from;
    bool moved = false;
    std::size_t end = 0;            // which of the playground's four
    std::shared_ptr<Scene> before;  // each move of a vertex starts from this scene
    std::optional<Px> target;       // the latest place to move it to, if that is still to be done
    bool free = false;              // Shift is held, so nothing snaps
};

struct Clipboard {
    std::function<std::string()> get;
    std::function<void(const std::string&)> set;
};

struct Debugger {
    Clipboard clipboard;
    std::optional<std::filesystem::path> autosave_folder;
    Preferences preferences;

    std::unique_ptr<Workspace> workspace;  // never null once something has been opened
    std::unique_ptr<Workspace> set_aside;  // what the playground returns to
    std::vector<Breakpoint> breakpoints;

    Tool tool = Tool::inspect;
    Tool tool_set_aside = Tool::inspect;
    Tab tab = Tab::trace;
    Dialog dialog;
    std::optional<Notice> notice;
    std::optional<std::filesystem::path> recoverable;  // an autosave on offer
    std::optional<std::filesystem::path> awaited;      // an empty file that may become a log
    bool quitting = false;

    double now_ms = 0;
    double polled_ms = 0;
    bool playing = false;
    double steps_owed = 0;
    bool follow = false;  // the pointer, or the end of a growing log
    Stylus stylus;

    std::optional<Px> pointer;  // on the canvas
    double clicked_ms = -infinity;
    Gesture gesture;
    bool marking_region = false;

    Job loading, searching, exporting;
};

// Runs an action. If it fails, the reason becomes the notice and the open scene stays.
void attempt(Debugger& debugger, const Action& action);

// Moves the clock: plays, expires, follows a log and takes in background work. Returns whether anything changed.
bool tick(Debugger& debugger, double now_ms);

// How soon tick() is needed again if nothing else happens. Infinite when idle.
double ms_until_tick(const Debugger& debugger);

// Returns once no background work is left.
void settle(Debugger& debugger);

std::optional<Activity> activity(const Debugger& debugger);
void cancel_activity(Debugger& debugger);

void tell(Debugger& debugger, std::string passing_remark);
std::string window_title(const Debugger& debugger);

}  // namespace segstep::ui
