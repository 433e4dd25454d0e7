// How the user's function goes wrong, a row a cause.
#include "core/report/hunt_rows.hpp"
#include "core/text/numbers.hpp"
#include "ui/panels/table_filter.hpp"

namespace segstep::ui {

void hunt_table(Frame& frame) {
    const std::optional<Hunt>& hunt = frame.debugger.code.hunt;
    const std::span<const Failure> failures = hunt ? std::span(hunt->failures) : std::span<const Failure>();
    List list{"hunt", {{"severity", false}, {"cause", false}, {"where", false}, {"evidence", false}}, failures.size()};
    list.row = [&](std::uint64_t row) {
        const Failure& failure = failures[row];
        const std::string& evidence = failure.step.diagnosis->evidence;
        const auto tint = failure.severity == Severity::serious ? frame.palette.wrong : frame.palette.muted;
        return Row{{{std::string(name(failure.severity)), tint},
                    {std::string(name(failure.step.cause)), tint},
                    {failure.line ? segstep::place_text(*failure.line) : "", frame.palette.muted},
                    {evidence.substr(0, evidence.find(". "))}}};
    };
    const std::string clean =
        hunt ? "It is right on all " + counted(hunt->pairs_tried, "pair") + " that were tried." : "Hunting...";
    list.if_empty = clean;
    list.help = "Click a row to open its pair in the playground";
    const Step* step = frame.workspace.shown_step();
    for (const Failure& failure : failures) {
        if (step != nullptr && (failure.step.given == step->given || failure.step.diagnosis->twin == step->given))
            list.current = &failure - failures.data();
    }
    if (const auto row = show_filtered(frame, list))
        frame.issue([index = *row](Debugger& debugger) { open_failure(debugger, index); });
}

}  // namespace segstep::ui
