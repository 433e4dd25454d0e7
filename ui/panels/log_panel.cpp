// What a log says of the current step and frame.
#include "core/exact/distance.hpp"
#include "core/text/numbers.hpp"
#include "core/trace/trace.hpp"
#include "ui/panels/widgets.hpp"
#include "ui/state/frames.hpp"

namespace segstep::ui {
namespace {

void named_value(Frame& frame, std::string_view label, double number) {
    text(frame, label, {frame.palette.muted, Face::mono});
    value_at_right(frame, number);
}

void layer_switch(Frame& frame, const Log& log, TextIndex layer) {
    const std::string& name = log.texts[layer];
    const bool shown = !frame.workspace.look.hidden_layers.contains(name);
    const std::string label = (shown ? "● " : "○ ") + name.substr(0, name.find('\n'));
    const Px size = measure(frame, label) + Px{10 * frame.unit, 0};
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < size.x) ImGui::NewLine();
    const Px corner = px(ImGui::GetCursorScreenPos()) + Px{5 * frame.unit, ImGui::GetStyle().FramePadding.y};
    ImGui::PushID(static_cast<int>(layer));
    if (ImGui::InvisibleButton("layer", {size.x, ImGui::GetFrameHeight()})) {
        frame.issue([name](Debugger& debugger) {
            auto& hidden = debugger.workspace->look.hidden_layers;
            if (hidden.erase(name) == 0) hidden.insert(name);
        });
    }
    tooltip(frame, "Show or hide this layer");
    ImGui::PopID();
    text_at(frame, corner, label, {shown ? layer_colour(log, layer, frame.palette) : frame.palette.muted});
}

}  // namespace

void frame_bar(Frame& frame) {
    const Log* log = frame.workspace.trace().log();
    if (!has_frames(frame.debugger) && !frame.workspace.trace().subject().has_layers()) return;
    if (has_frames(frame.debugger)) {
        const auto number = log->frames[frame.workspace.playhead().frame()].number;
        command_button(frame, Do::previous_frame, Icon::left);
        ImGui::SameLine(0, 2 * frame.unit);
        command_button(frame, Do::go_to_frame, {}, number ? "Frame " + exact_text(*number) : "No frame");
        ImGui::SameLine(0, 2 * frame.unit);
        command_button(frame, Do::next_frame, Icon::right);
    } else {
        ImGui::AlignTextToFramePadding();
        text(frame, "Layers", {frame.palette.muted});
    }
    for (const TextIndex layer : std::span(log->layers).first(std::min<std::size_t>(log->layers.size(), 24)))
        layer_switch(frame, *log, layer);
    ImGui::Dummy({0, 2 * frame.unit});
}

void log_panel(Frame& frame, const Step& step) {
    const Log& log = *frame.workspace.trace().log();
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
    if (const auto method = frame.workspace.trace().predicate().method_with_same_points()) {
        paragraph(frame,
                  "This log's verdicts and points are those of " + method_name(*method) + " in " +
                      std::string(name(method->precision)) + '.',
                  {frame.palette.muted});
    }
}

void pair_measures(Frame& frame, const Step& step) {
    heading(frame, "The pair, exactly");
    if (const auto shares = shares_of(step.given)) {
        named_value(frame, "t, along line 1", shares->t);
        named_value(frame, "u, along line 2", shares->u);
    }
    named_value(frame, "angle, in degrees", degrees_between(step.given));
    named_value(frame, "clearance", clearance_of(step.given).distance);
}

}  // namespace segstep::ui
