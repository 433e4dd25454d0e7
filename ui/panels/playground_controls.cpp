// The controls below a run: the slider for the nudge where one happens, and in the playground the verdict map's end.
#include <fmt/format.h>

#include <algorithm>

#include "core/text/numbers.hpp"
#include "ui/panels/widgets.hpp"
#include "ui/state/playground.hpp"

namespace segstep::ui {
namespace {

void nudge_slider(Frame& frame, const Step& step) {
    const std::optional<double> distance = frame.workspace.document().settings.nudge;
    const double largest = largest_nudge(step.given);
    if (!std::isnormal(largest)) return;
    ImGui::AlignTextToFramePadding();
    text(frame, "Nudge by", {frame.palette.muted});
    ImGui::SameLine();
    if (button(frame, "1/1024", "Of the segment's length, as by default", !distance))
        change_settings(frame, [](Settings& settings) { settings.nudge.reset(); });
    ImGui::SameLine();
    const auto share = static_cast<float>(distance ? std::min(*distance / largest, 1.0) : 1 / 256.0);
    if (const auto dragged = slider(frame, "nudge slider", share, {1e-6F, 1}, distance ? short_text(*distance) : "",
                                    64 * frame.unit, "How far the nudge moves an end")) {
        const auto round = parse_number(fmt::format("{:.2g}", *dragged * largest));
        change_settings(frame, [=](Settings& settings) { settings.nudge = round; });
    }
}

void map_buttons(Frame& frame) {
    ImGui::AlignTextToFramePadding();
    text(frame, "Verdict map of end", {frame.palette.muted});
    for (std::size_t end = 0; end < 4; ++end) {
        const bool lit = frame.workspace.mapper.end() == end;
        ImGui::SameLine();
        if (button(frame, {"ABCD"[end]}, "Colour the plane by the verdict with this end there", lit, "V"))
            frame.issue([=](Debugger& d) { d.workspace->mapper.choose(lit ? std::nullopt : std::optional(end)); });
    }
}

}  // namespace

void playground_controls(Frame& frame, const Step& step) {
    const std::vector<RunLine>& lines = frame.workspace.playhead().run().lines;
    ImGui::Dummy({0, 2 * frame.unit});
    if (!lines.empty() && lines.front().figure.kind == Figure::Kind::nudge) nudge_slider(frame, step);
    if (frame.workspace.origin() == Origin::playground) map_buttons(frame);
}

}  // namespace segstep::ui
