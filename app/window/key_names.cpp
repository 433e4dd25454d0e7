#include "app/window/key_names.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <cctype>
#include <string_view>
#include <utility>

namespace segstep::app {
namespace {

// What the layout prints on a key, or 0 if that is not ASCII.
int printed_on(int key, int scancode) {
    const char* printed = glfwGetKeyName(key, scancode);
    return printed != nullptr && std::string_view(printed).size() == 1 ? std::toupper(printed[0]) : 0;
}

}  // namespace

// GLFW numbers a key by what an American keyboard prints in its place. Letters go by the layout where it has them, and
// all keys go by their place where it has not. A digit does so too on a layout that keeps it under Shift.
std::string key_name(int key, int scancode, bool ctrl, bool shift) {
    constexpr std::pair<int, const char*> named[] = {{GLFW_KEY_RIGHT, "Right"},
                                                     {GLFW_KEY_LEFT, "Left"},
                                                     {GLFW_KEY_DOWN, "Down"},
                                                     {GLFW_KEY_UP, "Up"},
                                                     {GLFW_KEY_PAGE_DOWN, "Page Down"},
                                                     {GLFW_KEY_PAGE_UP, "Page Up"},
                                                     {GLFW_KEY_HOME, "Home"},
                                                     {GLFW_KEY_END, "End"},
                                                     {GLFW_KEY_SPACE, "Space"},
                                                     {GLFW_KEY_ESCAPE, "Escape"},
                                                     {GLFW_KEY_ENTER, "Enter"},
                                                     {GLFW_KEY_KP_ENTER, "Enter"},
                                                     {GLFW_KEY_TAB, "Tab"},
                                                     {GLFW_KEY_BACKSPACE, "Backspace"},
                                                     {GLFW_KEY_DELETE, "Delete"},
                                                     {GLFW_KEY_INSERT, "Insert"},
                                                     {GLFW_KEY_F1, "F1"},
                                                     {GLFW_KEY_F5, "F5"}};
    for (const auto& [code, name] : named) {
        if (code == key) return name;
    }
    const int printed = printed_on(key, scancode);
    if (std::isalpha(printed) != 0) return {static_cast<char>(printed)};
    // With Ctrl, Windows types no character, so a sign goes by what is printed.
    std::string sign = ctrl && !shift && printed != 0 ? std::string{static_cast<char>(printed)} : "";
    if (key < GLFW_KEY_APOSTROPHE || key > GLFW_KEY_GRAVE_ACCENT) return sign;

    const bool latin = std::isalpha(printed_on(GLFW_KEY_H, 0)) != 0;
    const bool by_place =
        std::isalpha(key) != 0 ? !latin : printed == 0 && !shift && (!latin || std::isdigit(key) != 0);
    return by_place ? std::string{static_cast<char>(key)} : sign;
}

}  // namespace segstep::app
