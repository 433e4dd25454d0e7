#include "core/system/surroundings.hpp"
#include "ui/panels/widgets.hpp"
#include "ui/state/commands.hpp"
#include "ui/state/opening.hpp"
#include "ui/state/saving.hpp"

namespace segstep::ui {
namespace {

template <class Items>
void menu(Frame& frame, const char* name, const Items& items, bool enabled = true) {
    const Px corner = px(ImGui::GetCursorScreenPos());
    if (frame.transcript != nullptr)
        frame.transcript->push_back({std::string(name) + " menu", {corner, corner + measure(frame, name)}});
    if (!ImGui::BeginMenu(name, enabled)) return;
    close_on_escape(frame);
    items();
    ImGui::EndMenu();
}

bool item(Frame& frame, std::string_view label, std::string_view help, std::string_view key = {}, bool checked = false,
          bool enabled = true) {
    const bool chosen = ImGui::MenuItem(std::string(label).c_str(), std::string(key).c_str(), checked, enabled);
    record(frame, label);
    tooltip(frame, help);
    return chosen;
}

void command_item(Frame& frame, const Command& c) {
    if (c.starts_group) ImGui::Separator();
    if (item(frame, c.label, c.help, c.key, c.is_checked(frame.debugger),
             c.is_checked(frame.debugger) || c.looks_enabled(frame.debugger))) {
        frame.issue([&c](Debugger& debugger) { perform(debugger, c); });
    }
}

void recent_files(Frame& frame) {
    for (const auto& file : frame.debugger.preferences.recent_files) {
        const Px corner = px(ImGui::GetCursorScreenPos());
        ImGui::PushID(&file);
        if (ImGui::Selectable("##file", false, 0, {measure(frame, file.string()).x, 0})) {
            frame.issue([file](Debugger& debugger) { open_after_saving(debugger, file); });
        }
        tooltip(frame, "Open this file again");
        ImGui::PopID();
        text_at(frame, corner, file.string());
    }
}

// A submenu follows the command that it belongs with.
void command_items(Frame& frame, Menu which) {
    for (const Command& c : commands()) {
        if (c.menu != which || (c.only_if_enabled && !c.is_enabled(frame.debugger))) continue;
        command_item(frame, c);
        if (c.id == Do::open && !in_browser) {
            menu(frame, "Open recent", [&] { recent_files(frame); }, !frame.debugger.preferences.recent_files.empty());
        } else if (c.id == Do::save_as) {
            menu(frame, "Export", [&] { command_items(frame, Menu::exports); });
        } else if (c.id == Do::verdict_map) {
            menu(frame, "Show", [&] { command_items(frame, Menu::layers); });
        }
    }
}

void sample_items(Frame& frame) {
    bool causes_begun = false;
    for (const Sample& sample : samples()) {
        if (sample.shows != Cause::none && !std::exchange(causes_begun, true)) {
            ImGui::Separator();
            text(frame, "Wrong verdicts, by cause", {frame.palette.muted});
        }
        if (item(frame, sample.name, sample.lesson, name(sample.shows))) {
            frame.issue([&sample](Debugger& debugger) {
                after_saving(debugger, [&sample](Debugger& saved) { open_sample(saved, sample); });
            });
        }
    }
}

}  // namespace

void menu_bar(Frame& frame) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec(Px{12, 6} * frame.unit));
    if (ImGui::BeginMenuBar()) {
        const auto commands_menu = [&](const char* title, Menu which) {
            menu(frame, title, [&] { command_items(frame, which); });
        };
        commands_menu("File", Menu::file);
        commands_menu("Edit", Menu::edit);
        commands_menu("View", Menu::view);
        commands_menu("Go", Menu::go);
        menu(frame, "Samples", [&] { sample_items(frame); });
        commands_menu("Help", Menu::help);

        const std::string label = std::filesystem::path(frame.workspace.document().name).filename().string() +
                                  (frame.workspace.unsaved() ? " (not saved)" : "");
        const float slack = ImGui::GetContentRegionAvail().x - measure(frame, label).x;
        const Px corner = px(ImGui::GetCursorScreenPos()) + Px{std::floor(slack), ImGui::GetStyle().FramePadding.y};
        if (slack > 0) text_at(frame, corner, label, {frame.palette.muted});
        ImGui::EndMenuBar();
    }
    ImGui::PopStyleVar();
}

}  // namespace segstep::ui
