// Getting about in a log: by frames, and by the objects in them.
#include "ui/features/logs/logs.hpp"

#include <algorithm>

#include "core/text/numbers.hpp"
#include "ui/shell/navigation.hpp"
#include "ui/workspace/framing.hpp"

namespace segstep::ui {
namespace {

void show_frame(Debugger& debugger, FrameIndex frame) {
    stand_still(debugger);
    debugger.workspace->steer().move_to_frame(frame);
    if (debugger.preferences.keep_pair_in_view) keep_head_in_view(*debugger.workspace);
}

// Those that move come first, since what stands has no trail to speak of.
std::vector<std::string> objects_at_hand(const Workspace& workspace) {
    const Log& log = *workspace.trace().log();
    const FrameIndex frame = workspace.playhead().frame();
    const LogObjects& objects = *workspace.trace().subject().objects();
    std::vector<std::string> names;
    if (const Step* step = workspace.shown_step()) {
        const auto [first, second] = objects.names_of(frame, step->seg1, step->seg2);
        if (!objects.find(frame, step->seg1)) names.push_back(first);
        if (!objects.find(frame, step->seg2)) names.push_back(second);
    } else {
        for (const LogPath& path : log.frames[frame].paths) names.push_back(log.texts[path.name]);
    }
    std::erase(names, "");
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

}  // namespace

void step_frame(Debugger& debugger, Direction direction) {
    const std::vector<LogFrame>& frames = debugger.workspace->trace().log()->frames;
    const double sign = direction == Direction::forward ? 1 : -1;
    const double now = sign * frames[debugger.workspace->playhead().frame()].number.value_or(-infinity);
    const auto rank = [&](const LogFrame& frame) {
        return frame.number && sign * *frame.number > now ? sign * *frame.number : infinity;
    };
    const auto next = std::ranges::min_element(frames, {}, rank);
    if (rank(*next) == infinity)
        return tell(debugger, sign > 0 ? "This is the last frame." : "This is the first frame.");
    show_frame(debugger, static_cast<FrameIndex>(next - frames.begin()));
}

void go_to_frame(Debugger& debugger, double number) {
    const std::vector<LogFrame>& frames = debugger.workspace->trace().log()->frames;
    const auto found = std::ranges::find(frames, number, &LogFrame::number);
    if (found == frames.end()) throw Error("the log has no frame " + exact_text(number));
    show_frame(debugger, static_cast<FrameIndex>(found - frames.begin()));
}

void show_trail_of(Workspace& workspace, const std::string& name) {
    const Log& log = *workspace.trace().log();
    const auto index = static_cast<TextIndex>(std::ranges::find(log.texts, name) - log.texts.begin());
    LogState& state = workspace.states.to_change<LogState>();
    state.followed = name;
    state.trail = index != 0 ? trail_of(log, index) : std::vector<Segment>();
}

void follow_next_object(Debugger& debugger) {
    Workspace& workspace = *debugger.workspace;
    const LogState& state = workspace.states.of<LogState>();
    const std::vector<std::string> names = objects_at_hand(workspace);
    if (names.empty() && state.followed.empty())
        return tell(debugger, "Nothing here moves and has a name. Give a path or a shape the same name in each frame.");
    const auto current = std::ranges::find(names, state.followed);
    const auto next = current == names.end() ? names.begin() : current + 1;
    show_trail_of(workspace, next != names.end() ? *next : "");
    if (state.trail.empty()) return;
    Box box;
    for (const Segment& segment : state.trail) box.add(box_of(segment));
    workspace.view.fit(box, 0.8F);
    tell(debugger, "The trail of " + state.followed + " through all frames. O again goes on to the next, or none.");
}

}  // namespace segstep::ui
