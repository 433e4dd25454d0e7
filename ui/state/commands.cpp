#include "ui/state/commands.hpp"

#include <algorithm>

#include "ui/state/drawing.hpp"
#include "ui/state/editing.hpp"
#include "ui/state/framing.hpp"
#include "ui/state/navigation.hpp"
#include "ui/state/opening.hpp"
#include "ui/state/playback.hpp"
#include "ui/state/playground.hpp"
#include "ui/state/saving.hpp"

namespace segstep::ui {
namespace {

using enum Direction;
using D = Debugger;

bool has_pair(const D& d) {
    return d.workspace->shown_step() != nullptr;
}
bool has_scene(const D& d) {
    return d.workspace->trace().scene() != nullptr;
}
bool has_selection(const D& d) {
    return d.tool == Tool::edit && d.workspace->selected && can_edit(d) && d.gesture.kind == Gesture::Kind::none;
}

template <class Function, class... Arguments>
Action with(Function function, Arguments... arguments) {
    return [function, ... arguments = std::move(arguments)](D& d) { function(d, arguments...); };
}

Action on_workspace(void (*function)(Workspace&)) {
    return [=](D& d) { function(*d.workspace); };
}

Action open(Dialog dialog) {
    return [dialog = std::move(dialog)](D& d) {
        end_stroke(d);
        d.dialog = dialog;
    };
}

Command preference(std::string_view menu, std::string_view label, std::string_view key, std::string_view help,
                   bool Preferences::* member) {
    return {menu,
            label,
            key,
            help,
            [=](D& d) { d.preferences.*member = !(d.preferences.*member); },
            {},
            [=](const D& d) { return d.preferences.*member; }};
}

Command tool(std::string_view label, std::string_view key, std::string_view help, Tool chosen) {
    const auto choose = [=](D& d) {
        if (chosen != Tool::draw) stand_still(d);
        d.tool = chosen;
        d.marking_region = false;
        if (d.workspace->follower) d.follow = false;
        if (chosen == Tool::edit && has_scene(d)) {
            tell(d, "Drag a vertex, or click it and type. Double-click a segment to add one; Delete removes one.");
        }
    };
    return {"Edit", label, key, help, choose, {}, [=](const D& d) { return d.tool == chosen; }};
}

void toggle_follow(D& d) {
    const bool on = !d.follow;
    stand_still(d);
    if (d.workspace->follower) {
        if (on) go_to(d, at_step(d.workspace->trace(), d.workspace->trace().size()));
        d.tool = Tool::inspect;
    } else if (on) {
        d.tool = Tool::draw;
    }
    d.follow = on;
}

void travel(D& d, void (Workspace::*way)()) {
    stand_still(d);
    d.gesture = {};
    (*d.workspace.*way)();
}

void resize_text(D& d, float by) {
    d.preferences.text_scale =
        by == 0 ? 1 : text_scale_limits.clamp(std::round(d.preferences.text_scale * 10 + by) / 10);
}

void zoom(D& d, Wide factor) {
    View& view = d.workspace->view;
    view.zoom(d.pointer.value_or(view.size() * 0.5F), factor);
}

void mark_region(D& d) {
    stand_still(d);
    d.marking_region = true;
    tell(d, "Drag a rectangle on the canvas.");
}

void copy_as_test(D& d) {
    d.clipboard.set(as_doctest(*d.workspace->shown_step()));
    tell(d, "Copied a doctest case with this pair and its right answer.");
}

void ask_to_open(D& d) {
    open(FileDialog{"Open", std::nullopt, open_after_saving})(d);
}

Command group(Command first) {
    first.starts_group = true;
    return first;
}

// clang-format off
std::vector<Command> make_commands() {
    return {
        {"File", "New recording", "Ctrl+N", "Start an empty trail to draw in", with(after_saving, start_recording)},
        {"File", "Open...", "Ctrl+O", "Open a trail, a log, GeoJSON, WKT or GPX", ask_to_open},
        group({"File", "Save", "Ctrl+S", "Save the points, settings, step and bookmarks, or an edited map", with(save, Action()), can_save}),
        {"File", "Save as...", "Ctrl+Shift+S", "Save as a .segstep file", with(save_as, Action()), can_save},
        {"File/Export", "Edited file...", "Ctrl+E", "The GeoJSON or WKT that was opened, with only the edits changed",
         with(export_edited, Action())},
        group({"File/Export", "Trace as CSV...", "", "The rows of the trace table", with(export_trace, Format::csv)}),
        {"File/Export", "Trace as JSON...", "", "The rows of the trace table", with(export_trace, Format::json)},
        {"File/Export", "Loops as GeoJSON...", "", "Each loop's polygon", with(export_loops, Format::geojson), has_scene},
        {"File/Export", "Loops as WKT...", "", "Each loop's polygon", with(export_loops, Format::wkt), has_scene},
        {"File/Export", "Crossings as GeoJSON...", "", "Each crossing's point",
         with(export_crossings, Format::geojson), has_scene},
        {"File/Export", "Crossings as WKT...", "", "Each crossing's point", with(export_crossings, Format::wkt), has_scene},
        group({"File/Export", "Canvas as SVG...", "", "What the canvas shows", with(export_canvas, ".svg")}),
        {"File/Export", "Canvas as PNG...", "", "What the canvas shows", with(export_canvas, ".png")},
        group({"File", "Quit", "Ctrl+Q", "Close the window", quit}),

        {"Edit", "Undo", "Ctrl+Z", "Take back an edit or a stroke", with(travel, &Workspace::undo),
         [](const D& d) { return d.workspace->can_undo(); }},
        {"Edit", "Redo", "Ctrl+Y", "Make it again", with(travel, &Workspace::redo),
         [](const D& d) { return d.workspace->can_redo(); }},
        group({"Edit", "Copy as test", "Ctrl+C", "Copy this pair as a test, with its right answer", copy_as_test, has_pair}),
        {"Edit", "Paste", "Ctrl+V", "Geometry, eight numbers, or an error that names a point", paste},
        group(tool("Inspect", "I", "Click a segment or a crossing; drag to pan", Tool::inspect)),
        tool("Draw", "D", "Hold the left button to draw a trail", Tool::draw),
        tool("Edit", "E", "Drag, insert and delete vertices", Tool::edit),
        {"Edit", "Follow", "L", "Draw with no button held, or stay at the end of a growing log", toggle_follow, {},
         [](const D& d) { return d.follow; }},
        {"Edit", "Playground", "P", "Take this pair aside to type or drag its ends, or return", toggle_playground,
         [](const D& d) { return d.set_aside || d.workspace->origin() != Origin::playground; },
         [](const D& d) { return d.workspace->origin() == Origin::playground; }},
        group({"Edit", "Insert a vertex", "Insert", "Halfway from the selected vertex to the next",
               on_workspace(insert_after_selected), has_selection}),
        {"Edit", "Delete the vertex", "Delete", "The selected one", on_workspace(delete_selected), has_selection},
        preference("Edit", "Snap to the grid", "G", "Dragged vertices land on the grid", &Preferences::snap_to_grid),
        group({"Edit", "Settings...", "Ctrl+,", "Touches, the nudge, the least area of a loop", open(SettingsDialog{})}),

        {"View", "Fit all", "F", "Show the whole scene", on_workspace(fit_all)},
        {"View", "Zoom to the pair", "Z", "Fill the canvas with the two segments", on_workspace(zoom_to_pair)},
        {"View", "Magnify the point", "M", "Zoom in on the computed and the true point", on_workspace(magnify), has_pair},
        {"View", "Zoom in", "+", "At the pointer, as the wheel does", with(zoom, 2)},
        {"View", "Zoom out", "-", "At the pointer, as the wheel does", with(zoom, 0.5L)},
        preference("View", "Keep the pair in view", "K", "Move the view when the cursor moves",
                   &Preferences::keep_pair_in_view),
        {"View", "y points up", "Y", "Flip the canvas", [](D& d) { d.workspace->view.set_y_up(!d.workspace->view.y_up()); },
         {}, [](const D& d) { return d.workspace->view.y_up(); }},
        group(preference("View", "Light theme", "T", "For bright rooms and print", &Preferences::light_theme)),
        {"View", "Larger text", "Ctrl++", "Everything grows with it", with(resize_text, 1.0F)},
        {"View", "Smaller text", "Ctrl+-", "Everything shrinks with it", with(resize_text, -1.0F)},
        {"View", "Ordinary text", "Ctrl+0", "Back to the first size", with(resize_text, 0.0F)},

        {"Go", "Play", "Space", "Play or pause", toggle_play, {}, [](const D& d) { return d.playing; }},
        preference("Go", "Pause on each hit", "H", "While playing", &Preferences::pause_on_hit),
        preference("Go", "Pause at a wrong verdict", "", "While following a log", &Preferences::pause_at_wrong),
        group({"Go", "Next step", "Right", "One comparison on", with(step_once, forward)}),
        {"Go", "Previous step", "Left", "One comparison back", with(step_once, backward)},
        {"Go", "Next head", "Page Down", "The next segment's first comparison", with(step_head, forward)},
        {"Go", "Previous head", "Page Up", "The previous segment's first comparison", with(step_head, backward)},
        {"Go", "First step", "Home", "The start of the trace", [](D& d) { go_to(d, at_step(d.workspace->trace(), 0)); }},
        {"Go", "Last step", "End", "The end of the trace",
         [](D& d) { go_to(d, at_step(d.workspace->trace(), d.workspace->trace().size())); }},
        {"Go", "Go to step...", "Ctrl+G", "By its number", open(GoToDialog{})},
        group({"Go", "Next hit", "N", "Where the method next says yes", with(seek, Sought::hit, forward)}),
        {"Go", "Previous hit", "Shift+N", "Where it last said yes", with(seek, Sought::hit, backward)},
        {"Go", "Next wrong verdict", "W", "Where exact arithmetic next disagrees", with(seek, Sought::wrong_verdict, forward)},
        {"Go", "Previous wrong verdict", "Shift+W", "Where it last disagreed", with(seek, Sought::wrong_verdict, backward)},
        group({"Go", "Continue", "C", "Forward to a breakpoint", with(continue_to_breakpoint, forward)}),
        {"Go", "Continue back", "Shift+C", "Backward to a breakpoint", with(continue_to_breakpoint, backward)},
        {"Go", "Break in a rectangle", "R", "Mark a place where hits and misses stop Continue", mark_region},
        {"Go", "Bookmark", "B", "Set or clear one at this step",
         [](D& d) { d.workspace->toggle_bookmark(*d.workspace->cursor().step); },
         [](const D& d) { return d.workspace->cursor().step.has_value(); }},

        {"Help", "Keys and help", "F1", "All the keys, and what the marks mean", open(HelpDialog{})},
    };
}
// clang-format on

// Other chords for the same commands. On most keyboards + shares its key with =.
constexpr std::pair<std::string_view, std::string_view> aliases[] = {
    {"Escape", "I"},  {"Ctrl+Shift+Z", "Ctrl+Y"}, {"Backspace", "Delete"},   {"=", "+"},
    {"Shift+=", "+"}, {"Ctrl+=", "Ctrl++"},       {"Ctrl+Shift+=", "Ctrl++"}};

}  // namespace

std::span<const Command> commands() {
    static const std::vector<Command> all = make_commands();
    return all;
}

const Command& command(std::string_view label) {
    const auto found = std::ranges::find(commands(), label, &Command::label);
    if (found == commands().end()) throw std::logic_error("no command " + std::string(label));
    return *found;
}

void perform(Debugger& debugger, const Command& command) {
    if (!command.is_enabled(debugger)) return;
    if (debugger.notice && debugger.notice->passing) debugger.notice.reset();
    attempt(debugger, command.run);
}

void press_key(Debugger& debugger, std::string_view chord) {
    if (chord == "Escape") debugger.notice.reset();
    for (const auto& [alias, meant] : aliases) {
        if (chord == alias) chord = meant;
    }
    const auto found = std::ranges::find(commands(), chord, &Command::key);
    if (found != commands().end()) perform(debugger, *found);
}

}  // namespace segstep::ui
