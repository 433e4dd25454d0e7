#include "app/window/system_file_dialog.hpp"

#include "core/system/desktop.hpp"

namespace segstep::app {
namespace {

namespace fs = std::filesystem;

ui::Job& system_dialog_job(ui::Debugger& debugger) {
    return debugger.jobs.of_features["system file dialog"];
}

}  // namespace

void choose_with_system_dialog(ui::Debugger& debugger, const ui::FileDialog& dialog) {
    debugger.display.dialog = dialog;
    if (!has_file_dialog()) return;
    const fs::path beside = fs::absolute(debugger.workspace->file.value_or("here")).parent_path();
    const FileQuestion question{dialog.title, dialog.folder.empty() ? beside : fs::absolute(dialog.folder),
                                dialog.name_to_save};
    debugger.display.dialog = ui::QuestionDialog{dialog.title, "Choose the file in the other window."};
    system_dialog_job(debugger).start({}, [&debugger, dialog, question](Progress* progress) {
        return [&debugger, dialog, file = ask_for_file(question, progress)] {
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
