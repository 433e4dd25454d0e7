// Input, as the window or a test reports it. Positions are in the screen's pixels.
#pragma once

#include <filesystem>
#include <string>
#include <variant>

#include "ui/shell/tools/pointer.hpp"

namespace segstep::ui {

struct KeyPress {
    std::string name;  // "A", "Right", "Page Down"
    bool ctrl = false;
    bool shift = false;
    bool repeat = false;
    bool alt = false;

    [[nodiscard]] std::string chord() const {
        return std::string(ctrl ? "Ctrl+" : "") + (alt ? "Alt+" : "") + (shift ? "Shift+" : "") + name;
    }
};
struct Character {
    char32_t code = 0;
};
struct PointerMove {
    Px to;
};
struct ButtonChange {
    Button button = Button::left;
    bool down = false;
    bool shift = false;
};
struct WheelTurn {
    Px notches;
};
struct Pinch {  // two fingers, with the pointer between them
    Px moved;
    float spread = 1;
};
struct FileDrop {
    std::filesystem::path file;
    FileAction wanted_by;  // if it comes from the host's own picker
};
struct CloseRequest {};

using Event = std::variant<KeyPress, Character, PointerMove, ButtonChange, WheelTurn, Pinch, FileDrop, CloseRequest>;

}  // namespace segstep::ui
