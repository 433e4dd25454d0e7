// How the user's function goes wrong, a row a cause.
#include "core/text/numbers.hpp"
#include "ui/features/functions/users_code.hpp"
#include "ui/features/playground/playground.hpp"
#include "ui/widgets/widgets.hpp"

namespace segstep::ui {
namespace {

void problem_row(Frame& frame, const Failure& failure) {
    constexpr std::string_view gravity[] = {"Serious", "Edge case", "Slight"};
    const Colour tint = failure.severity == Severity::serious ? frame.palette.wrong : frame.palette.muted;
    const float width = ImGui::GetContentRegionAvail().x, column = 190 * frame.unit;
    ImGui::BeginGroup();
    text(frame, gravity[static_cast<std::size_t>(failure.severity)], {tint, Face::bold});
    ImGui::SameLine();
    text(frame, name(failure.step.cause), {tint});
    if (failure.line)
        text(frame, segstep::place_text(*failure.line), {frame.palette.muted, Face::mono}, column - 10 * frame.unit);
    ImGui::EndGroup();
    if (width > 3 * column) ImGui::SameLine(0, std::max(column - ImGui::GetItemRectSize().x, 8 * frame.unit));
    paragraph(frame, failure.step.diagnosis->evidence);
}

}  // namespace

void problems_panel(Frame& frame, const Hunt* hunt) {
    begin_padded_child("problems", {}, 0);
    if (!hunt) paragraph(frame, "Trying your function on thousands of pairs...", {frame.palette.muted});
    if (hunt && hunt->failures.empty())
        paragraph(frame, "None found. It is right on all " + counted(hunt->pairs_tried, "pair") + " that were tried.");
    if (hunt && !hunt->failures.empty() && !has_serious_failure(*hunt))
        paragraph(frame, "Nothing serious: it is right on all the ordinary pairs that were tried.",
                  {frame.palette.hit});
    const Step* step = frame.workspace.shown_step();
    for (const Failure& failure : hunt ? std::span(hunt->failures) : std::span<const Failure>()) {
        const bool is_shown = step != nullptr && (failure.step.pair() == step->pair() ||
                                                  failure.step.diagnosis->twin_pair() == step->pair());
        const bool hovered = shaded_row(frame, ImGui::GetContentRegionAvail().x, frame.palette.accent,
                                        is_shown ? 0.26F : 0, [&] { problem_row(frame, failure); });
        if (hovered && ImGui::IsMouseClicked(0))
            frame.issue(with(open_playground, failure.step.pair(), failure.step.settings));
        ImGui::Dummy({0, 2 * frame.unit});
    }
    if (hunt && has_serious_failure(*hunt))
        paragraph(frame, "A serious problem can hide others, so more may be listed once it is mended.",
                  {frame.palette.muted});
    ImGui::EndChild();
}

}  // namespace segstep::ui
