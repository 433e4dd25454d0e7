#include "app/window/glfw_window.hpp"

// glad has to come before anything that would include the system's OpenGL header.
#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <imgui.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "app/window/key_names.hpp"

namespace segstep::app {
namespace {

using namespace ui;

[[noreturn]] void fail(const std::string& what) {
    const char* reason = nullptr;
    glfwGetError(&reason);
    throw Error(what + (reason != nullptr ? " (" + std::string(reason) + ")" : "") +
                ". The commands in segstep --help need no window.");
}

double clock_ms() {
    return glfwGetTime() * 1000;
}

// There a swap that waits for the display never returns while the window is hidden, so we keep the pace ourselves.
bool is_on_wayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

GLFWmonitor* monitor_at(int x, int y) {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (GLFWmonitor* monitor : std::span(monitors, static_cast<std::size_t>(count))) {
        int left = 0, top = 0, width = 0, height = 0;
        glfwGetMonitorWorkarea(monitor, &left, &top, &width, &height);
        if (x >= left && x < left + width && y >= top && y < top + height) return monitor;
    }
    return glfwGetPrimaryMonitor();
}

Screen& screen_of(GLFWwindow* window) {
    return static_cast<GlfwWindow*>(glfwGetWindowUserPointer(window))->screen();
}

// The screen works in the framebuffer's pixels, which on some systems are smaller than the pointer's units.
void post_pointer(GLFWwindow* window, double x, double y) {
    int units = 0, pixels = 0;
    glfwGetWindowSize(window, &units, nullptr);
    glfwGetFramebufferSize(window, &pixels, nullptr);
    const double ratio = units > 0 ? static_cast<double>(pixels) / units : 1;
    screen_of(window).post(PointerMove{{static_cast<float>(x * ratio), static_cast<float>(y * ratio)}});
}

}  // namespace

GlfwWindow::Library::Library() {
    if (glfwInit() == GLFW_FALSE) fail("there is no display to open a window on");
}

GlfwWindow::Library::~Library() {
    glfwTerminate();
}

GlfwWindow::GlfwWindow(Debugger& debugger, Px size, bool exact, bool visible) : debugger_(debugger) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);  // a projector goes on showing it while another window has the keys
    glfwWindowHint(GLFW_VISIBLE, visible ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, exact ? GLFW_FALSE : GLFW_TRUE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "segstep");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "segstep");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "segstep");
#endif
    title_ = window_title(debugger);
    window_ = glfwCreateWindow(static_cast<int>(size.x), static_cast<int>(size.y), title_.c_str(), nullptr, nullptr);
    if (window_ == nullptr) fail("cannot open a window with OpenGL 3.3");
    glfwMakeContextCurrent(window_);
    if (gladLoadGL(glfwGetProcAddress) == 0) fail("cannot load OpenGL");
    glfwSwapInterval(is_on_wayland() ? 0 : 1);
    cursors_ = {nullptr, glfwCreateStandardCursor(GLFW_IBEAM_CURSOR), glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR),
                glfwCreateStandardCursor(GLFW_VRESIZE_CURSOR)};

    debugger.host.clipboard = {[] {
                                   const char* text = glfwGetClipboardString(nullptr);
                                   return std::string(text != nullptr ? text : "");
                               },
                               [](const std::string& text) { glfwSetClipboardString(nullptr, text.c_str()); }};
    screen_ = std::make_unique<GlScreen>(debugger);
    listen();
}

void GlfwWindow::listen() {
    glfwSetWindowUserPointer(window_, this);
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int scancode, int action, int mods) {
        if (action == GLFW_RELEASE) return;
        GlfwWindow& self = *static_cast<GlfwWindow*>(glfwGetWindowUserPointer(window));
        const bool ctrl = (mods & GLFW_MOD_CONTROL) != 0, shift = (mods & GLFW_MOD_SHIFT) != 0;
        const KeyPress press{key_name(key, scancode, ctrl, shift), ctrl, shift, action == GLFW_REPEAT};
        self.unnamed_key_.reset();
        if ((mods & (GLFW_MOD_ALT | GLFW_MOD_SUPER)) != 0) return;
        if (press.name.empty()) self.unnamed_key_ = press;
        if (!press.name.empty()) self.screen().post(press);
    });
    // Signs and digits go by the character that was typed, since layouts put them on any key, with Shift or without.
    glfwSetCharModsCallback(window_, [](GLFWwindow* window, unsigned code, int /*mods*/) {
        GlfwWindow& self = *static_cast<GlfwWindow*>(glfwGetWindowUserPointer(window));
        const auto key = std::exchange(self.unnamed_key_, std::nullopt);
        if (key && code < 0x80) self.screen().post(KeyPress{{static_cast<char>(code)}, key->ctrl, false, key->repeat});
    });
    glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned code) { screen_of(window).post(Character{code}); });
    glfwSetCursorPosCallback(window_, post_pointer);
    glfwSetCursorEnterCallback(window_, [](GLFWwindow* window, int entered) {
        double x = -1e6, y = -1e6;
        if (entered != 0) glfwGetCursorPos(window, &x, &y);
        const auto held = [&](int button) { return glfwGetMouseButton(window, button) == GLFW_PRESS; };
        if (!held(0) && !held(1) && !held(2)) post_pointer(window, x, y);  // a drag goes on outside
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int mods) {
        if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
        screen_of(window).post(
            ButtonChange{static_cast<Button>(button), action == GLFW_PRESS, (mods & GLFW_MOD_SHIFT) != 0});
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* window, double x, double y) {
        screen_of(window).post(WheelTurn{{static_cast<float>(x), static_cast<float>(y)}});
    });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** files) {
        if (count > 0) screen_of(window).post(FileDrop{files[0]});
    });
    glfwSetWindowCloseCallback(window_, [](GLFWwindow* window) { screen_of(window).post(CloseRequest{}); });
    glfwSetWindowRefreshCallback(window_, [](GLFWwindow* window) { screen_of(window).invalidate(); });
    glfwSetFramebufferSizeCallback(window_, [](GLFWwindow* window, int, int) { screen_of(window).invalidate(); });
    glfwSetWindowContentScaleCallback(window_,
                                      [](GLFWwindow* window, float, float) { screen_of(window).invalidate(); });
}

Px GlfwWindow::size() const {
    int width = 0, height = 0;
    glfwGetFramebufferSize(window_, &width, &height);
    return {static_cast<float>(std::max(width, 1)), static_cast<float>(std::max(height, 1))};
}

float GlfwWindow::monitor_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(window_, &scale, nullptr);
    return scale;
}

float GlfwWindow::density() const {
    return std::clamp(monitor_scale(), 1.0F, 4.0F);
}

void GlfwWindow::set_full_screen(bool wanted) {
    if (wanted == (glfwGetWindowMonitor(window_) != nullptr)) return;
    auto& [x, y, width, height] = windowed_;
    if (!wanted) return glfwSetWindowMonitor(window_, nullptr, x, y, width, height, GLFW_DONT_CARE);
    glfwGetWindowPos(window_, &x, &y);
    glfwGetWindowSize(window_, &width, &height);
    if (GLFWmonitor* monitor = monitor_at(x + width / 2, y + height / 2)) {
        const GLFWvidmode* mode = glfwGetVideoMode(monitor);
        if (mode != nullptr) glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
}

bool GlfwWindow::paint() {
    return screen_->paint(clock_ms(), size(), density());
}

void GlfwWindow::present() {
    if (std::string title = window_title(debugger_); title != title_) {
        title_ = std::move(title);
        glfwSetWindowTitle(window_, title_.c_str());
    }
    const ImGuiMouseCursor wanted = ImGui::GetMouseCursor();
    glfwSetCursor(window_, cursors_[wanted == ImGuiMouseCursor_TextInput  ? 1
                                    : wanted == ImGuiMouseCursor_ResizeEW ? 2
                                    : wanted == ImGuiMouseCursor_ResizeNS ? 3
                                                                          : 0]);
    glfwSwapBuffers(window_);
    if (!is_on_wayland()) return;
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
    const double frame_ms = 1000.0 / std::max(mode != nullptr ? mode->refreshRate : 0, 60);
    std::this_thread::sleep_for(std::chrono::duration<double, std::milli>(presented_ms_ + frame_ms - clock_ms()));
    presented_ms_ = clock_ms();
}

Bitmap GlfwWindow::pixels() const {
    const int width = static_cast<int>(size().x), height = static_cast<int>(size().y);
    Bitmap bitmap{width, height, std::vector<Colour>(static_cast<std::size_t>(width) * height)};
    for (int row = 0; row < height; ++row) {  // OpenGL counts rows from the bottom
        glReadPixels(0, height - 1 - row, width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     &bitmap.pixels[static_cast<std::size_t>(row) * width]);
    }
    for (Colour& pixel : bitmap.pixels) pixel.a = 255;
    return bitmap;
}

// Even with a frame due this sleeps a little, for displays that do not hold frames to their own rate.
void GlfwWindow::wait() {
    const double ms = screen_->ms_until_update(clock_ms());
    std::isinf(ms) ? glfwWaitEvents() : glfwWaitEventsTimeout(std::max(ms, 2.0) / 1000);
}

}  // namespace segstep::app
