// The user's other programs: what they are called here, how to get them, and how a line for the shell is read.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "segstep/error.hpp"

namespace segstep {

// Gives the command with which the system's shell runs a line.
std::vector<std::string> in_shell(const std::string& line);

// Splits text into words as that shell would. Throws Error if it cannot.
std::vector<std::string> shell_words(const std::string& text);

// Programs are known by their names on Linux. This gives the name to start one by.
std::string command_for_program(std::string_view program);

// Gives a clause such as "it comes with the package g++".
std::string how_to_install(std::string_view program);

}  // namespace segstep
