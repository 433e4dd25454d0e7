// How a program meets the desktop that started it: its standard streams, its console, and the system's dialogs.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "segstep/error.hpp"

namespace segstep {

// The streams then carry bytes unchanged, a terminal shows UTF-8, and a write beyond a limit fails like any other.
void set_up_program();

// Is called when a write to standard output has failed. If that is because its reader has gone, the program ends
// quietly.
void end_if_output_is_unread();

// Closes a console that was opened for this program alone, as by a double click. Says whether it had none, or now has
// none, in which to show an error.
bool leave_own_console();
void show_error_without_console(const std::string& message);  // does nothing unless that was so

struct FileQuestion {
    std::string title;
    std::filesystem::path folder;
    std::optional<std::string> name_to_save;  // none when opening
};

// One that is modal is asked for by the window's own thread, and the others by a task.
enum class SystemDialog : std::uint8_t { none, modal, another_program };
SystemDialog kind_of_file_dialog();

// Gives the file, which is empty if the user chose none; or nothing if the system could not ask.
std::optional<std::filesystem::path> ask_for_file(const FileQuestion& question, const Progress* progress);

}  // namespace segstep
