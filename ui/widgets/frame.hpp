// What a panel is given each frame. It reads the open document, and issues actions that run once the frame is drawn.
// Whatever else it needs is handed to it where the layout is made.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "ui/picture/palette.hpp"
#include "ui/shell/commands.hpp"
#include "ui/widgets/compat.hpp"

namespace segstep::ui {

// A piece of text or a control, and where it stands.
struct Shown {
    std::string text;
    Rect rect;
    bool is_control = false;
};

struct ListMemory {
    double top = 0;  // the first row in view; a double counts rows exactly up to 9e15
    double in_view = 0;
    std::optional<std::uint64_t> followed;
    std::string filter;
    std::optional<std::size_t> sorted_by;  // a column
    bool descending = false;
    std::tuple<std::string, std::optional<std::size_t>, bool, const Trace*, std::uint64_t>
        filtered_for;  // what gave `passing`
    std::vector<std::uint64_t> passing;
    std::vector<std::string> headers;
    std::vector<float> widths;  // they only grow, so that columns stand still while stepping
};

// What the open dialog has been told so far.
struct DialogMemory {
    bool fresh = true;
    bool focus = true;  // its text field should take the keyboard
    std::string text, problem;
    std::vector<std::filesystem::directory_entry> entries;
    std::optional<std::filesystem::path> to_replace;
    ReadOptions reading;
    std::array<std::size_t, 3> columns{0, 1, 0};  // x, y, and time counted from "none"
};

// What the panels keep between frames, none of which is the debugger's business.
struct Memory {
    std::map<std::string, ListMemory> lists;
    std::map<ImGuiID, std::string> drafts;     // of text fields
    std::pair<double, double> timeline{0, 1};  // the part that is shown, as shares of the whole
    double timeline_cursor = 0;
    Target menu_target = Target::none;
    std::map<std::string, float> heights;  // of the inspector's parts; they only grow, so that it stands still
    std::pair<StepIndex, std::size_t> line_in_view;
    DialogMemory dialog;
    std::filesystem::path folder;
    std::optional<double> busy_since_ms;
    std::shared_ptr<const Bitmap> uploaded;
    std::uintptr_t texture = 0;
};

struct Frame {
    const Workspace& workspace;
    const Preferences& preferences;
    const Display& display;
    std::function<CommandLook(const Command&)> look_of;
    const Palette& palette;
    Gui& gui;
    Memory& memory;
    float unit = 1;
    float target = 0;            // the least height and width of a control
    bool pointer_rests = false;  // long enough for a tooltip
    bool escape = false;         // was pressed, with no text field to take it
    bool enter = false;          // was pressed
    std::vector<Shown>* transcript = nullptr;

    std::vector<Action> issued;
    std::vector<Rect> overlays;  // parts of the canvas that the pointer cannot reach
    std::optional<Rect> editor_place;
    bool typing = false;
    std::optional<float> gap;            // within side_by_side: before the next item, or negative for the first
    std::optional<std::size_t> on_line;  // of the run, under the pointer

    void issue(Action action) { issued.push_back(std::move(action)); }
};

using Panel = std::function<void(Frame&)>;

void apply_theme(const Palette& palette, float unit, float target);

}  // namespace segstep::ui
