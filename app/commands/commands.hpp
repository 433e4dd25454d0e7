// The commands, each in its own file in this folder.
#pragma once

#include <vector>

#include "app/command.hpp"

namespace segstep::app {

Command window_command();  // when no other is named

Command hunt_command();
Command mend_command();
Command functions_command();
Command pair_command();
Command trace_command();
Command loops_command();
Command check_command();
Command untested_command();
Command diff_command();
Command crossings_command();
Command why_command();
Command render_command();
Command share_command();
Command cases_command();

// In the order of the help.
inline std::vector<Command> subcommands() {
    return {hunt_command(),  mend_command(),   functions_command(), pair_command(), trace_command(),
            loops_command(), check_command(),  untested_command(),  diff_command(), crossings_command(),
            why_command(),   render_command(), share_command(),     cases_command()};
}

}  // namespace segstep::app
