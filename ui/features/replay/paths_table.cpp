// Picks one trial or ring out of many. The first row is all of them.
#include <fmt/format.h>

#include "core/model/place_text.hpp"
#include "core/text/numbers.hpp"
#include "ui/features/replay/path_figures.hpp"
#include "ui/widgets/list.hpp"

namespace segstep::ui {
namespace {

std::string first_line(const std::string& text) {
    return text.substr(0, text.find('\n'));
}

void colour_choice(Frame& frame, const TrialColumns& trial) {
    const Document& document = frame.workspace.document();
    std::vector<std::string_view> options{"Colour by"};
    const auto& colours = frame.workspace.states.of<ReplayState>().colours;
    std::size_t current = 0;
    for (const std::size_t column : std::span(trial.columns).first(trial.varying)) {
        if (colours && colours->column == column) current = options.size();
        options.push_back(std::string_view(document.cell_names[column]).substr(0, 16));
    }
    if (current > 0) options[0] = "No colours";
    ImGui::SameLine(0, 12 * frame.unit);
    const auto chosen = choice(frame, "colour by", options, current, "Colour the paths by one of their cells");
    if (!chosen) return;
    frame.issue([column = *chosen > 0 ? std::optional(trial.columns[*chosen - 1]) : std::nullopt](Debugger& debugger) {
        Workspace& workspace = *debugger.workspace;
        auto& chosen_colours = workspace.states.to_change<ReplayState>().colours = std::nullopt;
        if (column)
            chosen_colours = colours_by(*workspace.document().scene, *column, workspace.document().cell_names[*column]);
    });
}

}  // namespace

void paths_table(Frame& frame) {
    const Workspace& workspace = frame.workspace;
    const Scene& scene = *workspace.document().scene;
    const auto& colours = workspace.states.of<ReplayState>().colours;
    const TrialColumns trial = trial_columns(workspace.document());
    const bool timed = scene.has_times(), is_trail = workspace.trace().settings().mode == Mode::trail;
    if (trial.varying > 0) colour_choice(frame, trial);

    List list{"paths",
              {{"path"}, {"name", false}, {"segments"}, {timed ? "seconds" : "kind", timed}, {"length"}, {"wrong"}},
              scene.paths().size() + 1};
    if (is_trail) list.columns.insert(list.columns.end() - 1, {Heading{"loops"}, Heading{"largest loop"}});
    for (const std::size_t column : trial.columns)
        list.columns.push_back({first_line(workspace.document().cell_names[column]), false});
    list.columns.push_back({"in the file", false});
    list.row = [&](std::uint64_t index) {
        Row row{{{"all"}, {}, {grouped(scene.segment_count())}}};
        if (index > 0) {
            const auto path = static_cast<PathIndex>(index - 1);
            const PathOrigin& origin = scene.paths()[path].origin;
            const PathFigures figures = figures_of(workspace, path);
            const auto count = [](std::optional<std::uint64_t> number) { return number ? grouped(*number) : ""; };
            const auto colour = colours ? std::optional(colours->of(origin, frame.palette)) : std::nullopt;
            row.cells = {{std::to_string(index), colour},
                         {first_line(origin.name)},
                         {grouped(scene.paths()[path].segment_count)},
                         {timed                 ? fmt::format("{:.2f}", figures.duration_ms / 1000)
                          : scene.is_ring(path) ? "ring"
                                                : "line"},
                         {short_text(figures.length)}};
            if (is_trail)
                row.cells.insert(row.cells.end(), {Cell{count(figures.loops)},
                                                   Cell{figures.loops > 0U ? short_text(figures.largest_loop) : ""}});
            row.cells.push_back({count(figures.wrong), figures.wrong > 0U ? frame.palette.wrong : frame.palette.muted});
            for (const std::size_t column : trial.columns)
                row.cells.push_back(
                    {first_line(origin.cells[column]), colours && colours->column == column ? colour : std::nullopt});
            row.cells.push_back({place_text(origin.place), frame.palette.muted});
        }
        row.cells.resize(list.columns.size());
        return row;
    };
    list.current = workspace.chosen_path() ? *workspace.chosen_path() + 1 : 0;
    list.help = "Click a path to debug it alone, or a header to sort";
    if (const auto row = show_filtered(frame, list))
        frame.issue(with(choose_path, *row > 0 ? std::optional(static_cast<PathIndex>(*row - 1)) : std::nullopt));
}

}  // namespace segstep::ui
