// The file browser, for opening and saving.
#include <algorithm>

#include "core/text/numbers.hpp"
#include "ui/panels/list.hpp"

namespace segstep::ui {
namespace {

namespace fs = std::filesystem;

bool is_folder(const fs::directory_entry& entry) {
    std::error_code unknown;
    return entry.is_directory(unknown);
}

void enter_folder(Memory& memory, const fs::path& folder) {
    std::error_code error;
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (!entry->path().filename().string().starts_with('.')) entries.push_back(*entry);
    }
    memory.dialog.problem = error ? folder.string() + ": " + error.message() : "";
    if (error) return;
    std::ranges::sort(entries,
                      [](const auto& a, const auto& b) { return is_folder(a) != is_folder(b) ? is_folder(a) : a < b; });
    memory.folder = fs::canonical(folder, error);
    memory.dialog.entries = std::move(entries);
    memory.lists.erase("files");
}

// Returns whether the choice is made.
bool browse(Frame& frame, const FileDialog& dialog) {
    DialogMemory& memory = frame.memory.dialog;
    List list{"files", {{"name", false}, {"bytes"}}, memory.entries.size() + 1};
    list.row = [&](std::uint64_t row) {
        if (row == 0) return Row{{{"../", frame.palette.accent}, {}}};
        const fs::directory_entry& entry = memory.entries[row - 1];
        if (is_folder(entry)) return Row{{{entry.path().filename().string() + "/", frame.palette.accent}, {}}};
        std::error_code unknown;
        const std::uintmax_t size = entry.file_size(unknown);
        return Row{{{entry.path().filename().string()}, {unknown ? "" : grouped(size), frame.palette.muted}}};
    };
    list.help = "Click a folder to enter it, or a file to choose it";
    const auto row = show_list(frame, list, std::min(290 * frame.unit, ImGui::GetIO().DisplaySize.y / 2));
    if (!row) return false;
    const fs::path path = *row == 0 ? frame.memory.folder.parent_path() : memory.entries[*row - 1].path();
    if (*row == 0 || is_folder(memory.entries[*row - 1])) {
        enter_folder(frame.memory, path);
        return false;
    }
    return std::exchange(memory.text, path.filename().string()) == path.filename() && !dialog.name_to_save;
}

void accept(Frame& frame, const FileDialog& dialog) {
    DialogMemory& memory = frame.memory.dialog;
    const fs::path file = frame.memory.folder / memory.text;
    std::error_code unknown;
    memory.focus = true;
    if (fs::is_directory(file, unknown)) {
        memory.text = dialog.name_to_save.value_or("");
        return enter_folder(frame.memory, file);
    }
    try {
        if (dialog.check) dialog.check(frame.debugger, file);
    } catch (const Error& error) {
        memory.problem = error.what();
        return;
    }
    if (dialog.name_to_save && fs::exists(file, unknown) && std::exchange(memory.to_replace, file) != file) {
        const bool is_original = fs::equivalent(file, frame.workspace.converted_from, unknown);
        memory.problem =
            file.filename().string() + (is_original ? " is the original." : " exists.") + " Save again to replace it.";
        return;
    }
    if (!fs::is_directory(file.parent_path(), unknown)) {
        memory.problem = "There is no folder " + file.parent_path().string();
        return;
    }
    frame.memory.folder = file.parent_path();
    close_dialog(frame);
    frame.issue([chosen = dialog.chosen, file](Debugger& debugger) { chosen(debugger, file); });
}

}  // namespace

void dialog_body(Frame& frame, const FileDialog& dialog) {
    DialogMemory& memory = frame.memory.dialog;
    if (std::exchange(memory.fresh, false)) {
        const auto& file = frame.workspace.file;
        enter_folder(frame.memory, !dialog.folder.empty()            ? dialog.folder
                                   : !frame.memory.folder.empty()    ? fs::path(frame.memory.folder)
                                   : file && file->has_parent_path() ? file->parent_path()
                                                                     : ".");
        memory.text = dialog.name_to_save.value_or("");
    }
    const float width = std::min(600 * frame.unit, ImGui::GetIO().DisplaySize.x * 0.85F);
    ImGui::Dummy({width, 0});
    text(frame, dialog.title, {.face = Face::bold});
    paragraph(frame, frame.memory.folder.string(), {frame.palette.muted});
    bool accepted = browse(frame, dialog);

    if (std::exchange(memory.focus, false)) ImGui::SetKeyboardFocusHere();
    accepted |= entry(frame, "file name", memory.text, width - 140 * frame.unit,
                      "A name in this folder, or a whole path", "Name or path");
    ImGui::SameLine();
    accepted |= button(frame, dialog.name_to_save ? "Save" : "Open", "Use this file", true, "Enter");
    ImGui::SameLine();
    if (button(frame, "Cancel", "Close the browser", false, "Esc")) close_dialog(frame);
    paragraph(frame, memory.problem, {frame.palette.wrong});
    if (accepted) accept(frame, dialog);
}

}  // namespace segstep::ui
