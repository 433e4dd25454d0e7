// The pointer, and what it is in the middle of.
#pragma once

#include <functional>
#include <optional>

#include "segstep/geometry.hpp"
#include "ui/picture/shapes.hpp"

namespace segstep::ui {

struct Debugger;

// A stroke of the Draw tool.
struct DrawnStroke {
    std::optional<Px> last;  // set while a stroke is under way
    double last_ms = 0;
    bool recording = false;  // the stroke has its first segment
    bool expiring = false;   // the tail runs on in real time
    double origin_ms = 0;    // the clock's reading at the recording's time 0
    bool autosave_failed = false;
};

// What the pointer does on the canvas from a press to its release.
struct Drag {
    std::function<void(Debugger&, const Drag&, Px to)> move;     // once a frame; empty while no button is down
    std::function<void(Debugger&, const Drag&, Px at)> release;  // may be empty
    bool changes_geometry = false;                               // and so can be undone
    Px from, last;
    bool moved = false;
    std::optional<Px> target;  // the latest place, if the move there is still to be done
};

struct PointerState {
    std::optional<Px> position;  // on the canvas
    double clicked_ms = -infinity;
    Drag drag;
    Drag next_drag;  // what the next press starts, whatever the tool
    DrawnStroke stroke;
    std::optional<std::size_t> on_line;  // the line of the run on which the pointer rests
};

}  // namespace segstep::ui
