// What a log says of the current step and frame.
#include "core/exact/distance.hpp"
#include "core/exact/shape_distance.hpp"
#include "core/text/numbers.hpp"
#include "ui/features/logs/logs.hpp"
#include "ui/features/still_layers.hpp"
#include "ui/widgets/widgets.hpp"

namespace segstep::ui {
namespace {

void named_value(Frame& frame, std::string_view label, double number) {
    text(frame, label, {frame.palette.muted, Face::mono});
    value_at_right(frame, number);
}

void layer_switch(Frame& frame, const Log& log, TextIndex layer) {
    const std::string& name = log.texts[layer];
    const bool shown = !frame.workspace.states.of<LogState>().hidden_layers.contains(name);
    const std::string label = (shown ? "● " : "○ ") + name.substr(0, name.find('\n'));
    const Px size = measure(frame, label) + Px{10 * frame.unit, 0};
    make_room(frame, size.x);
    const Px corner = px(ImGui::GetCursorScreenPos()) + Px{5 * frame.unit, ImGui::GetStyle().FramePadding.y};
    ImGui::PushID(static_cast<int>(layer));
    if (ImGui::InvisibleButton("layer", {size.x, ImGui::GetFrameHeight()})) {
        frame.issue([name](Debugger& debugger) {
            auto& hidden = debugger.workspace->states.to_change<LogState>().hidden_layers;
            if (hidden.erase(name) == 0) hidden.insert(name);
        });
    }
    tooltip(frame, "Show or hide this layer");
    ImGui::PopID();
    text_at(frame, corner, label, {shown ? layer_colour(log, layer, frame.palette) : frame.palette.muted});
}

void gap_measures(Frame& frame, const Step& step) {
    if (step.relation != Relation::apart) return;
    heading(frame, "The pair, exactly");
    named_value(frame, "gap between them", gap_of(*step.shapes).distance);
}

void pair_measures(Frame& frame, const Step& step) {
    if (step.shapes) return gap_measures(frame, step);
    heading(frame, "The pair, exactly");
    if (const auto shares = shares_of(step.given)) {
        named_value(frame, "t, along AB", shares->t);
        named_value(frame, "u, along CD", shares->u);
    }
    named_value(frame, "angle, in degrees", degrees_between(step.given));
    named_value(frame, "least gap at an end", clearance_of(step.given).distance);
}

}  // namespace

void frame_buttons(Frame& frame) {
    const auto number = frame.workspace.trace().log()->frames[frame.workspace.playhead().frame()].number;
    command_button(frame, "Previous frame", "‹ Frame");
    command_button(frame, "Go to frame...", number ? "Frame " + exact_text(*number) : "No frame");
    command_button(frame, "Next frame", "Frame ›");
}

void layer_switches(Frame& frame) {
    const Log& log = *frame.workspace.trace().log();
    side_by_side(frame, [&] {
        text(frame, "Layers", {frame.palette.muted, Face::bold});
        for (const TextIndex layer : std::span(log.layers).first(std::min<std::size_t>(log.layers.size(), 24)))
            layer_switch(frame, log, layer);
    });
}

void logged_values(Frame& frame) {
    const Log& log = *frame.workspace.trace().log();
    if (!frame.workspace.cursor().has_pair || frame.workspace.playhead().is_at_skipped_pair()) return;
    const Step step = frame.workspace.trace().step(*frame.workspace.cursor().step);
    if (frame.display.shows_details && step.verdict != Verdict::invalid) pair_measures(frame, step);
    const LogRow& row = log.rows[step.index];
    if (row.at == 0 && row.value_count == 0 && !step.point) return;
    heading(frame, "What your code logged");
    paragraph(frame, log.sources[row.at], {.face = Face::mono});
    for (const LogValue& named : log.values_of(row)) {
        if (named.text == 0) {
            named_value(frame, log.value_names[named.name], named.value);
            continue;
        }
        const std::string words = log.texts[named.text].substr(0, 200);
        text(frame, log.value_names[named.name], {frame.palette.muted, Face::mono});
        align_right(measure(frame, words, Face::mono).x + 1);
        paragraph(frame, words, {.face = Face::mono});
    }
    if (step.point) {
        named_value(frame, "xi", step.point->x);
        named_value(frame, "yi", step.point->y);
    }
    if (const auto method = frame.workspace.trace().predicate().method_with_same_points();
        method && frame.display.shows_details) {
        paragraph(frame,
                  "This log's answers and points are those of " + method_name(*method) + " in " +
                      std::string(plain_name(method->precision)) + "s.",
                  {frame.palette.muted});
    }
}

}  // namespace segstep::ui
