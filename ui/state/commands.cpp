#include "ui/state/commands.hpp"

#include <algorithm>

#include "core/system/surroundings.hpp"
#include "ui/state/drawing.hpp"
#include "ui/state/editing.hpp"
#include "ui/state/frames.hpp"
#include "ui/state/framing.hpp"
#include "ui/state/navigation.hpp"
#include "ui/state/opening.hpp"
#include "ui/state/playback.hpp"
#include "ui/state/playground.hpp"
#include "ui/state/saving.hpp"
#include "ui/state/sharing.hpp"

namespace segstep::ui {
namespace {

using enum Direction;
using D = Debugger;

bool has_pair(const D& d) {
    return d.workspace->shown_step() != nullptr;
}
bool has_lines(const D& d) {
    return !d.workspace->playhead().run().lines.empty();
}
bool has_twin(const D& d) {
    const PairDetails* details = d.workspace->playhead().details();
    return details != nullptr && details->twin;
}
bool is_in_run(const D& d) {
    return d.workspace->playhead().line().has_value();
}
bool can_play(const D& d) {
    return d.workspace->trace().size() > 1 || has_lines(d);
}
bool has_breakpoint(const D& d) {
    return std::ranges::any_of(d.breakpoints, &Breakpoint::enabled);
}
bool has_paths(const D& d) {
    return d.workspace->trace().subject().has_paths();
}
bool has_other_version(const D& d) {
    return d.workspace->other_version.has_value();
}
bool has_untested(const D& d) {
    return !d.workspace->analysis().listed_untested().empty();
}
bool has_selection(const D& d) {
    return d.display.tool == Tool::edit && d.workspace->selected && can_edit(d) &&
           d.pointer.gesture.kind == Gesture::Kind::none;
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
        d.display.dialog = dialog;
    };
}

Command preference(Do id, Menu menu, std::string_view label, std::string_view key, std::string_view help,
                   bool Preferences::* member) {
    return {id,    menu,
            label, key,
            help,  [=](D& d) { d.preferences.*member = !(d.preferences.*member); },
            {},    [=](const D& d) { return d.preferences.*member; }};
}

Command tool(Do id, std::string_view label, std::string_view key, std::string_view help, Tool chosen) {
    const auto choose = [=](D& d) {
        if (chosen != Tool::draw) stand_still(d);
        d.display.tool = chosen;
        d.pointer.marking_region = false;
        if (d.workspace->follower) d.follow = false;
        if (chosen == Tool::edit && has_paths(d)) {
            tell(d, "Drag a vertex, or click it and type. Double-click a segment to add one; Delete removes one.");
        }
    };
    return {id, Menu::edit, label, key, help, choose, {}, [=](const D& d) { return d.display.tool == chosen; }};
}

Command layer(Do id, std::string_view label, std::string_view help, bool Layers::* member) {
    const auto flip = [=](D& d) { d.preferences.layers.*member = !(d.preferences.layers.*member); };
    return {id, Menu::layers, label, "", help, flip, {}, [=](const D& d) { return d.preferences.layers.*member; }};
}

Command move(Do id, std::string_view label, std::string_view key, std::string_view help, void (*go)(D&, Direction),
             Direction direction) {
    const auto has_room = [=](const D& d) { return is_in_run(d) || !ahead(*d.workspace, direction).empty(); };
    return {id, Menu::go, label, key, help, with(go, direction), {}, {}, has_room};
}

Command seeker(Do id, std::string_view label, std::string_view key, std::string_view help, Sought sought,
               Direction direction) {
    const auto may_find = [=](const D& d) { return may_lie_ahead(*d.workspace, sought, direction); };
    return {id, Menu::go, label, key, help, with(seek, sought, direction), {}, {}, may_find};
}

void toggle_presenting(D& d) {
    d.display.presenting = !d.display.presenting;
    d.display.notice.reset();
}

void toggle_follow(D& d) {
    const bool on = !d.follow;
    stand_still(d);
    if (d.workspace->follower) {
        if (on) go_to(d, at_step(d.workspace->trace(), d.workspace->trace().size()));
        d.display.tool = Tool::inspect;
    } else if (on) {
        if (d.workspace->origin() == Origin::file && d.workspace->trace().subject().can_be_followed())
            require_desktop("following a log");
        d.display.tool = Tool::draw;
    }
    d.follow = on;
}

void travel(D& d, void (Workspace::*way)()) {
    stand_still(d);
    d.pointer.gesture = {};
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

void mark_region(D& d) {
    stand_still(d);
    d.pointer.marking_region = true;
    tell(d, "Drag a rectangle on the canvas.");
}

std::string_view help_for_opening_a_function() {
    static const std::string help = "Run a " + language_names() + " function of yours as the method";
    return help;
}

void copy_as_test(D& d) {
    const Predicate& predicate = d.workspace->trace().predicate();
    d.host.clipboard.set(as_test(*d.workspace->shown_step(), predicate));
    tell(d, !predicate.answers_at_once() ? "Copied a test that calls your function on this pair."
                                         : "Copied a doctest case with this pair and its right answer.");
}

Action ask_for_file(const char* title, const FileAction& chosen) {
    return with(choose_file, FileDialog{title, std::nullopt, chosen});
}

void ask_for_function(D& d) {
    require_desktop(running_a_function);
    ask_for_file("Open a function, and run it", [](D& asked, const auto& file) { open_function(asked, {file}); })(d);
}

// A browser keeps some keys for itself.
constexpr std::string_view either(std::string_view on_desktop, std::string_view in_page) {
    return in_browser ? in_page : on_desktop;
}

Command group(Command first) {
    first.starts_group = true;
    return first;
}

Command where_it_applies(Command command) {
    command.only_if_enabled = true;
    return command;
}

// clang-format off
std::vector<Command> make_commands() {
    return {
        {Do::new_recording, Menu::file, "New recording", either("Ctrl+N", "Alt+N"), "Start an empty trail to draw in", with(after_saving, start_recording)},
        {Do::open, Menu::file, "Open...", "Ctrl+O", "Open a trail, a log or a map", ask_for_file("Open", open_after_saving)},
        {Do::open_function, Menu::file, "Open function...", "Ctrl+Shift+O", help_for_opening_a_function(),
         ask_for_function},
        {Do::compare, Menu::file, "Compare with...", "", "Hold a second log or function against this one",
         ask_for_file("Compare with a log, or run a function", open_other_version),
         [](const D& d) { return d.workspace->origin() == Origin::file || d.workspace->origin() == Origin::sample; }},
        {Do::read_again, Menu::file, "Read again as...", "", "Choose the columns, the unit of time, or what the points make", [](D& d) { open(ReadingDialog{d.workspace->rereading})(d); },
         [](const D& d) { return d.workspace->rereading.again != nullptr; }},
        group({Do::save, Menu::file, "Save", "Ctrl+S", "Save the points, settings, step and bookmarks, or an edited map", with(save, Action()), can_save}),
        {Do::save_as, Menu::file, "Save as...", "Ctrl+Shift+S", "As a .segstep file, or a map in its own format: the name decides", with(save_as, Action()), can_save},
        {Do::export_picture, Menu::exports, "Picture...", "", "The canvas as SVG or PNG, or several steps as a GIF", open(PictureDialog{})},
        {Do::export_edited, Menu::exports, "Edited file...", "Ctrl+E", "The map that was opened, with only the edits changed",
         with(export_edited, Action()), {}, {}, [](const D& d) { return d.workspace->document().source != nullptr; }},
        group({Do::export_trace_csv, Menu::exports, "Trace as CSV...", "", "The rows of the trace table", with(export_trace, Format::csv)}),
        {Do::export_trace_json, Menu::exports, "Trace as JSON...", "", "The rows of the trace table", with(export_trace, Format::json)},
        where_it_applies({Do::export_untested, Menu::exports, "Untested pairs as CSV...", "", "The rows of the Untested table",
                          with(export_untested, Format::csv), has_untested}),
        {Do::export_loops_geojson, Menu::exports, "Loops as GeoJSON...", "", "Each loop's polygon", with(export_loops, Format::geojson), has_paths},
        {Do::export_loops_wkt, Menu::exports, "Loops as WKT...", "", "Each loop's polygon", with(export_loops, Format::wkt), has_paths},
        {Do::export_crossings_geojson, Menu::exports, "Crossings as GeoJSON...", "", "Each crossing's point, or under Faults each fault's",
         with(export_crossings, Format::geojson), has_paths},
        {Do::export_crossings_wkt, Menu::exports, "Crossings as WKT...", "", "Each crossing's point, or under Faults each fault's", with(export_crossings, Format::wkt), has_paths},
        {Do::share, Menu::file, "Share...", "", "Write a page that opens at this step in any browser", share},
        where_it_applies({Do::open_shared, Menu::file, "Back to the shared finding", "", "Show what this page was sent with",
         [](D& d) { after_saving(d, d.host.open_shared); }, [](const D& d) { return d.host.open_shared != nullptr; }}),
        group(where_it_applies({Do::quit, Menu::file, "Quit", either("Ctrl+Q", ""), "Close the window", quit, [](const D&) { return !in_browser; }})),

        {Do::undo, Menu::edit, "Undo", "Ctrl+Z", "Take back an edit or a stroke", with(travel, &Workspace::undo),
         [](const D& d) { return d.workspace->history().can_undo(); }},
        {Do::redo, Menu::edit, "Redo", "Ctrl+Y", "Make it again", with(travel, &Workspace::redo),
         [](const D& d) { return d.workspace->history().can_redo(); }},
        group({Do::copy_as_test, Menu::edit, "Copy as test", "Ctrl+C", "Copy this pair as a test, with its right answer", copy_as_test, has_pair}),
        {Do::paste, Menu::edit, "Paste", "Ctrl+V", "Geometry, points in code, or an error that names a point", paste},
        group(tool(Do::inspect, "Inspect", "I", "Click a segment or a crossing; drag to pan", Tool::inspect)),
        tool(Do::draw, "Draw", "D", "Hold the left button to draw a trail", Tool::draw),
        tool(Do::edit, "Edit", "E", "Drag, insert and delete vertices", Tool::edit),
        {Do::follow, Menu::edit, "Follow", "L", "Draw with no button held, or stay at the end of a growing log", toggle_follow, {},
         [](const D& d) { return d.follow; }},
        {Do::playground, Menu::edit, "Playground", "P", "Take this pair aside to type or drag its ends, or return", toggle_playground,
         [](const D& d) { return d.set_aside || d.workspace->origin() != Origin::playground; },
         [](const D& d) { return d.workspace->origin() == Origin::playground; }},
        group({Do::insert_vertex, Menu::edit, "Insert a vertex", "Insert", "Halfway from the selected vertex to the next",
               on_workspace(insert_after_selected), has_selection}),
        {Do::delete_vertex, Menu::edit, "Delete the vertex", "Delete", "The selected one", on_workspace(delete_selected), has_selection},
        {Do::delete_path, Menu::edit, "Delete the ring", "Shift+Delete", "Or line, of the selected vertex. A shell takes its holes along",
         [](D& d) { delete_path(*d.workspace, d.workspace->selected->path); }, has_selection},
        preference(Do::snap, Menu::edit, "Snap to the grid", "G", "Dragged vertices land on the grid", &Preferences::snap_to_grid),
        group({Do::settings, Menu::edit, "Settings...", either("Ctrl+,", "Alt+,"), "Touches, the nudge, the least area of a loop", open(SettingsDialog{})}),

        {Do::fit, Menu::view, "Fit all", "F", "Show the whole scene", on_workspace(fit_all)},
        {Do::zoom_to_pair, Menu::view, "Zoom to the pair", "Z", "Fill the canvas with the two segments", on_workspace(zoom_to_pair)},
        {Do::magnify, Menu::view, "Magnify the point", "M", "Zoom in on the computed and the true point", on_workspace(magnify), has_pair},
        {Do::zoom_in, Menu::view, "Zoom in", "+", "At the pointer, as the wheel does", with(zoom, 2)},
        {Do::zoom_out, Menu::view, "Zoom out", "-", "At the pointer, as the wheel does", with(zoom, 0.5L)},
        preference(Do::keep_in_view, Menu::view, "Keep the pair in view", "K", "Move the view when the cursor moves",
                   &Preferences::keep_pair_in_view),
        {Do::flip_y, Menu::view, "y points up", "Y", "Flip the canvas", [](D& d) { d.workspace->view.set_y_up(!d.workspace->view.y_up()); },
         {}, [](const D& d) { return d.workspace->view.y_up(); }},
        group({Do::verdict_map, Menu::view, "Verdict map", "V", "Colour the plane by the verdict with one end there; again for the next end",
               map_next_end, has_pair, [](const D& d) { return d.workspace->mapper.end().has_value(); }}),
        layer(Do::show_extensions, "Extensions", "The whole line through each of the two segments", &Layers::extensions),
        layer(Do::show_bands, "Bands", "The range of each test that fails", &Layers::bands),
        layer(Do::show_vertices, "Vertices", "A dot at each point of the paths", &Layers::vertices),
        layer(Do::show_future, "The path still to come", "Segments after the head", &Layers::future),
        layer(Do::show_markers, "Markers", "True crossings and wrong verdicts", &Layers::markers),
        where_it_applies({Do::object_trail, Menu::view, "Trail of this object", "O", "Where a named path of this pair is in every frame",
                          follow_next_object, has_frames, [](const D& d) { return !d.workspace->look.followed.empty(); }}),
        group({Do::present, Menu::view, "Present", either("F5", "Alt+P"), "Only the canvas and the run, large", toggle_presenting, {},
               [](const D& d) { return d.display.presenting; }}),
        preference(Do::theme, Menu::view, "Light theme", "T", "For bright rooms and print", &Preferences::light_theme),
        {Do::larger_text, Menu::view, "Larger text", "Ctrl++", "Everything grows with it", with(resize_text, 1.0F)},
        {Do::smaller_text, Menu::view, "Smaller text", "Ctrl+-", "Everything shrinks with it", with(resize_text, -1.0F)},
        {Do::ordinary_text, Menu::view, "Ordinary text", "Ctrl+0", "Back to the first size", with(resize_text, 0.0F)},

        {Do::play, Menu::go, "Play", "Space", "Play or pause", toggle_play, {}, [](const D& d) { return d.playback.playing; }, can_play},
        where_it_applies({Do::seconds, Menu::go, "Timeline in seconds", "S", "With the pointer's speed, its presses, and where paths start",
         [](D& d) { d.preferences.timeline_in_seconds = !d.preferences.timeline_in_seconds; },
         [](const D& d) { return has_times(d.workspace->trace()); }, [](const D& d) { return d.preferences.timeline_in_seconds; }}),
        preference(Do::play_by_lines, Menu::go, "Play by lines", "", "Play goes through each line of each step", &Preferences::by_lines),
        preference(Do::pause_on_hit, Menu::go, "Pause on each hit", "H", "While playing", &Preferences::pause_on_hit),
        preference(Do::pause_at_wrong, Menu::go, "Pause at a wrong verdict", "", "While playing, or following a log", &Preferences::pause_at_wrong),
        group({Do::next_line, Menu::go, "Next line", "Down", "Step into the comparison, a line at a time", with(step_line, forward), {}, {}, has_lines}),
        {Do::previous_line, Menu::go, "Previous line", "Up", "One line back", with(step_line, backward), {}, {}, has_lines},
        {Do::whole_steps, Menu::go, "Whole steps", "Escape", "Show every line and the verdict again", leave_run, is_in_run},
        {Do::twin, Menu::go, "Twin", "X", "Flip between a wrong pair and a similar one that your function gets right", flip_to_twin,
         has_twin, [](const D& d) { return d.workspace->playhead().shows_twin(); }},
        group(move(Do::next_step, "Next step", "Right", "One comparison on", step_once, forward)),
        move(Do::previous_step, "Previous step", "Left", "One comparison back", step_once, backward),
        move(Do::next_head, "Next head", "Page Down", "The next segment's first comparison", step_head, forward),
        move(Do::previous_head, "Previous head", "Page Up", "The previous segment's first comparison", step_head, backward),
        move(Do::first_step, "First step", "Home", "The start of the trace", go_to_end, backward),
        move(Do::last_step, "Last step", "End", "The end of the trace", go_to_end, forward),
        {Do::go_to_step, Menu::go, "Go to step...", "Ctrl+G", "By its number", open(GoToDialog{})},
        where_it_applies({Do::next_frame, Menu::go, "Next frame", "Shift+Page Down", "Of a log", with(step_frame, forward), has_frames}),
        where_it_applies({Do::previous_frame, Menu::go, "Previous frame", "Shift+Page Up", "Of a log", with(step_frame, backward), has_frames}),
        where_it_applies({Do::go_to_frame, Menu::go, "Go to frame...", "Ctrl+Shift+G", "By its number", open(GoToDialog{true}), has_frames}),
        where_it_applies({Do::next_difference, Menu::go, "Next difference", "J", "Where the second log or function says otherwise",
                          with(seek_difference, forward), has_other_version}),
        where_it_applies({Do::previous_difference, Menu::go, "Previous difference", "Shift+J", "Where it last did",
                          with(seek_difference, backward), has_other_version}),
        group(seeker(Do::next_hit, "Next hit", "N", "Where the method next says yes", Sought::hit, forward)),
        seeker(Do::previous_hit, "Previous hit", "Shift+N", "Where it last said yes", Sought::hit, backward),
        seeker(Do::next_wrong, "Next wrong verdict", "W", "Where exact arithmetic next disagrees; on a map, the next fault", Sought::wrong_verdict, forward),
        seeker(Do::previous_wrong, "Previous wrong verdict", "Shift+W", "Where it last disagreed", Sought::wrong_verdict, backward),
        group({Do::go_on, Menu::go, "Continue", "C", "Forward to a breakpoint", with(continue_to_breakpoint, forward), {}, {}, has_breakpoint}),
        {Do::go_back, Menu::go, "Continue back", "Shift+C", "Backward to a breakpoint", with(continue_to_breakpoint, backward), {}, {}, has_breakpoint},
        {Do::break_in_rectangle, Menu::go, "Break in a rectangle", "R", "Mark a place where hits and misses stop Continue", mark_region},
        {Do::bookmark, Menu::go, "Bookmark", "B", "Set or clear one at this step",
         [](D& d) { d.workspace->toggle_bookmark(*d.workspace->cursor().step); },
         [](const D& d) { return d.workspace->cursor().step.has_value(); }},

        {Do::help, Menu::help, "Keys and help", "F1", "All the keys, and what the marks mean", open(HelpDialog{})},
    };
}
// clang-format on

// Other chords for the same commands. On most keyboards + shares its key with =.
constexpr std::pair<std::string_view, Do> aliases[] = {
    {"Ctrl+Shift+Z", Do::redo}, {"Backspace", Do::delete_vertex}, {"=", Do::zoom_in}, {"Ctrl+=", Do::larger_text}};

// Escape leaves one thing at a time.
Do meaning_of_escape(const D& d) {
    return is_in_run(d) ? Do::whole_steps : d.display.presenting ? Do::present : Do::inspect;
}

const Command* command_for(std::string_view chord) {
    for (const auto& [alias, meant] : aliases) {
        if (chord == alias) return &command(meant);
    }
    const auto found = std::ranges::find(commands(), chord, &Command::key);
    return found != commands().end() ? &*found : nullptr;
}

}  // namespace

std::span<const Command> commands() {
    static const std::vector<Command> all = make_commands();
    return all;
}

const Command& command(Do id) {
    const auto found = std::ranges::find(commands(), id, &Command::id);
    if (found == commands().end()) throw std::logic_error("a command has no row in the table");
    return *found;
}

void perform(Debugger& debugger, const Command& command) {
    if (!command.is_enabled(debugger)) return;
    if (debugger.display.notice && debugger.display.notice->passing) debugger.display.notice.reset();
    attempt(debugger, command.run);
}

void press_key(Debugger& debugger, std::string_view chord) {
    if (chord == "Escape") {
        debugger.display.notice.reset();
        return perform(debugger, command(meaning_of_escape(debugger)));
    }
    if (const Command* meant = command_for(chord)) perform(debugger, *meant);
}

bool is_bound(std::string_view chord) {
    return command_for(chord) != nullptr;
}

}  // namespace segstep::ui
