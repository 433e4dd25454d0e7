// The file browser, for a system that has none of its own.
#include <algorithm>

#include "core/system/platform.hpp"
#include "core/text/ascii.hpp"
#include "core/text/numbers.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/list.hpp"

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
    std::vector<fs::directory_entry> entries = memory.entries;
    const auto is_filtered_out = [&](const auto& entry) {
        return lowered(entry.path().filename().string()).find(lowered(memory.text)) == std::string::npos;
    };
    if (!dialog.name_to_save && memory.text.find('/') == std::string::npos) std::erase_if(entries, is_filtered_out);
    List list{"files", {{"name", false}, {"bytes"}}, entries.size() + 1};
    list.row = [&](std::uint64_t row) {
        if (row == 0) return Row{{{"../", frame.palette.accent}, {}}};
        const fs::directory_entry& entry = entries[row - 1];
        if (is_folder(entry)) return Row{{{entry.path().filename().string() + "/", frame.palette.accent}, {}}};
        std::error_code unknown;
        const std::uintmax_t size = entry.file_size(unknown);
        return Row{{{entry.path().filename().string()}, {unknown ? "" : grouped(size), frame.palette.muted}}};
    };
    list.help = "Click a folder to enter it, or a file to choose it";
    const auto row = show_list(frame, list, std::min(290 * frame.unit, ImGui::GetIO().DisplaySize.y / 2));
    if (!row) return false;
    const fs::path path = *row == 0 ? frame.memory.folder.parent_path() : entries[*row - 1].path();
    if (*row == 0 || is_folder(entries[*row - 1])) {
        if (!dialog.name_to_save) memory.text.clear();
        enter_folder(frame.memory, path);
        return false;
    }
    memory.text = path.filename().string();
    return !dialog.name_to_save;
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
        if (dialog.check) dialog.check(file);
        if (!dialog.name_to_save && !fs::exists(file, unknown)) throw Error("There is no file " + file.string());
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
    const float width = dialog_width(frame, 600);
    text(frame, dialog.title, {.face = Face::bold});
    side_by_side(frame, [&] {
        std::vector<fs::path> places{home_folder(), fs::absolute(".").parent_path()};
        for (const fs::path& recent : frame.preferences.recent_files) places.push_back(recent.parent_path());
        for (auto place = places.begin(); place != places.end(); ++place) {
            if (std::find(places.begin(), place, *place) != place) continue;
            ImGui::PushID(place->string().c_str());
            if (button(frame, place == places.begin() ? "Home" : place->filename().string() + '/', place->string()))
                enter_folder(frame.memory, *place);
            ImGui::PopID();
        }
    });
    paragraph(frame, frame.memory.folder.string(), {frame.palette.muted});
    bool accepted = browse(frame, dialog);

    if (std::exchange(memory.focus, false)) ImGui::SetKeyboardFocusHere();
    accepted |=
        entry(frame, "file name", memory.text, width - 140 * frame.unit, "A name in this folder, or a whole path",
              dialog.name_to_save ? "Name or path" : "Name, part of it, or path");
    ImGui::SameLine();
    accepted |= button(frame, dialog.name_to_save ? "Save" : "Open", "Use this file", true, "Enter");
    ImGui::SameLine();
    if (button(frame, "Cancel", "Close the browser", false, "Esc")) close_dialog(frame);
    paragraph(frame, memory.problem, {frame.palette.wrong});
    if (accepted) accept(frame, dialog);
}

}  // namespace segstep::ui
