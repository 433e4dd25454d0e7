// All that the window shows, with no window in it. Panels read this; the files beside this one change it.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "ui/shell/display.hpp"
#include "ui/shell/preferences.hpp"
#include "ui/shell/tools/pointer_state.hpp"
#include "ui/workspace/workspace.hpp"

namespace segstep::ui {

struct Clipboard {
    std::function<std::string()> get;
    std::function<void(const std::string&)> set;
};

// What becomes of a file that is written. A page cannot see whether a download arrives, and a frame may forbid it.
enum class Written : std::uint8_t { to_disk, as_download, as_download_from_frame };

// What the program around the debugger provides.
struct Host {
    Clipboard clipboard;
    std::function<void(const FileDialog&)> choose_file;  // if empty, the window's own browser does
    std::optional<std::filesystem::path> autosave_folder;
    Written written = Written::to_disk;
    Action open_shared;       // in a shared page, shows its finding
    bool has_touch = false;   // so that controls have to be the size of a finger
    bool has_editor = false;  // for source. It lies over the place that Screen gives, and alone changes that source.
    double now_ms = 0;
    bool quitting = false;
};

// A workspace that another stands in front of.
struct SetAside {
    std::unique_ptr<Workspace> workspace;
    Tool tool = Tool::inspect;
    std::optional<std::string> page;
};

struct Playback {
    bool playing = false;
    double steps_owed = 0;  // or lines
};

// Files that may change under us.
struct Watch {
    std::optional<std::filesystem::path> awaited;  // an empty file that may become a log, or a log that is begun afresh
    std::function<void(Settings&)> adjust;         // for it
    std::optional<std::filesystem::file_time_type> tried;  // when it was last written, if it would not open then
    std::map<std::string, std::filesystem::file_time_type> sources;  // of code, and when each was last read
};
inline constexpr double log_poll_ms = 100, source_poll_ms = 100;

struct Jobs {
    Job loading, searching, exporting;
    std::map<std::string, Job> of_features;  // one with no label shows no progress
};

struct Debugger {
    Host host;
    Preferences preferences;
    std::unique_ptr<Workspace> workspace;  // never null once something has been opened
    std::optional<SetAside> set_aside;
    Display display;
    PointerState pointer;
    Playback playback;
    Watch watch;
    bool follow = false;  // the pointer, or the end of a growing log
    FeatureStates states;
    Jobs jobs;  // last, so that their threads end first
};

// The open workspace, or while another stands in front of it, the one that was set aside.
inline Workspace& main_workspace(const Debugger& debugger) {
    return debugger.set_aside ? *debugger.set_aside->workspace : *debugger.workspace;
}

// Runs an action. If it fails, the reason becomes the notice and the open scene stays, and this returns false.
bool attempt(Debugger& debugger, const Action& action);

// Moves the clock: plays, expires, follows a log and takes in background work. Returns whether anything changed.
bool tick(Debugger& debugger, double now_ms);

// How soon tick() is needed again if nothing else happens. Infinite when idle.
double ms_until_tick(const Debugger& debugger);

// Returns once no background work is left.
void settle(Debugger& debugger);

std::optional<Activity> activity(const Debugger& debugger);
void cancel_activity(Debugger& debugger);

void choose_file(Debugger& debugger, FileDialog dialog);
void tell(Debugger& debugger, std::string passing_remark);
void complain(Debugger& debugger, std::string error);  // it stays until it is dismissed, or the trace changes
std::string window_title(const Debugger& debugger);

}  // namespace segstep::ui
