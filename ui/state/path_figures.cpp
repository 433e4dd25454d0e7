#include "ui/state/path_figures.hpp"
#include "core/trace/trace.hpp"

#include <algorithm>

namespace segstep::ui {

PathFigures figures_of(const Workspace& workspace, PathIndex path) {
    PathFigures figures{workspace.whole_clock().duration_of(path), workspace.whole_clock().length_of(path)};
    if (workspace.tracing().running() || workspace.chosen_path().value_or(path) != path) return figures;
    const Trace& trace = workspace.trace();
    const PathIndex traced = workspace.chosen_path() ? 0 : path;
    const auto path_of = [&](StepIndex step) { return trace.scene()->path_of(trace.head_of(step)); };
    figures.loops = std::ranges::equal_range(trace.loops(), traced, {}, [&](const Loop& loop) {
                        return path_of(loop.step);
                    }).size();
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
