#include "ui/features/replay/path_figures.hpp"
#include "core/report/rows.hpp"
#include "ui/shell/files/saving.hpp"
#include "ui/shell/navigation.hpp"

#include <algorithm>

namespace segstep::ui {

PathFigures figures_of(const Workspace& workspace, PathIndex path) {
    PathFigures figures{workspace.whole_clock().duration_of(path), workspace.whole_clock().length_of(path)};
    const ReplayState& kept = workspace.states.of<ReplayState>();
    if (kept.figures_of_scene.lock() == workspace.document().scene &&
        kept.figures_with == workspace.document().settings &&
        (workspace.chosen_path() || workspace.tracing().running()) && path < kept.figures.size())
        return kept.figures[path];
    if (workspace.tracing().running() || workspace.chosen_path().value_or(path) != path) return figures;
    const Trace& trace = workspace.trace();
    const PathIndex traced = workspace.chosen_path() ? 0 : path;
    const auto path_of = [&](StepIndex step) { return trace.scene()->path_of(trace.head_of(step)); };
    const auto loops =
        std::ranges::equal_range(trace.loops(), traced, {}, [&](const Loop& loop) { return path_of(loop.step); });
    figures.loops = loops.size();
    for (const Loop& loop : loops) figures.largest_loop = std::max(figures.largest_loop, loop.area);
    if (workspace.analysis().survey().done() < trace.size()) return figures;
    const std::vector<StepIndex>& wrong = workspace.analysis().wrong();
    if (trace.schedule().search() == nullptr) {
        figures.wrong = std::ranges::equal_range(wrong, traced, {}, path_of).size();
    } else if (wrong.size() * trace.scene()->paths().size() <
               100'000'000) {  // a search's steps are in no order of paths
        figures.wrong = std::ranges::count(wrong, traced, path_of);
    }
    return figures;
}

void choose_path(Debugger& debugger, std::optional<PathIndex> path) {
    stand_still(debugger);
    Workspace& workspace = *debugger.workspace;
    if (!workspace.chosen_path()) {
        std::vector<PathFigures> figures(workspace.document().scene->paths().size());
        for (PathIndex each = 0; each < figures.size(); ++each) figures[each] = figures_of(workspace, each);
        ReplayState& kept = workspace.states.to_change<ReplayState>();
        kept = {kept.colours, std::move(figures), workspace.document().scene, workspace.document().settings};
    }
    workspace.choose_path(path);
}

void export_paths(Debugger& debugger) {
    const Document& document = debugger.workspace->document();
    const TrialColumns trial = trial_columns(document);
    std::vector<Column> columns{{"path"},   {"name"},  {"segments"},     {"duration_ms"},
                                {"length"}, {"loops"}, {"largest_loop"}, {"wrong"}};
    for (const std::size_t column : trial.columns) columns.push_back({document.cell_names[column]});
    std::vector<segstep::Row> rows;
    for (const Path& path : document.scene->paths()) {
        const PathFigures figures = figures_of(*debugger.workspace, static_cast<PathIndex>(rows.size()));
        const auto known = [](const auto& number) { return number ? Value(*number) : Value(); };
        rows.push_back({std::uint64_t{rows.size() + 1}, path.origin.name, std::uint64_t{path.segment_count},
                        document.scene->has_times() ? Value(figures.duration_ms) : Value(), figures.length,
                        known(figures.loops), figures.loops > 0U ? Value(figures.largest_loop) : Value(),
                        known(figures.wrong)});
        for (const std::size_t column : trial.columns) rows.back().emplace_back(path.origin.cells[column]);
    }
    export_slowly(debugger, "Export the paths", "-paths.csv", [columns, rows](const Sink& sink, Progress*) {
        RowWriter writer(columns, Format::csv, sink);
        for (const segstep::Row& row : rows) writer.write(row);
        writer.finish();
    });
}

TrialColumns trial_columns(const Document& document) {
    const auto paths = document.scene->paths().first(std::min<std::size_t>(document.scene->paths().size(), 1000));
    TrialColumns shown;
    for (std::size_t column = 0; column < document.cell_names.size(); ++column) {
        if (document.cell_names[column].empty()) continue;
        const bool varies = std::ranges::any_of(
            paths, [&](const Path& path) { return path.origin.cells[column] != paths[0].origin.cells[column]; });
        shown.columns.insert(
            varies ? shown.columns.begin() + static_cast<std::ptrdiff_t>(shown.varying++) : shown.columns.end(),
            column);
    }
    return shown;
}

}  // namespace segstep::ui
