#include "ui/features/logs/logs.hpp"

#include "core/text/numbers.hpp"
#include "ui/features/still_layers.hpp"
#include "ui/panels/panels.hpp"
#include "ui/shell/feature.hpp"
#include "ui/shell/files/saving.hpp"
#include "ui/shell/navigation.hpp"
#include "ui/shell/tools/picking.hpp"

namespace segstep::ui {
namespace {

bool has_frames(const Debugger& debugger) {
    return debugger.workspace->trace().subject().has_frames();
}

bool has_untested(const Debugger& debugger) {
    return !debugger.workspace->analysis().listed_untested().empty();
}

// After the last comes the first.
void go_to_untested(Debugger& debugger) {
    const auto pairs = debugger.workspace->analysis().listed_untested();
    const Playhead& playhead = debugger.workspace->playhead();
    const bool is_at_one = playhead.is_at_skipped_pair();
    const std::tuple here(playhead.frame(), is_at_one ? playhead.step()->seg1 : 0,
                          is_at_one ? playhead.step()->seg2 : 0);
    auto next = std::ranges::upper_bound(
        pairs, here, {}, [](const Untested& u) { return std::tuple(u.frame, u.crossing.seg1, u.crossing.seg2); });
    if (next == pairs.end()) next = pairs.begin();
    if (debugger.display.page != "" && !debugger.host.has_touch) debugger.display.page = "Untested";
    jump_to_pair(debugger, next->crossing.seg1, next->crossing.seg2, next->frame);
}

void toggle_following_log(Debugger& debugger) {
    require_desktop("following a log");
    const bool on = !debugger.follow;
    stand_still(debugger);
    if (on) go_to_end(debugger, Direction::forward);
    debugger.display.tool = Tool::inspect;
    debugger.follow = on;
}

void export_untested(Debugger& debugger) {
    const auto listed = debugger.workspace->analysis().listed_untested();
    export_report(debugger, "untested", Format::csv,
                  [pairs = std::vector(listed.begin(), listed.end())](const Trace& trace, const Sink& sink, Progress*) {
                      write_untested(trace, pairs, Format::csv, sink);
                  });
}

// clang-format off
std::vector<Command> log_commands() {
    using D = Debugger;
    return {
        {Group::exports, "Untested pairs as CSV...", "", "The rows of the Untested table", export_untested, has_untested},
        {Group::playing, "Follow the log", "L", "Stay at its end as it grows", toggle_following_log,
         [](const D& d) { return d.workspace->origin() == Origin::file && d.workspace->trace().subject().can_be_followed(); }, [](const D& d) { return d.follow; }},
        {Group::steps, "Next frame", "Shift+Page Down", "Of the game", with(step_frame, Direction::forward), has_frames},
        {Group::steps, "Previous frame", "Shift+Page Up", "Of the game", with(step_frame, Direction::backward), has_frames},
        {Group::steps, "Go to frame...", "Ctrl+Shift+G", "By its number", with(open_dialog, NumberDialog{"Go to frame", "", go_to_frame}), has_frames},
        {Group::finds, "Next untested pair", "U", "Two that meet, and that the game never compared", go_to_untested, has_untested},
        offered_on(Target::pair, {Group::framing, "Trail of this object", "O", "Where a named object of this pair is in every frame", follow_next_object,
         has_frames, [](const D& d) { return !d.workspace->states.of<LogState>().followed.empty(); }}),
    };
}
// clang-format on

void lay_out_log(const Debugger& debugger, Layout& layout) {
    const Workspace& workspace = *debugger.workspace;
    const Subject& subject = workspace.trace().subject();
    if (!subject.chooses_its_pairs() || workspace.origin() == Origin::pair) return;
    layout.tools = subject.has_frames() ? Panel(frame_buttons) : nullptr;
    if (!subject.holds_verdicts()) return;
    if (workspace.trace().predicate().askable() == nullptr) layout.after_run.emplace_back(logged_values);
    if (subject.has_layers()) layout.after_run.emplace_back(layer_switches);
    if (workspace.trace().settings().function == nullptr)
        std::erase_if(layout.pages, [](const TablePage& page) { return page.name == "Methods"; });

    const Crossings* found = workspace.analysis().crossings();
    const std::size_t untested = found != nullptr ? found->untested.size() : 0,
                      wrong = workspace.analysis().wrong().size();
    layout.pages.push_back({"Untested", untested, "Pairs that meet and were never compared", untested_table, true});
    layout.lead_page = wrong > 0 ? "Wrong answers" : untested > 0 ? "Untested" : "Steps";
    layout.finds = [untested, wrong](Frame& frame) {
        if (wrong > 0 || untested == 0) find_buttons(frame);
        command_button(frame, "Next untested pair", "Next untested pair (" + grouped(untested) + ')');
    };
    const Step* step = workspace.shown_step();
    if (step != nullptr && step->verdict != Verdict::right)
        layout.hint = "Press Try this pair to see how other methods fare on it, or go on to the next.";
    else if (wrong + untested > 0)
        layout.hint = "Pick a row of the table to see a pair that your game got wrong, or never compared.";
}

void draw_log_job(const Debugger& debugger, CanvasContent& content) {
    content.added.emplace_back(
        [&state = debugger.workspace->states.of<LogState>()](Sheet& sheet, const CanvasContent& all) {
            const Colour colour = sheet.dim(sheet.palette.loop, 0.8F);
            for (const Segment& segment : state.trail) {
                if (sheet.line(segment, colour, 1.5F)) sheet.explain(Mark::line, colour, "its way through all frames");
                if (const auto end = state.trail.size() <= 200 ? sheet.view.place(segment.end) : std::nullopt)
                    sheet.mark(Mark::dot, *end, 2.5F, colour);
            }
            draw_log_frame(sheet, all, state.hidden_layers);
        });
}

// A click on a segment goes to its first comparison in this frame.
bool go_to_logged_segment(Debugger& debugger, Px at, bool shift) {
    const Workspace& workspace = *debugger.workspace;
    const Trace& trace = workspace.trace();
    const auto segment = trace.schedule().heads_are_segments() ? std::nullopt : segment_near(workspace, at);
    if (!segment || shift || crossing_near(workspace, at)) return false;
    const FrameIndex frame = workspace.playhead().frame();
    const std::vector<LogRow>& rows = trace.log()->rows;
    const auto row = std::ranges::find_if(
        rows, [&](const LogRow& r) { return r.frame == frame && (r.seg1 == segment || r.seg2 == segment); });
    if (row != rows.end())
        go_to(debugger, at_step(trace, static_cast<StepIndex>(row - rows.begin())));
    else
        tell(debugger,
             "This frame never compares " + trace.subject().objects()->labels_of(frame, *segment, *segment)[0] + '.');
    return true;
}

}  // namespace

Feature logs_feature() {
    return {.commands = log_commands,
            .lay_out = lay_out_log,
            .draw = draw_log_job,
            .tick = follow_log,
            .takes_click = go_to_logged_segment};
}

}  // namespace segstep::ui
