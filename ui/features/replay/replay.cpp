// Recordings in the window: their time, their presses, and their many paths.
#include <fmt/format.h>

#include "core/text/numbers.hpp"
#include "ui/features/replay/path_figures.hpp"
#include "ui/panels/layout.hpp"
#include "ui/shell/feature.hpp"
#include "ui/shell/playback.hpp"

namespace segstep::ui {
namespace {

bool has_many_paths(const Debugger& debugger) {
    return debugger.workspace->trace().subject().has_paths() &&
           debugger.workspace->document().scene->paths().size() > 1;
}

// The pointer's speed as a strip, a line where each path starts, and a mark at each press.
void mark_replay(Frame& frame, const TimelineBar& bar) {
    if (bar.clock == nullptr) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ReplayClock& clock = *bar.clock;
    const Scene& scene = *bar.trace.scene();
    const float top = bar.rect.min.y, bottom = bar.rect.max.y, unit = frame.unit;
    std::vector<double> travelled(static_cast<std::size_t>(bar.rect.size().x / 2));
    const auto x_of = [&](std::size_t column) { return bar.rect.min.x + 2 * static_cast<float>(column); };
    for (std::size_t i = 0; i < travelled.size(); ++i)
        travelled[i] = clock.distance_at(bar.time_at(x_of(i + 1))) - clock.distance_at(bar.time_at(x_of(i)));
    const double most = std::ranges::max(travelled);
    for (std::size_t i = 0; i < travelled.size() && std::isfinite(most); ++i) {
        const float height = travelled[i] > 0 ? (bottom - top) * static_cast<float>(std::sqrt(travelled[i] / most)) : 0;
        list.AddRectFilled({x_of(i), bottom - height}, {x_of(i + 1), bottom}, packed(faded(frame.palette.muted, 0.4F)));
    }
    bar.mark(
        scene.paths().subspan(1),
        [&](const Path& path) { return clock.time_of(scene.start_of(path.first_segment)) / clock.duration(); }, 3,
        [&](float x, const Path&) { list.AddRectFilled({x, top}, {x + 1, bottom}, packed(frame.palette.accent)); });
    bar.mark(
        scene.presses(), [&](const Press& press) { return clock.time_of(press) / clock.duration(); }, 3,
        [&](float x, const Press&) {
            list.AddTriangleFilled({x - 3 * unit, top}, {x + 3 * unit, top}, {x, top + 6 * unit},
                                   packed(frame.palette.line1));
        });
}

// Among many trials or strokes. A map's card names its own, unless one path stands for the whole.
void path_line(Frame& frame) {
    const Workspace& workspace = frame.workspace;
    const Scene& shown = *workspace.trace().scene();
    if (workspace.tracing().running() || workspace.trace().head_count() == 0) return;
    const PathIndex path = shown.path_of(workspace.cursor().head);
    const std::string& own_name = shown.paths()[path].origin.name;
    if (!workspace.chosen_path() && (workspace.document().geographic || (own_name.empty() && !shown.has_times())))
        return;
    std::string words =
        fmt::format("Path {} of {}{}", grouped(workspace.chosen_path().value_or(path) + 1),
                    grouped(workspace.document().scene->paths().size()), workspace.chosen_path() ? " alone" : "");
    if (!own_name.empty()) words += " · " + own_name.substr(0, std::min<std::size_t>(own_name.find('\n'), 60));
    if (shown.has_times())
        words += fmt::format(" · {:.2f} s in",
                             (workspace.time_now() - workspace.clock().time_of(shown.first_point(path))) / 1000);
    paragraph(frame, words, {frame.palette.muted});
}

// clang-format off
std::vector<Command> replay_commands() {
    return {
        {Group::playing, "Timeline in seconds", "S", "With the pointer's speed, its presses, and where paths start",
         [](Debugger& d) { d.preferences.timeline_in_seconds = !d.preferences.timeline_in_seconds; },
         [](const Debugger& d) { return has_times(d.workspace->trace()); }, [](const Debugger& d) { return d.preferences.timeline_in_seconds; }},
        {Group::exports, "Paths as CSV...", "", "Each path's duration, length, loops and wrong answers", export_paths, has_many_paths},
    };
}
// clang-format on

void lay_out_replay(const Debugger& debugger, Layout& layout) {
    layout.timeline_marks.emplace_back(mark_replay);
    if (!has_many_paths(debugger)) return;
    const Workspace& workspace = *debugger.workspace;
    layout.pages.push_back(
        {"Paths", workspace.document().scene->paths().size(), "Look at one path alone", paths_table});
    layout.before_verdict.emplace_back([](Frame& frame) { steady(frame, "path", [&] { path_line(frame); }); });
    if (workspace.origin() == Origin::file && workspace.document().scene->has_times()) layout.lead_page = "Paths";
}

void colour_paths(const Debugger& debugger, CanvasContent& content) {
    if (const auto& colours = debugger.workspace->states.of<ReplayState>().colours) content.colours = &*colours;
}

}  // namespace

Feature replay_feature() {
    return {.commands = replay_commands, .lay_out = lay_out_replay, .draw = colour_paths};
}

}  // namespace segstep::ui
