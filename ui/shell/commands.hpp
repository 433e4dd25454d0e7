// A key, a menu item and a button are the same command, which is known by its label.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "core/system/surroundings.hpp"
#include "ui/shell/display.hpp"

namespace segstep::ui {

// The parts of the menus, in their order. menu_bar.cpp says where each menu begins.
// clang-format off
enum class Group : std::uint8_t {
    opening, saving, leaving, history, clipboard, tools, vertices, settings, framing, looks, text_size,
    playing, lines, steps, finds, marks, samples, search_samples, failure_samples, help,
    pictures, exports, layers, colouring, shape_samples  // these are in submenus
};
// clang-format on

struct Command {
    using Condition = std::function<bool(const Debugger&)>;

    Group group;
    std::string label;
    std::string_view key;  // such as "Ctrl+Shift+S". Of the commands that apply, the last in the table has it.
    std::string_view help;
    Action run;
    Condition applies;  // if not, it is nowhere to be seen; always, if empty
    Condition checked;  // for a switch
    Condition useful;   // if not, it looks disabled; but its key still stops play, or says why there is nowhere to go
    Target offered_on = Target::none;  // by a right click
};

// How a command stands at the moment.
struct CommandLook {
    bool applies, checked, enabled;
};
CommandLook look_of(const Debugger& debugger, const Command& command);

std::vector<Command> shell_commands();
std::span<const Command> commands();  // those, and then the features'
const Command& command(std::string_view label);

void perform(Debugger& debugger, const Command& command);  // if it applies
void press_key(Debugger& debugger, std::string_view chord);
bool is_bound(std::string_view chord);

// For writing the rows of a table of commands.
template <class Function, class... Arguments>
Action with(Function function, Arguments... arguments) {
    return [function, ... arguments = std::move(arguments)](Debugger& d) { function(d, arguments...); };
}
inline Command offered_on(Target target, Command command) {
    command.offered_on = target;
    return command;
}
constexpr std::string_view either(std::string_view on_desktop, std::string_view in_page) {  // a browser keeps some keys
    return in_browser ? in_page : on_desktop;
}
bool has_pair(const Debugger& debugger);
void open_dialog(Debugger& debugger, Dialog dialog);

}  // namespace segstep::ui
