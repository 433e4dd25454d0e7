#include "ui/panels/panels.hpp"
#include "ui/shell/files/opening.hpp"

namespace segstep::ui {
namespace {

template <class Items>
void menu(Frame& frame, const char* name, const Items& items) {
    const Px corner = px(ImGui::GetCursorScreenPos());
    if (frame.transcript != nullptr)
        frame.transcript->push_back({std::string(name) + " menu", {corner, corner + measure(frame, name)}});
    ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, ImGui::GetIO().DisplaySize.y - ImGui::GetFrameHeight() - 8});
    if (!ImGui::BeginMenu(name)) return;
    items();
    close_on_escape(frame);  // after any submenu, which then closes its parents too
    ImGui::EndMenu();
}

void command_item(Frame& frame, const Command& command) {
    const CommandLook look = frame.look_of(command);
    if (ImGui::MenuItem(command.label.c_str(), frame.target > 0 ? "" : std::string(command.key).c_str(), look.checked,
                        look.enabled))
        frame.issue([&command](Debugger& debugger) { perform(debugger, command); });
    record(frame, command.label);
    tooltip(frame, command.help);
}

void recent_files(Frame& frame) {
    for (const auto& file : frame.preferences.recent_files) {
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

void group_items(Frame& frame, Group first, Group last);

// What a group has besides its commands.
void submenus_of(Frame& frame, Group group) {
    const auto submenu = [&](const char* name, Group first, Group last) {
        menu(frame, name, [&] { group_items(frame, first, last); });
    };
    if (group == Group::opening && !frame.preferences.recent_files.empty())
        menu(frame, "Open recent", [&] { recent_files(frame); });
    if (group == Group::saving) submenu("Export", Group::pictures, Group::exports);
    if (group == Group::framing) submenu("Show", Group::layers, Group::colouring);
    if (group == Group::failure_samples) {
        ImGui::Separator();
        submenu("Circles, boxes and polygons", Group::shape_samples, Group::shape_samples);
    }
}

void group_items(Frame& frame, Group first, Group last) {
    bool has_items = false;
    for (auto group = first; group <= last; group = static_cast<Group>(static_cast<int>(group) + 1)) {
        bool needs_rule = has_items;
        for (const Command& command : commands()) {
            if (command.group != group || !frame.look_of(command).applies) continue;
            if (std::exchange(needs_rule, false)) ImGui::Separator();
            if (group == Group::failure_samples && command.group != (&command - 1)->group)
                text(frame, "Tests that go wrong", {frame.palette.muted});
            command_item(frame, command);
            has_items = true;
        }
        submenus_of(frame, group);
    }
}

void space_out_items(const Frame& frame) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing,
                        {12 * frame.unit, std::max(6 * frame.unit, frame.target - frame.gui.height(Face::text))});
}

}  // namespace

void context_menu(Frame& frame) {
    if (frame.display.wants_menu != Target::none) {
        frame.memory.menu_target = frame.display.wants_menu;
        frame.issue([](Debugger& d) { d.display.wants_menu = Target::none; });
        ImGui::OpenPopup("context");
    }
    if (!ImGui::BeginPopup("context")) {
        if (frame.workspace.selected && frame.display.tool != Tool::edit)
            frame.issue([](Debugger& d) { d.workspace->selected.reset(); });
        return;
    }
    close_on_escape(frame);
    space_out_items(frame);
    for (const Target target : {Target::vertex, Target::pair, Target::canvas}) {
        if (target > frame.memory.menu_target) continue;
        for (const Command& command : commands()) {
            if (command.offered_on == target && frame.look_of(command).enabled) command_item(frame, command);
        }
        if (target != Target::canvas) ImGui::Separator();
    }
    ImGui::PopStyleVar();
    ImGui::EndPopup();
}

void menu_bar(Frame& frame) {
    constexpr std::tuple<const char*, Group, Group> menus[] = {{"File", Group::opening, Group::leaving},
                                                               {"Edit", Group::history, Group::settings},
                                                               {"View", Group::framing, Group::text_size},
                                                               {"Go", Group::playing, Group::marks},
                                                               {"Samples", Group::samples, Group::failure_samples},
                                                               {"Help", Group::help, Group::help}};
    space_out_items(frame);
    if (ImGui::BeginMenuBar()) {
        for (const auto& each : menus)
            menu(frame, get<0>(each), [&] { group_items(frame, get<1>(each), get<2>(each)); });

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
