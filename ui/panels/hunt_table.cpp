// How the user's function goes wrong, a row a cause.
#include "core/report/catches.hpp"
#include "core/text/numbers.hpp"
#include "ui/panels/table_filter.hpp"

namespace segstep::ui {

void hunt_table(Frame& frame) {
    const std::optional<Hunt>& hunt = frame.debugger.code.hunt;
    const std::span<const Catch> catches = hunt ? std::span(hunt->catches) : std::span<const Catch>();
    List list{"hunt", {{"cause", false}, {"where", false}, {"evidence", false}}, catches.size()};
    list.row = [&](std::uint64_t row) {
        const Catch& caught = catches[row];
        const std::string& evidence = caught.step.diagnosis->evidence;
        return Row{{{std::string(name(caught.step.cause)), frame.palette.wrong},
                    {caught.line ? segstep::place_text(*caught.line) : "", frame.palette.muted},
                    {evidence.substr(0, evidence.find(". "))}}};
    };
    const std::string clean =
        hunt ? "It is right on all " + counted(hunt->pairs_tried, "pair") + " that were tried." : "Hunting...";
    list.if_empty = clean;
    list.help = "Click a row to open its pair in the playground";
    const Step* step = frame.workspace.shown_step();
    for (const Catch& caught : catches) {
        if (step != nullptr && (caught.step.given == step->given || caught.step.diagnosis->twin == step->given))
            list.current = &caught - catches.data();
    }
    if (const auto row = show_filtered(frame, list))
        frame.issue([index = *row](Debugger& debugger) { open_catch(debugger, index); });
}

}  // namespace segstep::ui
