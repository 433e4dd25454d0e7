// What happened in each path of a recording.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ui/canvas/path_colours.hpp"
#include "ui/shell/debugger.hpp"
#include "ui/widgets/frame.hpp"

namespace segstep::ui {

struct PathFigures {
    double duration_ms = 0;
    double length = 0;
    std::optional<std::uint64_t> loops;  // these three only of a path that has been traced, and scanned
    double largest_loop = 0;             // its area
    std::optional<std::uint64_t> wrong;  // at steps whose newer segment is in it
};

struct ReplayState {
    std::optional<PathColours> colours;
    // Of every path, from when they were all traced, so that they stay while one is looked at alone.
    std::vector<PathFigures> figures;
    std::weak_ptr<const Scene> figures_of_scene;
    Settings figures_with;
};

void choose_path(Debugger& debugger, std::optional<PathIndex> path);
void paths_table(Frame& frame);
void export_paths(Debugger& debugger);

PathFigures figures_of(const Workspace& workspace, PathIndex path);

// The columns of PathOrigin::cells that are shown: first those that differ between paths.
struct TrialColumns {
    std::vector<std::size_t> columns;
    std::size_t varying = 0;
};
TrialColumns trial_columns(const Document& document);

}  // namespace segstep::ui
