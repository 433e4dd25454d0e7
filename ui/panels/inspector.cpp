// The step at the cursor: what happened to its pair, and then how that came about.
#include <fmt/format.h>

#include "core/judge/line_words.hpp"
#include "core/judge/margin.hpp"
#include "core/model/shape_text.hpp"
#include "core/predicates/variations.hpp"
#include "core/report/hunt_rows.hpp"
#include "core/text/numbers.hpp"
#include "core/text/sentences.hpp"
#include "ui/canvas/words.hpp"
#include "ui/panels/panels.hpp"
#include "ui/shell/navigation.hpp"

namespace segstep::ui {
namespace {

constexpr float usual_lines = 3;  // of a card, so that what follows stands still while stepping

void verdict_card(Frame& frame, const Step& step) {
    const VerdictWords words = words_for(step);
    if (gives_wrong_point(step)) {
        card(frame, frame.palette.wrong, "Wrong point.",
             fmt::format("{} rightly says hit. But it gives {}, and the segments cross at {}.",
                         step.settings.function->facts().name, short_text(*step.point),
                         short_text(true_point(step).value_or(Point{}))),
             usual_lines);
    } else {
        card(frame, verdict_tint(step, frame.palette), words.opening, words.reason, usual_lines);
    }
    paragraph(frame, advice_for(step), {frame.palette.muted});
    if (frame.workspace.decimals && !frame.workspace.playhead().shows_twin())
        paragraph(frame, decimal_remark(*frame.workspace.decimals, step), {frame.palette.line1});
    if (!frame.display.shows_details) return;
    if (step.cause != Cause::none)
        paragraph(frame, fmt::format("The cause is called {}.", name(step.cause)), {frame.palette.muted});
    paragraph(frame, words.details, {frame.palette.muted});
    if (const auto point = step.shapes ? std::nullopt : true_point(step))
        paragraph(frame, "The true point is " + exact_text(*point, Precision::f64) + '.', {frame.palette.muted});
    paragraph(frame, point_error(step), {frame.palette.muted});
}

std::string as_title(const std::string& words) {
    return as_sentence(words).substr(0, words.size());
}

void without_pair(Frame& frame) {
    const Trace& trace = frame.workspace.trace();
    const Cursor& cursor = frame.workspace.cursor();
    const Colour muted = frame.palette.muted;
    if (trace.head_count() == 0) {
        card(frame, muted, "Nothing yet.",
             trace.subject().chooses_its_pairs() ? "This log has no comparisons so far."
                                                 : "Drag on the canvas to draw. Cross your own trail to close a loop.",
             usual_lines);
    } else if (trace.schedule().heads_are_segments()) {
        card(frame, muted, fmt::format("Segment {} is compared with nothing.", grouped(cursor.head + 1)),
             why_no_pair(trace, cursor.head), usual_lines);
    } else if (!cursor.has_pair) {
        card(frame, muted, "No comparison in this frame.", "", usual_lines);
    } else {
        const Step invalid = trace.step(*cursor.step);
        card(frame, frame.palette.wrong, words_for(invalid).opening, words_for(invalid).reason, usual_lines);
        paragraph(frame,
                  invalid.shapes
                      ? brief_shape_text(invalid.shapes->first) + " and " + brief_shape_text(invalid.shapes->second)
                      : ends_text(invalid.given, invalid.settings.precision),
                  {.face = Face::mono});
    }
}

}  // namespace

void step_title(Frame& frame) {
    const Workspace& workspace = frame.workspace;
    const Step* step = workspace.shown_step();
    const bool is_alone = workspace.origin() == Origin::pair || workspace.playhead().shows_twin();
    std::string title =
        workspace.playhead().shows_twin() ? "A similar pair"
        : is_alone                        ? as_title(kinds_text(workspace.only_shapes().kinds()))
        : workspace.playhead().is_at_skipped_pair()
            ? "Not a step"
            : fmt::format("{} {} of {}", step != nullptr ? "Step" : "After step",
                          grouped(workspace.cursor().steps_so_far()), grouped(workspace.trace().size()));
    if (frame.display.presenting)
        title += ", by the method " +
                 (step != nullptr ? method_name_at(*step, workspace.trace()) : workspace.trace().predicate().name());
    side_by_side(frame, [&] {
        text(frame, title, {.face = Face::bold});
        if (frame.display.presenting || step == nullptr) return;
        if (!is_alone)
            text(frame, workspace.trace().subject().label_of(workspace.playhead().frame(), step->seg1, step->seg2),
                 {frame.palette.muted});
    });
    if (!frame.display.presenting && step != nullptr) details_button(frame);
}

void details_button(Frame& frame) {
    align_right(measure(frame, "Details").x + 2 * ImGui::GetStyle().FramePadding.x + 1);
    command_button(frame, "Details");
}

void verdict_panel(Frame& frame) {
    const Playhead& playhead = frame.workspace.playhead();
    if (playhead.step() == nullptr) return without_pair(frame);
    if (playhead.is_at_skipped_pair()) {
        const Why& why = playhead.probe()->why;
        card(frame, frame.palette.accent, "Never compared.", why.sentence);
        if (why.culprit && button(frame, "Go to that step", "The hit that kept this pair from being compared"))
            frame.issue(with(jump_to_step, *why.culprit));
        if (frame.workspace.trace().predicate().askable() == nullptr || playhead.is_waiting()) return;
        heading(frame, "If they had been compared");
    }
    steady(frame, "card", [&] {
        if (playhead.line().value_or(playhead.run().verdict_line) == playhead.run().verdict_line)
            return verdict_card(frame, *playhead.step());
        const LineWords words = words_for_line(playhead.run(), *playhead.line(), *playhead.step());
        const std::string& mark = playhead.run().lines[*playhead.line()].mark;
        card(frame, mark.empty() ? frame.palette.accent : frame.palette.wrong, words.title,
             words.words + (mark.empty() ? "" : " ◆ " + mark), usual_lines);
    });
}

void inspector(Frame& frame, const Layout& layout) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec(Px{6, 2} * frame.unit));
    const auto show = [&](const std::vector<Panel>& panels) {
        for (const Panel& panel : panels) {
            if (panel) panel(frame);
        }
    };
    show({layout.title});
    ImGui::Dummy({0, frame.unit});
    show(layout.before_verdict);
    show({layout.verdict});
    show(layout.after_verdict);
    if (!frame.display.presenting) vertex_panel(frame);
    if (frame.workspace.shown_step() != nullptr) show({layout.ends, layout.run});
    if (!frame.display.presenting) show(layout.after_run);
    ImGui::PopStyleVar();
}

}  // namespace segstep::ui
