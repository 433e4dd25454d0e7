#include "core/system/desktop.hpp"

#include <csignal>
#include <cstdlib>

#include "core/system/process.hpp"

namespace segstep {
namespace {

std::string_view name_of_desktop() {
    const char* name = std::getenv("XDG_CURRENT_DESKTOP");
    return name != nullptr ? name : "";
}

std::vector<std::string> dialog_command(const FileQuestion& question) {
    const std::string start = question.folder / question.name_to_save.value_or("");
    if (name_of_desktop().find("KDE") != std::string_view::npos)
        return {"kdialog", "--title", question.title, question.name_to_save ? "--getsavefilename" : "--getopenfilename",
                start};
    std::vector<std::string> command{"zenity", "--file-selection", "--title=" + question.title, "--filename=" + start};
    if (question.name_to_save) command.insert(command.end(), {"--save", "--confirm-overwrite"});
    return command;
}

}  // namespace

void set_up_program() {
    std::signal(SIGPIPE, SIG_DFL);
    std::signal(SIGXFSZ, SIG_IGN);
}

void end_if_output_is_unread() {}  // SIGPIPE has done so

bool leave_own_console() {
    return false;
}

void show_error_without_console(const std::string& /*message*/) {}

SystemDialog kind_of_file_dialog() {
    return name_of_desktop().empty() ? SystemDialog::none : SystemDialog::another_program;
}

std::optional<std::filesystem::path> ask_for_file(const FileQuestion& question, const Progress* progress) try {
    Process program(dialog_command(question), Process::Channel::standard);
    program.close_input();
    std::string answer;
    while (const auto line = program.receive(Process::Clock::now() + std::chrono::hours(24), progress))
        answer += (answer.empty() ? "" : "\n") + *line;
    if (program.exit_status() == 1) return "";
    return program.succeeded() ? std::optional<std::filesystem::path>(answer) : std::nullopt;
} catch (const ProgramMissing&) {
    return std::nullopt;
}

}  // namespace segstep
