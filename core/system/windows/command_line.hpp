// Finds a program, and writes its words as the one line that Windows passes to it.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace segstep {

// Looks along PATH alone, since the current folder may hold what anyone sent. Gives an empty path if it is not there.
std::filesystem::path find_program(std::string_view name, std::string_view ending = ".exe");

std::wstring command_line_of(std::span<const std::string> words);

}  // namespace segstep
