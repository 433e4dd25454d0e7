// The fix for the user's function in the window: looking for it, trying it on the open scene, and writing it.
#pragma once

#include <map>

#include "core/mend/mend.hpp"
#include "ui/widgets/frame.hpp"

namespace segstep::ui {

struct FixSearch {
    std::optional<Fix> fix;
    std::vector<ChangedLines> lines;  // of that fix
    std::string words;                // what it passes, or what to do without one
};

struct Fixes {
    // What was open when a fix was written. Once that is edited, Ctrl+Z is for the edit.
    struct Applied {
        Patch patch;
        std::weak_ptr<const Scene> scene;
        std::weak_ptr<const Log> log;
    };

    std::map<Cause, FixSearch> by_cause;  // for the function as it is loaded
    std::optional<Applied> applied;
};

// The fault that the window is about: that of the wrong answer on screen, or else the first that is serious.
std::optional<Cause> cause_to_mend(const Debugger& debugger);
const FixSearch* shown_search(const Debugger& debugger);  // null until that search has ended
const Fix* previewed_fix(const Debugger& debugger);

bool look_for_fix(Debugger& debugger);  // if that is due; it returns whether it was
void forget_fixes(Debugger& debugger);

std::vector<Command> fix_commands();
void fix_panel(Frame& frame, const FixSearch* search, bool with_lines);
void applied_fix_panel(Frame& frame, const Patch& patch);

}  // namespace segstep::ui
