// The real window: GLFW for input, and OpenGL for painting. Only key_names.cpp also knows GLFW.
#pragma once

#include <array>
#include <memory>
#include <string>

#include "app/gl/gl_screen.hpp"

struct GLFWwindow;
struct GLFWcursor;

namespace segstep::app {

class GlfwWindow {
public:
    // `size` is in pixels if `exact`, and otherwise grows with the display's density. Throws Error with no display.
    GlfwWindow(ui::Debugger& debugger, ui::Px size, bool exact, bool visible);
    GlfwWindow(const GlfwWindow&) = delete;
    GlfwWindow& operator=(const GlfwWindow&) = delete;

    [[nodiscard]] ui::Screen& screen() { return *screen_; }
    [[nodiscard]] ui::Px size() const;
    [[nodiscard]] float monitor_scale() const;  // by which the size asked for was multiplied
    [[nodiscard]] float density() const;

    void set_full_screen(bool wanted);  // on the monitor that the window is on

    // Paints a frame if anything has changed, and returns whether it did.
    bool paint();
    void present();
    [[nodiscard]] ui::Bitmap pixels() const;  // of the frame painted and not yet presented

    // Sleeps until there is input or the screen needs its next update.
    void wait();

private:
    struct Library {
        Library();
        ~Library();  // also destroys the window and the cursors
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
    };

    void listen();

    Library library_;
    ui::Debugger& debugger_;
    GLFWwindow* window_ = nullptr;
    std::array<GLFWcursor*, 4> cursors_{};
    std::string title_;
    std::array<int, 4> windowed_{};  // x, y, width and height, to return to from full screen
    double presented_ms_ = 0;
    std::optional<ui::KeyPress> unnamed_key_;  // its character comes next
    std::unique_ptr<GlScreen> screen_;
};

}  // namespace segstep::app
