// The cards that lie on the canvas: the offer of an autosave, and the progress of long work.
#include "core/system/surroundings.hpp"
#include "ui/panels/panels.hpp"
#include "ui/shell/files/keeping.hpp"
#include "ui/shell/files/saving.hpp"

namespace segstep::ui {
namespace {

constexpr double progress_delay_ms = 200;  // shorter work is not worth a flicker

template <class Content>
void overlay(Frame& frame, const char* id, const Rect& rect, Colour tint, const Content& content) {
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
    if (autosave.kind == KeptWork::source) return "A function was left in the editor on " + autosave.time + '.';
    return autosave.kind == KeptWork::drawing ? "A drawing from " + autosave.time + " was not saved."
           : autosave.kind == KeptWork::pair  ? "A pair that you edited was left on " + autosave.time + '.'
                                              : "Edits to " + name + " from " + autosave.time + " were not saved.";
}

void recovery_offer(Frame& frame, const AbandonedAutosave& autosave) {
    paragraph(frame, offer_words(autosave));
    tooltip(frame,
            (autosave.state && !autosave.state->file.empty() && !in_browser ? autosave.state->file : autosave.file)
                .string());
    if (button(frame, "Recover", "Open it", true)) {
        const Action recover = [autosave](Debugger& d) { recover_autosave(d, autosave); };
        frame.issue([recover, replaces = autosave.kind < KeptWork::pair](Debugger& d) {
            replaces ? after_saving(d, recover) : recover(d);
        });
    }
    ImGui::SameLine();
    if (button(frame, "Discard", "Delete it")) frame.issue(discard_offered_autosave);
    ImGui::SameLine();
    if (button(frame, "Not now", "It is offered again at the next start"))
        frame.issue([](Debugger& d) { d.display.recoverable.reset(); });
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

void canvas_overlays(Frame& frame, const Rect& canvas, const std::optional<Activity>& work, double now_ms) {
    const Px padding = px(ImGui::GetStyle().WindowPadding);
    const Px size{std::min(430 * frame.unit, canvas.size().x), ImGui::GetFrameHeight() + 2 * padding.y};
    Px corner{std::round(canvas.centre().x - size.x / 2), canvas.max.y - size.y - 24 * frame.unit};
    if (const auto& autosave = frame.display.recoverable) {
        const float words =
            measure(frame, offer_words(*autosave), Face::text, size.x - 2 * padding.x).y + 4 * frame.unit;
        overlay(frame, "recovery", {corner - Px{0, words}, corner + size}, frame.palette.accent,
                [&] { recovery_offer(frame, *autosave); });
        corner.y -= size.y + words + 6 * frame.unit;
    }
    auto& since_ms = frame.memory.busy_since_ms;
    since_ms = work ? std::optional(since_ms.value_or(now_ms)) : std::nullopt;
    if (work && now_ms - *since_ms >= progress_delay_ms) {
        overlay(frame, "progress", {corner, corner + size}, frame.palette.muted, [&] { progress(frame, *work); });
    }
}

}  // namespace segstep::ui
