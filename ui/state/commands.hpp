// A key, a menu item and a button are the same command, from one table that also fills the help page.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "ui/state/debugger.hpp"

namespace segstep::ui {

struct Command {
    using Condition = std::function<bool(const Debugger&)>;

    std::string_view menu;  // a submenu after a slash
    std::string_view label;
    std::string_view key;  // such as "Ctrl+Shift+S"
    std::string_view help;
    Action run;
    Condition enabled;  // always, if empty
    Condition checked;  // for a switch
    bool starts_group = false;

    [[nodiscard]] bool is_enabled(const Debugger& debugger) const { return !enabled || enabled(debugger); }
    [[nodiscard]] bool is_checked(const Debugger& debugger) const { return checked && checked(debugger); }
};

std::span<const Command> commands();
const Command& command(std::string_view label);  // throws std::logic_error if there is none

void perform(Debugger& debugger, const Command& command);  // if it is enabled
void press_key(Debugger& debugger, std::string_view chord);

}  // namespace segstep::ui
