// Turns the words of the command line into a command's arguments.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/command.hpp"

namespace segstep::app {

// `words` are those after the command's name. Returns nothing if they ask for help or the version, which it then has
// written. Throws Error for bad usage.
std::optional<Arguments> parse(const Command& command, std::vector<std::string> words, Console& console);

}  // namespace segstep::app
