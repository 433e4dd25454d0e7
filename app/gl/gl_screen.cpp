#include "app/gl/gl_screen.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <glad/gl.h>
#endif

#include "core/system/surroundings.hpp"
#include "ui/shell/canvas_picture.hpp"

namespace segstep::app {
namespace {

constexpr const char* shader_version = in_browser ? "#version 300 es" : "#version 330 core";

// Destroying only the device objects would do, but 1.86 then forgets to size its new buffers, and draws nothing.
void restart_renderer() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplOpenGL3_Init(shader_version);
}

std::size_t hash_of(const ImDrawData& frame) {
    std::size_t hash = 0;
    const auto add = [&](const auto* items, int count) {
        const std::string_view bytes(reinterpret_cast<const char*>(items),
                                     sizeof *items * static_cast<std::size_t>(count));
        hash = 31 * hash + std::hash<std::string_view>()(bytes);
    };
    add(&frame.DisplaySize, 1);
    for (int i = 0; i < frame.CmdListsCount; ++i) {
        const ImDrawList& list = *frame.CmdLists[i];
        add(list.VtxBuffer.Data, list.VtxBuffer.Size);
        for (const ImDrawCmd& command : list.CmdBuffer) add(&command.ClipRect, 1);
    }
    return hash;
}

}  // namespace

GlScreen::GlScreen(ui::Debugger& debugger)
    : Screen(debugger, {[this](const ui::Bitmap& bitmap) { return upload(bitmap); }, ImGui_ImplOpenGL3_NewFrame,
                        restart_renderer}),
      preferences_(debugger.preferences) {
    ImGui_ImplOpenGL3_Init(shader_version);
}

GlScreen::~GlScreen() {
    ImGui_ImplOpenGL3_Shutdown();
}

std::uintptr_t GlScreen::upload(const ui::Bitmap& bitmap) {
    painted_hash_ = 0;
    if (texture_ == 0) glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, bitmap.width, bitmap.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 bitmap.pixels.data());
    return texture_;
}

bool GlScreen::paint(double now_ms, ui::Px size, float density) {
    if (!update(now_ms, size, density)) return false;
    // A browser keeps the last picture. Without a graphics card, painting it again would take the time from the work.
    if (in_browser) {
        const std::size_t hash = hash_of(*ImGui::GetDrawData());
        is_still_ = std::exchange(painted_hash_, hash) == hash;
        if (is_still_) return true;
    }
    const ui::Colour panel = ui::palette_of(preferences_).panel;
    glClearColor(static_cast<float>(panel.r) / 255, static_cast<float>(panel.g) / 255,
                 static_cast<float>(panel.b) / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    return true;
}

}  // namespace segstep::app
