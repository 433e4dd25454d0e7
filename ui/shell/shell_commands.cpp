// The commands that every job has.
#include <fmt/format.h>

#include "core/text/numbers.hpp"
#include "ui/shell/commands.hpp"
#include "ui/shell/files/opening.hpp"
#include "ui/shell/files/saving.hpp"
#include "ui/shell/navigation.hpp"
#include "ui/shell/playback.hpp"
#include "ui/shell/tools/drawing.hpp"
#include "ui/shell/tools/editing.hpp"
#include "ui/workspace/framing.hpp"

namespace segstep::ui {
namespace {

using D = Debugger;

bool has_lines(const D& d) {
    return d.workspace->trace().predicate().askable() != nullptr;
}
bool is_in_run(const D& d) {
    return d.workspace->playhead().line().has_value();
}
bool has_steps(const D& d) {
    return d.workspace->origin() != Origin::pair;
}
bool has_paths(const D& d) {
    return d.workspace->trace().subject().has_paths();
}
bool has_selection(const D& d) {
    return d.workspace->selected && can_edit(d) && !d.pointer.drag.move;
}

Action on_workspace(void (*function)(Workspace&)) {
    return [=](D& d) { function(*d.workspace); };
}

Command preference(Group group, std::string label, std::string_view key, std::string_view help,
                   bool Preferences::* member) {
    const auto flip = [=](D& d) { d.preferences.*member = !(d.preferences.*member); };
    return {group, std::move(label), key, help, flip, {}, [=](const D& d) { return d.preferences.*member; }};
}

Command layer(std::string label, std::string_view help, bool Layers::* member) {
    const auto flip = [=](D& d) { d.preferences.layers.*member = !(d.preferences.layers.*member); };
    return {
        Group::layers, std::move(label), "", help, flip, {}, [=](const D& d) { return d.preferences.layers.*member; }};
}

Command tool(std::string label, std::string_view key, std::string_view help, Tool chosen) {
    const auto choose = [=](D& d) {
        if (chosen != Tool::draw) stand_still(d);
        d.display.tool = chosen;
        d.pointer.next_drag = {};
        if (d.workspace->follower) d.follow = false;
    };
    return {
        Group::tools, std::move(label), key, help, choose, {}, [=](const D& d) { return d.display.tool == chosen; }};
}

Command move(std::string label, std::string_view key, std::string_view help, void (*go)(D&, Direction),
             Direction direction) {
    const auto has_room = [=](const D& d) { return is_in_run(d) || !ahead(*d.workspace, direction).empty(); };
    return {Group::steps, std::move(label), key, help, with(go, direction), {}, {}, has_room};
}

Command seeker(std::string label, std::string_view key, std::string_view help, Sought sought, Direction direction) {
    const auto may_find = [=](const D& d) { return may_lie_ahead(*d.workspace, sought, direction); };
    return {Group::finds, std::move(label), key, help, with(seek, sought, direction), has_steps, {}, may_find};
}

// A clicker sends Page Down or Right. Among many steps, Right still skips the rest of one.
Command clicker(std::string label, Direction direction, bool is_arrow) {
    const bool onward = direction == Direction::forward;
    return {Group::lines,
            std::move(label),
            is_arrow ? (onward ? "Right" : "Left") : (onward ? "Page Down" : "Page Up"),
            "As a clicker does",
            with(present_next, direction),
            [=](const D& d) { return d.display.presenting && !(is_arrow && has_steps(d)); }};
}

void toggle_presenting(D& d) {
    d.display.presenting = !d.display.presenting;
    d.display.notice.reset();
}

void toggle_following_pointer(D& d) {
    const bool on = !d.follow;
    stand_still(d);
    if (on) d.display.tool = Tool::draw;
    d.follow = on;
}

void travel(D& d, void (Workspace::*way)()) {
    if (!(way == &Workspace::undo ? d.workspace->history().can_undo() : d.workspace->history().can_redo())) return;
    stand_still(d);
    d.pointer.drag = {};
    (*d.workspace.*way)();
}

void resize_text(D& d, float by) {
    d.preferences.text_scale =
        by == 0 ? 1 : text_scale_limits.clamp(std::round(d.preferences.text_scale * 10 + by) / 10);
}

void zoom(D& d, Wide factor) {
    View& view = d.workspace->view;
    view.zoom(d.pointer.position.value_or(view.size() * 0.5F), factor);
}

void copy_as_test(D& d) {
    const Predicate& predicate = d.workspace->trace().predicate();
    d.host.clipboard.set(as_test(*d.workspace->shown_step(), predicate));
    tell(d, !predicate.answers_at_once() ? "Copied a test that calls your function on this pair."
                                         : "Copied a doctest case with this pair and its right answer.");
}

void ask_for_step(D& debugger) {
    const StepIndex size = debugger.workspace->trace().size();
    const auto go = [size](D& d, double number) {
        if (!(number >= 1 && number <= static_cast<double>(size) && number == std::floor(number)))
            throw Error(size > 0 ? fmt::format("Steps go from 1 to {}.", grouped(size)) : "There are no steps yet.");
        go_to(d, at_step(d.workspace->trace(), static_cast<StepIndex>(number) - 1));
    };
    open_dialog(debugger, NumberDialog{"Go to step", "1 to " + grouped(size), go});
}

}  // namespace

// clang-format off
std::vector<Command> shell_commands() {
    using enum Direction;
    using G = Group;
    return {
        {G::opening, "New recording", either("Ctrl+N", "Alt+N"), "Start an empty trail to draw in", with(after_saving, start_recording)},
        {G::opening, "Open...", "Ctrl+O", "Open a trail, a log or a map", with(choose_file, FileDialog{"Open", std::nullopt, open_after_saving})},
        {G::opening, "Read again as...", "", "Choose the columns, the unit of time, or what the points make",
         [](D& d) { open_dialog(d, ReadingDialog{d.workspace->rereading}); }, {}, {}, [](const D& d) { return d.workspace->rereading.again != nullptr; }},
        {G::saving, "Save", "Ctrl+S", "Save the points, settings, step and bookmarks, or an edited map", with(save, Action()), can_save},
        {G::saving, "Save as...", "Ctrl+Shift+S", "As a .segstep file, or a map in its own format: the name decides", with(save_as, Action()), can_save},
        {G::exports, "Edited file...", "Ctrl+E", "The map that was opened, with only the edits changed",
         with(export_edited, Action()), {}, {}, [](const D& d) { return d.workspace->document().source != nullptr; }},
        {G::exports, "Steps as CSV...", "", "The rows of the Steps table", with(export_trace, Format::csv)},
        {G::exports, "Steps as JSON...", "", "The rows of the Steps table", with(export_trace, Format::json)},
        {G::exports, "Loops as GeoJSON...", "", "Each loop's polygon", with(export_loops, Format::geojson), has_paths},
        {G::exports, "Loops as WKT...", "", "Each loop's polygon", with(export_loops, Format::wkt), has_paths},
        {G::exports, "Crossings as GeoJSON...", "", "Each crossing's point", with(export_contacts, Format::geojson, ContactRows::contacts), has_paths},
        {G::exports, "Crossings as WKT...", "", "Each crossing's point", with(export_contacts, Format::wkt, ContactRows::contacts), has_paths},
        {G::leaving, "Quit", either("Ctrl+Q", ""), "Close the window", quit, [](const D&) { return !in_browser; }},

        {G::history, "Undo", "Ctrl+Z", "Take back an edit or a stroke", with(travel, &Workspace::undo), {}, {},
         [](const D& d) { return d.workspace->history().can_undo(); }},
        {G::history, "Redo", "Ctrl+Y", "Make it again", with(travel, &Workspace::redo), {}, {}, [](const D& d) { return d.workspace->history().can_redo(); }},
        offered_on(Target::pair, {G::clipboard, "Copy as test", "Ctrl+C", "Copy this pair as a test, with its right answer", copy_as_test, has_pair}),
        offered_on(Target::canvas, {G::clipboard, "Paste", "Ctrl+V", "Geometry, points in code, or an error that names a point", paste}),
        tool("Draw", "D", "Hold the left button to draw a trail", Tool::draw),
        tool("Select", "I", "Click a segment or a crossing; drag to pan", Tool::inspect),
        tool("Move points", "E", "Drag, insert and delete vertices", Tool::edit),
        {G::tools, "Draw with no button held", "L", "The trail follows the pointer", toggle_following_pointer, {}, [](const D& d) { return d.follow; }},
        offered_on(Target::vertex, {G::vertices, "Insert a vertex", "Insert", "Halfway from the selected vertex to the next", on_workspace(insert_after_selected), has_selection}),
        offered_on(Target::vertex, {G::vertices, "Delete the vertex", "Delete", "The selected one", on_workspace(delete_selected), has_selection}),
        offered_on(Target::vertex, {G::vertices, "Delete its whole path", "Shift+Delete", "The ring or line of the selected vertex. An outer ring takes its holes along",
         [](D& d) { delete_path(*d.workspace, d.workspace->selected->path); }, has_selection}),
        preference(G::vertices, "Snap to the grid", "G", "Dragged vertices land on the grid", &Preferences::snap_to_grid),
        {G::settings, "Settings...", either("Ctrl+,", "Alt+,"), "What is compared, by which method, and how fast it plays", with(open_dialog, SettingsDialog{})},

        offered_on(Target::canvas, {G::framing, "Fit all", "F", "Show the whole scene", on_workspace(fit_all)}),
        offered_on(Target::pair, {G::framing, "Zoom to the pair", "Z", "Fill the canvas with the two", on_workspace(zoom_to_pair)}),
        offered_on(Target::pair, {G::framing, "Magnify the point", "M", "Zoom in on the computed and the true point", on_workspace(magnify), has_pair}),
        {G::framing, "Zoom in", "+", "At the pointer, as the wheel does", with(zoom, 2)},
        {G::framing, "Zoom out", "-", "At the pointer, as the wheel does", with(zoom, 0.5L)},
        preference(G::framing, "Keep the pair in view", "K", "Move the view as you step", &Preferences::keep_pair_in_view),
        {G::framing, "y points up", "Y", "Flip the canvas", [](D& d) { d.workspace->view.set_y_up(!d.workspace->view.y_up()); },
         {}, [](const D& d) { return d.workspace->view.y_up(); }},
        layer("Extensions", "The whole line through each of the two segments", &Layers::extensions),
        layer("Bands", "The range of each test that fails", &Layers::bands),
        layer("Vertices", "A dot at each point of the paths", &Layers::vertices),
        layer("The path still to come", "Segments after the newest one", &Layers::future),
        layer("Markers", "True crossings and wrong answers", &Layers::markers),
        {G::looks, "Details", "", "Statistics, and what rounding did to each value", [](D& d) { d.display.shows_details = !d.display.shows_details; },
         {}, [](const D& d) { return d.display.shows_details; }},
        {G::looks, "Present", either("F5", "Alt+P"), "Full screen, for a class", toggle_presenting, {}, [](const D& d) { return d.display.presenting; }},
        preference(G::looks, "Light theme", "T", "For bright rooms and print", &Preferences::light_theme),
        {G::text_size, "Larger text", "Ctrl++", "Everything grows with it", with(resize_text, 1.0F)},
        {G::text_size, "Smaller text", "Ctrl+-", "Everything shrinks with it", with(resize_text, -1.0F)},
        {G::text_size, "Ordinary text", "Ctrl+0", "Back to the first size", with(resize_text, 0.0F)},

        {G::playing, "Play", "Space", "Play or pause", toggle_play, {}, [](const D& d) { return d.playback.playing; },
         [](const D& d) { return d.workspace->trace().size() > 1 || (has_pair(d) && has_lines(d)); }},
        preference(G::playing, "Pause on each hit", "H", "While playing", &Preferences::pause_on_hit),
        preference(G::playing, "Pause at a wrong answer", "", "While playing, or following a log", &Preferences::pause_at_wrong),
        offered_on(Target::pair, {G::lines, "Next line", "Down", "Run the test a line at a time", with(step_line, forward), {}, {}, has_lines}),
        {G::lines, "Previous line", "Up", "One line back", with(step_line, backward), {}, {}, has_lines},
        {G::lines, "Show all lines", "Escape", "And the answer", leave_run, is_in_run},
        move("Next step", "Right", "One comparison on", step_once, forward),
        move("Previous step", "Left", "One comparison back", step_once, backward),
        move("Next segment", "Page Down", "The next segment's first comparison", step_head, forward),
        move("Previous segment", "Page Up", "The previous segment's first comparison", step_head, backward),
        move("First step", "Home", "The first comparison", go_to_end, backward),
        move("Last step", "End", "The last comparison", go_to_end, forward),
        {G::steps, "Go to step...", "Ctrl+G", "By its number", ask_for_step, has_steps},
        clicker("Next", forward, false), clicker("Back", backward, false), clicker("Next, by arrow", forward, true), clicker("Back, by arrow", backward, true),
        seeker("Next hit", "N", "Where the test next says hit", Sought::hit, forward),
        seeker("Previous hit", "Shift+N", "Where it last said hit", Sought::hit, backward),
        seeker("Next wrong answer", "W", "Where exact arithmetic next disagrees with the test", Sought::wrong_verdict, forward),
        seeker("Previous wrong answer", "Shift+W", "Where it last disagreed", Sought::wrong_verdict, backward),
        offered_on(Target::pair, {G::marks, "Bookmark", "B", "Set or clear one at this step", [](D& d) { d.workspace->toggle_bookmark(*d.workspace->cursor().step); },
         [](const D& d) { return d.workspace->cursor().step.has_value(); }}),

        {G::help, "Keys and help", "F1", "All the keys, and what the pointer does", with(open_dialog, HelpDialog{})},
    };
}
// clang-format on

}  // namespace segstep::ui
