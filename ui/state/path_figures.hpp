// What happened in one path.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ui/state/workspace.hpp"

namespace segstep::ui {

struct PathFigures {
    double duration_ms = 0;
    double length = 0;
    std::optional<std::uint64_t> loops;  // these two only of a path that is traced, and scanned
    std::optional<std::uint64_t> wrong;  // at steps whose newer segment is in it
};

PathFigures figures_of(const Workspace& workspace, PathIndex path);

// The columns of PathOrigin::cells that are shown: first those that differ between paths.
struct TrialColumns {
    std::vector<std::size_t> columns;
    std::size_t varying = 0;
};
TrialColumns trial_columns(const Document& document);

}  // namespace segstep::ui
