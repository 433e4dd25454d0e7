// Reads the latest file or paste again, with other columns or another unit of time.
#include "ui/panels/widgets.hpp"
#include "ui/state/saving.hpp"

namespace segstep::ui {

void dialog_body(Frame& frame, const ReadingDialog&) {
    const auto& rereading = frame.debugger.display.rereading;
    if (!rereading) return close_dialog(frame);
    ReadOptions& options = frame.memory.dialog.reading;
    if (std::exchange(frame.memory.dialog.fresh, false)) options = rereading->options;
    const auto label = [&](const char* words) {
        ImGui::AlignTextToFramePadding();
        text(frame, words);
        ImGui::SameLine(130 * frame.unit);
    };
    const auto column = [&](const char* words, const char* id, std::string& chosen, const char* hint) {
        label(words);
        entry(frame, id, chosen, 220 * frame.unit, "Leave it empty to go by the header", hint);
    };
    text(frame, "Read again as", {.face = Face::bold});
    column("x", "x column", options.x, "a name, or a number from 1");
    column("y", "y column", options.y, "a name, or a number from 1");
    column("Time", "time column", options.t, "a name, a number, or none");

    std::vector<std::string_view> units{"as guessed"};
    units.insert(units.end(), names(TimeUnit{}).begin(), names(TimeUnit{}).end());
    label("Times are in");
    if (const auto unit =
            choice(frame, "time unit", units, options.time_unit ? static_cast<std::size_t>(*options.time_unit) + 1 : 0,
                   "For a header that does not say")) {
        options.time_unit = *unit > 0 ? std::optional(static_cast<TimeUnit>(*unit - 1)) : std::nullopt;
    }
    ImGui::Dummy({0, 6 * frame.unit});
    if (button(frame, "Read", "Read it this way", true, "Enter") || frame.enter) {
        const Action read = [chosen = options, again = rereading->again](Debugger& d) { again(d, chosen); };
        close_dialog(frame);
        frame.issue([read](Debugger& debugger) { after_saving(debugger, read); });
    }
    ImGui::SameLine();
    if (button(frame, "Cancel", "Keep what is open", false, "Esc")) close_dialog(frame);
}

}  // namespace segstep::ui
