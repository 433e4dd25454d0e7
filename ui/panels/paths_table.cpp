// Picks one trial or ring out of many. The first row is all of them.
#include "core/model/place_text.hpp"
#include "core/text/numbers.hpp"
#include "ui/panels/table_filter.hpp"
#include "ui/state/navigation.hpp"

namespace segstep::ui {

void paths_table(Frame& frame) {
    const Scene& scene = *frame.workspace.document().scene;
    List list{"paths",
              {{"path"}, {"segments"}, {"kind", false}, {"in the file", false}, {"name", false}},
              scene.paths().size() + 1};
    list.row = [&](std::uint64_t row) {
        if (row == 0) return Row{{{"all"}, {grouped(scene.segment_count())}, {}, {}, {}}};
        const Path& path = scene.paths()[row - 1];
        return Row{{{std::to_string(row)},
                    {grouped(path.segment_count)},
                    {scene.is_ring(static_cast<PathIndex>(row - 1)) ? "ring" : "line"},
                    {place_text(path.origin.place), frame.palette.muted},
                    {path.origin.name.substr(0, path.origin.name.find('\n'))}}};
    };
    list.current = frame.workspace.chosen_path() ? *frame.workspace.chosen_path() + 1 : 0;
    list.help = "Click a path to debug it alone";
    if (const auto row = show_filtered(frame, list)) {
        frame.issue([row = static_cast<PathIndex>(*row)](Debugger& debugger) {
            stand_still(debugger);
            debugger.workspace->choose_path(row > 0 ? std::optional(row - 1) : std::nullopt);
        });
    }
}

}  // namespace segstep::ui
