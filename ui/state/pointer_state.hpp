// The pointer, and what it is in the middle of.
#pragma once

#include <memory>
#include <optional>

#include "core/index/scene_index.hpp"
#include "segstep/scene.hpp"
#include "ui/picture/shapes.hpp"

namespace segstep::ui {

// A stroke of the Draw tool.
struct DrawnStroke {
    std::optional<Px> last;  // set while a stroke is under way
    double last_ms = 0;
    bool recording = false;  // the stroke has its first segment
    bool expiring = false;   // the tail runs on in real time
    double origin_ms = 0;    // the clock's reading at the recording's time 0
    bool autosave_failed = false;
};

// What the pointer is doing on the canvas.
struct Gesture {
    enum class Kind : std::uint8_t { none, click, pan, vertex, end, region };
    Kind kind = Kind::none;
    Px from;
    bool moved = false;
    std::size_t end = 0;                      // which of the playground's four
    std::shared_ptr<Scene> before;            // each move of a vertex starts from this scene
    std::shared_ptr<const SceneIndex> index;  // of that scene, or null
    Point grabbed;                            // where the vertex was in it
    std::optional<Px> target;                 // the latest place to move it to, if that is still to be done
    bool free = false;                        // Shift is held, so nothing snaps, and a shared vertex moves alone
};

struct PointerState {
    std::optional<Px> position;  // on the canvas
    double clicked_ms = -infinity;
    Gesture gesture;
    DrawnStroke stroke;
    bool marking_region = false;
    std::optional<std::size_t> on_line;  // the line of the run on which the pointer rests
};

}  // namespace segstep::ui
