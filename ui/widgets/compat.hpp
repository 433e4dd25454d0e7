// All that differs between Dear ImGui 1.86 and 1.92.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <string_view>
#include <vector>

#include "ui/shell/debugger.hpp"

namespace segstep::ui {

enum class Face : std::uint8_t { text, bold, mono };

// The context, with our fonts and clipboard.
class Gui {
public:
    explicit Gui(const Clipboard& clipboard);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    // Call between frames. Returns whether the renderer has to upload the fonts again.
    bool scale_fonts(float unit);
    [[nodiscard]] ImFont* font(Face face) const { return fonts_[static_cast<std::size_t>(face)]; }
    [[nodiscard]] float height(Face face) const;
    void push(Face face) const;

    // Text fields hold 16-bit characters, and would garble an emoji. Each such character gets a stand-in meanwhile.
    std::string to_field(std::string_view text);
    [[nodiscard]] std::string from_field(std::string_view text) const;
    static void feed_character(char32_t code);

    // Does what a renderer would for the fonts, where there is none.
    static void do_without_renderer();

private:
    void load_fonts();

    const Clipboard& clipboard_;
    std::string pasted_;
    std::vector<std::string> stood_for_;
    std::array<ImFont*, 3> fonts_{};
    float unit_ = 0;
};

void feed_pointer(Px at);
void feed_button(int button, bool down);
void feed_wheel(Px notches);

// Returns false for a key that text fields have no use for.
bool feed_key(std::string_view name, bool down, bool ctrl, bool shift);

bool begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags flags);
std::vector<Rect> floating_windows();  // the popups and tooltips of the last frame
ImTextureID texture_id(std::uintptr_t name);

}  // namespace segstep::ui
