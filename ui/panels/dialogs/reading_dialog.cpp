// Reads a file or paste again, in another way.
#include "ui/panels/panels.hpp"
#include "ui/shell/files/saving.hpp"

namespace segstep::ui {

namespace {

template <class Enum>
void guess_or_choice(Frame& frame, const char* id, std::optional<Enum>& chosen, std::string_view help) {
    std::vector<std::string_view> words{"as guessed"};
    words.insert(words.end(), names(Enum{}).begin(), names(Enum{}).end());
    if (const auto index = choice(frame, id, words, chosen ? static_cast<std::size_t>(*chosen) + 1 : 0, help)) {
        chosen = *index > 0 ? std::optional(static_cast<Enum>(*index - 1)) : std::nullopt;
    }
}

}  // namespace

void dialog_body(Frame& frame, const ReadingDialog& dialog) {
    ReadOptions& options = frame.memory.dialog.reading;
    if (std::exchange(frame.memory.dialog.fresh, false)) options = dialog.rereading.options;
    const float width = dialog_width(frame, 420);
    const auto column = [&](const char* words, const char* id, std::string& chosen, const char* hint) {
        control_label(frame, words);
        entry(frame, id, chosen, width - 182 * frame.unit, "Leave it empty to go by the header", hint);
    };
    text(frame,
         "Read " + (dialog.rereading.file.empty() ? "the pasted text" : dialog.rereading.file.filename().string()) +
             " again as",
         {.face = Face::bold});
    column("x", "x column", options.x, "a name, or a number from 1");
    column("y", "y column", options.y, "a name, or a number from 1");
    column("Time", "time column", options.t, "a name, a number, or none");

    column("Name", "id column", options.id, "a column, or a feature's property");
    control_label(frame, "Times are in");
    guess_or_choice(frame, "time unit", options.time_unit, "For a header that does not say");
    control_label(frame, "Points make");
    guess_or_choice(frame, "shape", options.shape, "An open path, a polygon's ring, or a segment of every two");
    if (confirm(frame, "Read", "Read it this way")) {
        const Action read = [chosen = options, again = dialog.rereading.again](Debugger& d) { again(d, chosen); };
        close_dialog(frame);
        frame.issue([read](Debugger& debugger) { after_saving(debugger, read); });
    }
}

}  // namespace segstep::ui
