#include "ui/widgets/widgets.hpp"

namespace segstep::ui {

void apply_theme(const Palette& palette, float unit, float target) {
    ImGuiStyle style;
    style.WindowPadding = {12, 8};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {6, 4};
    style.FrameRounding = style.GrabRounding = 4;
    style.PopupRounding = style.WindowRounding = 6;
    style.ScrollbarSize = 11;
    style.ScaleAllSizes(unit);
    if (target > 0) style.FramePadding = {10 * unit, std::ceil((target - std::round(16 * unit)) / 2)};
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.WindowMinSize = {1, 1};

    const auto set = [&](std::initializer_list<ImGuiCol> roles, Colour colour) {
        for (const ImGuiCol role : roles) style.Colors[role] = ImGui::ColorConvertU32ToFloat4(packed(colour));
    };
    set({ImGuiCol_Text}, palette.text);
    set({ImGuiCol_TextDisabled}, palette.muted);
    set({ImGuiCol_WindowBg, ImGuiCol_MenuBarBg}, palette.panel);
    set({ImGuiCol_PopupBg}, mix(palette.panel, palette.control, 0.3F));
    set({ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg}, faded(palette.panel, 0));
    set({ImGuiCol_Border, ImGuiCol_Separator}, palette.border);
    set({ImGuiCol_Button}, palette.control);
    set({ImGuiCol_FrameBg}, palette.canvas);
    set({ImGuiCol_ButtonHovered, ImGuiCol_FrameBgHovered, ImGuiCol_HeaderHovered},
        mix(palette.control, palette.accent, 0.15F));
    set({ImGuiCol_ButtonActive, ImGuiCol_FrameBgActive, ImGuiCol_HeaderActive, ImGuiCol_Header},
        mix(palette.panel, palette.accent, 0.3F));
    set({ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive}, palette.accent);
    set({ImGuiCol_SliderGrab, ImGuiCol_TextSelectedBg}, faded(palette.accent, 0.35F));
    set({ImGuiCol_ScrollbarGrab}, palette.border);
    set({ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive}, palette.muted);
    set({ImGuiCol_ModalWindowDimBg}, {0, 0, 0, 110});
    ImGui::GetStyle() = style;
}

}  // namespace segstep::ui
