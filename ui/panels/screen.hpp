// The whole of the window's content, as ImGui frames. It needs no display: the window and the tests both drive this.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "ui/panels/events.hpp"

namespace segstep::ui {

// Gives the bitmap to the renderer, replacing the one before, and returns its texture.
using Upload = std::function<std::uintptr_t(const Bitmap&)>;

struct Shown;

// Where the host lays its editor over the screen.
struct EditorPlace {
    Rect rect;
    std::vector<Rect> holes;   // for the menus, dialogs and tooltips that belong in front of it
    bool is_reachable = true;  // it is not, while a menu or a dialog is open
};

class Screen {
public:
    struct Renderer {
        Upload upload;
        std::function<void()> begin_frame;
        std::function<void()> fonts_changed;
    };

    // With no renderer, frames are computed and not painted.
    explicit Screen(Debugger& debugger, Renderer renderer = {});
    ~Screen();
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    void post(Event event);
    [[nodiscard]] bool has_input() const;  // that no frame has taken yet
    void invalidate();

    // Moves the clock and takes in input. If anything may have changed, makes a frame for ImGui::GetDrawData() and
    // returns true. `density` is 2 on a display of twice the ordinary resolution.
    bool update(double now_ms, Px size, float density, std::vector<Shown>* transcript = nullptr);

    // How long update() can wait if no event comes. Infinite when idle.
    [[nodiscard]] double ms_until_update(double now_ms) const;

    [[nodiscard]] Rect canvas() const;
    [[nodiscard]] bool is_canvas_at(Px place) const;  // and not something that lies on it
    [[nodiscard]] bool is_typing() const;
    [[nodiscard]] const std::optional<EditorPlace>& editor_place() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace segstep::ui
