// What a panel is given each frame. It reads the debugger, and issues commands that run once the frame is drawn.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "ui/panels/compat.hpp"
#include "ui/panels/screen.hpp"
#include "ui/picture/palette.hpp"
#include "ui/state/picture_export.hpp"

namespace segstep::ui {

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
    CodeRequest code;
    std::array<std::size_t, 3> columns{0, 1, 0};  // x, y, and time counted from "none"
};

// What the panels keep between frames, none of which is the debugger's business.
struct Memory {
    std::map<std::string, ListMemory> lists;
    std::map<ImGuiID, std::string> drafts;  // of text fields
    std::string breakpoint_text, breakpoint_problem;
    float settings_width = 0;
    std::map<std::string, float> heights;  // of the inspector's parts; they only grow, so that it stands still
    std::pair<StepIndex, std::size_t> line_in_view;
    DialogMemory dialog;
    PictureRequest picture;
    std::filesystem::path folder;
    std::optional<double> busy_since_ms;
    std::shared_ptr<const Bitmap> uploaded;
    std::uintptr_t texture = 0;
};

struct Frame {
    const Debugger& debugger;
    const Workspace& workspace;
    const Palette& palette;
    Gui& gui;
    Memory& memory;
    float unit = 1;
    bool pointer_rests = false;  // long enough for a tooltip
    bool escape = false;         // was pressed, with no text field to take it
    bool enter = false;          // was pressed
    std::vector<Shown>* transcript = nullptr;

    std::vector<Action> issued;
    std::vector<Rect> overlays;  // parts of the canvas that the pointer cannot reach
    bool typing = false;
    std::optional<std::size_t> on_line;  // of the run, under the pointer

    void issue(Action action) { issued.push_back(std::move(action)); }
};

// One file each.
void menu_bar(Frame& frame);
void toolbar(Frame& frame);
void canvas_panel(Frame& frame, const Picture& picture, const Upload& upload);
void canvas_overlays(Frame& frame, const Rect& canvas);
float notice_height(const Frame& frame, float width);  // 0 if there is none
void notice_bar(Frame& frame);
void inspector(Frame& frame);
void ends_panel(Frame& frame, const Step& step);
void vertex_panel(Frame& frame);
void run_panel(Frame& frame, const Step& step);
void source_panel(Frame& frame);
void log_panel(Frame& frame, const Step& step);
void pair_measures(Frame& frame, const Step& step);
void frame_bar(Frame& frame);
void playground_controls(Frame& frame, const Step& step);
void timeline(Frame& frame);
void tables(Frame& frame);
void trace_table(Frame& frame);
void loops_table(Frame& frame);
void searches_table(Frame& frame);
void search_panel(Frame& frame, const Step& step);
void crossings_table(Frame& frame);
void faults_table(Frame& frame);
void untested_table(Frame& frame);
void paths_table(Frame& frame);
void methods_table(Frame& frame);
void hunt_table(Frame& frame);
void breakpoints_panel(Frame& frame);
void dialogs(Frame& frame);
void dialog_body(Frame& frame, const FileDialog& dialog);
void dialog_body(Frame& frame, const ColumnsDialog& dialog);
void dialog_body(Frame& frame, const FunctionDialog& dialog);
void dialog_body(Frame& frame, const ReadingDialog& dialog);
void dialog_body(Frame& frame, const PictureDialog& dialog);
void dialog_body(Frame& frame, const HelpDialog& dialog);

void apply_theme(const Palette& palette, float unit);

}  // namespace segstep::ui
