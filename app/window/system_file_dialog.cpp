#include "app/window/system_file_dialog.hpp"

#include <cstdlib>

#include "core/system/process.hpp"

namespace segstep::app {
namespace {

namespace fs = std::filesystem;

ui::Job& system_dialog_job(ui::Debugger& debugger) {
    return debugger.jobs.of_features["system file dialog"];
}

std::vector<std::string> command_for(const ui::FileDialog& dialog, const fs::path& folder, std::string_view desktop) {
    const std::string start = (fs::absolute(folder) / dialog.name_to_save.value_or("")).string();
    if (desktop.find("KDE") != std::string_view::npos)
        return {"kdialog", "--title", dialog.title, dialog.name_to_save ? "--getsavefilename" : "--getopenfilename",
                start};
    std::vector<std::string> command{"zenity", "--file-selection", "--title=" + dialog.title, "--filename=" + start};
    if (dialog.name_to_save) command.insert(command.end(), {"--save", "--confirm-overwrite"});
    return command;
}

// The file, which is empty if the user chose none; or nothing if the program could not ask.
std::optional<fs::path> ask_by(const std::vector<std::string>& command, const Progress* progress) try {
    Process program(command, Process::Channel::standard);
    program.close_input();
    std::string answer;
    while (const auto line = program.receive(Process::Clock::now() + std::chrono::hours(24), progress))
        answer += (answer.empty() ? "" : "\n") + *line;
    const bool was_cancelled = program.exit_status() == 1;
    return program.succeeded() || was_cancelled ? std::optional<fs::path>(was_cancelled ? "" : answer) : std::nullopt;
} catch (const ProgramMissing&) {
    return std::nullopt;
}

}  // namespace

void choose_with_system_dialog(ui::Debugger& debugger, const ui::FileDialog& dialog) {
    const char* desktop = std::getenv("XDG_CURRENT_DESKTOP");
    debugger.display.dialog = dialog;
    if (desktop == nullptr) return;
    const fs::path beside = fs::absolute(debugger.workspace->file.value_or("here")).parent_path();
    const auto command = command_for(dialog, dialog.folder.empty() ? beside : dialog.folder, desktop);
    debugger.display.dialog = ui::QuestionDialog{dialog.title, "Choose the file in the other window."};
    system_dialog_job(debugger).start({}, [&debugger, dialog, command](Progress* progress) {
        return [&debugger, dialog, file = ask_by(command, progress)] {
            debugger.display.dialog = file ? ui::Dialog() : dialog;
            if (!file || file->empty()) return;
            if (dialog.check) dialog.check(*file);
            dialog.chosen(debugger, *file);
        };
    });
}

void end_abandoned_system_dialog(ui::Debugger& debugger) {
    const auto* waiting = std::get_if<ui::QuestionDialog>(&debugger.display.dialog);
    if (waiting == nullptr || !waiting->answers.empty()) system_dialog_job(debugger).cancel();
}

}  // namespace segstep::app
