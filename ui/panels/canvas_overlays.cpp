// The cards that lie on the canvas: the offer of an autosave, the progress of long work, a way out of presenting.
#include "core/system/surroundings.hpp"
#include "ui/panels/widgets.hpp"
#include "ui/state/keeping.hpp"
#include "ui/state/saving.hpp"

namespace segstep::ui {
namespace {

constexpr double progress_delay_ms = 200;  // shorter work is not worth a flicker

template <class Content>
void card(Frame& frame, const char* id, const Rect& rect, Colour tint, const Content& content) {
    ImGui::SetCursorScreenPos(vec(rect.min));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(mix(frame.palette.panel, tint, 0.18F)));
    ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, 6 * frame.unit);
    begin_padded_child(id, vec(rect.max - rect.min), ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    content();
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    frame.overlays.push_back(rect);
}

std::string offer_words(const AbandonedAutosave& autosave) {
    std::string name = std::filesystem::path(autosave.name).filename().string();
    if (name.size() > 40) name = "..." + name.substr(name.size() - 37);
    return autosave.kind == KeptWork::drawing ? "A drawing from " + autosave.time + " was not saved."
           : autosave.kind == KeptWork::pair  ? "A pair in the playground was left on " + autosave.time + '.'
                                              : "Edits to " + name + " from " + autosave.time + " were not saved.";
}

void recovery_offer(Frame& frame, const AbandonedAutosave& autosave) {
    ImGui::AlignTextToFramePadding();
    text(frame, offer_words(autosave));
    tooltip(frame,
            (autosave.state && !autosave.state->file.empty() && !in_browser ? autosave.state->file : autosave.file)
                .string());
    align_right(180 * frame.unit);
    if (button(frame, "Recover", "Open it", true)) {
        const Action recover = [autosave](Debugger& d) { recover_autosave(d, autosave); };
        frame.issue([recover, replaces = autosave.kind != KeptWork::pair](Debugger& d) {
            replaces ? after_saving(d, recover) : recover(d);
        });
    }
    ImGui::SameLine();
    if (button(frame, "Discard", "Delete it")) frame.issue(discard_offered_autosave);
    ImGui::SameLine();
    if (icon_button(frame, "Not now", Icon::close)) frame.issue([](Debugger& d) { d.display.recoverable.reset(); });
    tooltip(frame, "Not now: it is offered again at the next start");
}

void progress(Frame& frame, const Activity& work) {
    const Px corner = px(ImGui::GetCursorScreenPos());
    const float width = ImGui::GetContentRegionAvail().x - 76 * frame.unit;
    text_at(frame, corner, work.label);
    const Px bar = corner + Px{0, 20 * frame.unit};
    for (const auto& [share, colour] : {std::pair(1.0, frame.palette.border), {work.fraction, frame.palette.accent}}) {
        ImGui::GetWindowDrawList()->AddRectFilled(
            vec(bar), vec(bar + Px{width * static_cast<float>(share), 4 * frame.unit}), packed(colour));
    }
    ImGui::Dummy({width, 1});
    ImGui::SameLine(0, 12 * frame.unit);
    if (button(frame, "Cancel", "Stop this work")) frame.issue(cancel_activity);
}

}  // namespace

void canvas_overlays(Frame& frame, const Rect& canvas) {
    const Debugger& debugger = frame.debugger;
    const Px size{430 * frame.unit, ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y};
    Px corner{std::round(canvas.centre().x - size.x / 2), canvas.max.y - size.y - 24 * frame.unit};
    if (const auto& autosave = debugger.display.recoverable) {
        const Px wide{std::round(measure(frame, offer_words(*autosave)).x + 215 * frame.unit), size.y};
        const Px left{std::round(std::max(canvas.centre().x - wide.x / 2, canvas.min.x)), corner.y};
        card(frame, "recovery", {left, {std::min(left.x + wide.x, canvas.max.x), left.y + size.y}},
             frame.palette.accent, [&] { recovery_offer(frame, *autosave); });
        corner.y -= size.y + 6 * frame.unit;
    }
    if (in_browser && debugger.display.presenting) {  // there may be no keyboard
        const Px top_left{canvas.max.x - size.y - 6 * frame.unit, canvas.min.y};
        card(frame, "leave", {top_left, {canvas.max.x, top_left.y + size.y}}, frame.palette.panel,
             [&] { command_button(frame, Do::present, Icon::close); });
    }
    const auto work = activity(debugger);
    auto& since_ms = frame.memory.busy_since_ms;
    since_ms = work ? std::optional(since_ms.value_or(debugger.host.now_ms)) : std::nullopt;
    if (work && debugger.host.now_ms - *since_ms >= progress_delay_ms) {
        card(frame, "progress", {corner, corner + size}, frame.palette.muted, [&] { progress(frame, *work); });
    }
}

}  // namespace segstep::ui
