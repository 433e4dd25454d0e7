#include "core/text/numbers.hpp"
#include "ui/panels/panels.hpp"
#include "ui/shell/navigation.hpp"
#include "ui/widgets/list.hpp"

namespace segstep::ui {

void loops_table(Frame& frame) {
    const Trace& trace = frame.workspace.trace();
    const auto loops = trace.loops();
    List list{"loops", {{"loop"}, {"step"}, {"seg1"}, {"seg2"}, {"xi"}, {"yi"}, {"area"}}, loops.size()};
    list.row = [&](std::uint64_t row) {
        const Loop& loop = loops[row];
        return Row{{{std::to_string(row + 1)},
                    {std::to_string(loop.step + 1)},
                    {std::to_string(loop.seg1 + 1)},
                    {std::to_string(loop.seg2 + 1)},
                    {short_text(loop.point.x)},
                    {short_text(loop.point.y)},
                    {short_text(loop.area)}},
                   trace.step(loop.step).verdict != Verdict::right};
    };
    if (const Loop* loop = loop_closed_at(trace, frame.workspace.cursor())) list.current = loop - loops.data();
    list.if_empty = "No hit has closed a loop.";
    list.help = "Click a loop to go to the step that closes it";
    if (const auto row = show_filtered(frame, list)) {
        frame.issue([step = loops[*row].step](Debugger& debugger) { jump_to_step(debugger, step); });
    }
}

}  // namespace segstep::ui
