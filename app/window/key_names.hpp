// Names keys so that every shortcut works on every keyboard layout.
#pragma once

#include <string>

namespace segstep::app {

// Of one of GLFW's keys. Empty if only the character that it types can say what it is.
std::string key_name(int key, int scancode, bool ctrl, bool shift);

}  // namespace segstep::app
