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
    if (kind_of_file_dialog() == SystemDialog::none) return;
    const fs::path beside = fs::absolute(debugger.workspace->file.value_or("here")).parent_path();
    const FileQuestion question{dialog.title, dialog.folder.empty() ? beside : fs::absolute(dialog.folder),
                                dialog.name_to_save};
    const auto take = [&debugger, dialog](const std::optional<fs::path>& file) {
        debugger.display.dialog = file ? ui::Dialog() : dialog;
        if (!file || file->empty()) return;
        if (dialog.check) dialog.check(*file);
        dialog.chosen(debugger, *file);
    };
    if (kind_of_file_dialog() == SystemDialog::modal) return take(ask_for_file(question, nullptr));
    debugger.display.dialog = ui::QuestionDialog{dialog.title, "Choose the file in the other window."};
    system_dialog_job(debugger).start({}, [take, question](Progress* progress) {
        return [take, file = ask_for_file(question, progress)] { take(file); };
    });
}

void end_abandoned_system_dialog(ui::Debugger& debugger) {
    const auto* waiting = std::get_if<ui::QuestionDialog>(&debugger.display.dialog);
    if (waiting == nullptr || !waiting->answers.empty()) system_dialog_job(debugger).cancel();
}

}  // namespace segstep::app
