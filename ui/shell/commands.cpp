#include "ui/shell/commands.hpp"

#include "ui/shell/feature.hpp"
#include "ui/shell/tools/drawing.hpp"

namespace segstep::ui {
namespace {

bool applies(const Debugger& debugger, const Command& command) {
    return !command.applies || command.applies(debugger);
}

// Other chords for the same commands. On most keyboards + shares its key with =.
std::string_view usual_chord(std::string_view chord) {
    constexpr std::pair<std::string_view, std::string_view> aliases[] = {
        {"Ctrl+Shift+Z", "Ctrl+Y"}, {"Backspace", "Delete"}, {"=", "+"}, {"Ctrl+=", "Ctrl++"}};
    for (const auto& [alias, usual] : aliases) {
        if (chord == alias) return usual;
    }
    return chord;
}

const Command* command_for(const Debugger& debugger, std::string_view chord) {
    const Command* found = nullptr;
    for (const Command& each : commands()) {
        if (each.key == chord && applies(debugger, each)) found = &each;
    }
    return found;
}

}  // namespace

CommandLook look_of(const Debugger& debugger, const Command& command) {
    if (!applies(debugger, command) || (!command.key.empty() && command_for(debugger, command.key) != &command))
        return {};
    const bool checked = command.checked && command.checked(debugger);
    return {true, checked, checked || !command.useful || command.useful(debugger)};
}

std::span<const Command> commands() {
    static const std::vector<Command> all = [] {
        std::vector<Command> table = shell_commands();
        for (const Feature& feature : features()) {
            if (feature.commands != nullptr) std::ranges::move(feature.commands(), std::back_inserter(table));
        }
        return table;
    }();
    return all;
}

const Command& command(std::string_view label) {
    const auto found = std::ranges::find(commands(), label, &Command::label);
    if (found == commands().end()) throw std::logic_error("there is no command " + std::string(label));
    return *found;
}

void perform(Debugger& debugger, const Command& command) {
    if (!applies(debugger, command)) return;
    if (debugger.display.notice && debugger.display.notice->passing) debugger.display.notice.reset();
    attempt(debugger, command.run);
}

// Escape leaves one thing at a time.
void press_key(Debugger& debugger, std::string_view chord) {
    if (chord == "Escape") debugger.display.notice.reset();
    if (const Command* meant = command_for(debugger, usual_chord(chord))) return perform(debugger, *meant);
    if (chord == "Escape") perform(debugger, command(debugger.display.presenting ? "Present" : "Select"));
}

bool is_bound(std::string_view chord) {
    return std::ranges::count(commands(), usual_chord(chord), &Command::key) > 0;
}

bool has_pair(const Debugger& debugger) {
    return debugger.workspace->shown_step() != nullptr;
}

void open_dialog(Debugger& debugger, Dialog dialog) {
    end_stroke(debugger);
    debugger.display.dialog = std::move(dialog);
}

}  // namespace segstep::ui
