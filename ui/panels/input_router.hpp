// Hands each event to a command, to the canvas or to ImGui.
//
// The canvas gets every position of the pointer, so a fast stroke keeps its shape at a low frame rate. ImGui sees one
// change of a key or button a frame, so a quick click or a burst of typing is never lost between frames.
#pragma once

#include <algorithm>
#include <deque>
#include <optional>
#include <vector>

#include "ui/panels/events.hpp"

namespace segstep::ui {

class InputRouter {
public:
    // What the last frame looked like.
    struct Places {
        Rect canvas;
        std::vector<Rect> overlays;
        float line_height = 16;
        bool typing = false;
        bool popup_open = false;

        [[nodiscard]] bool is_canvas_at(Px place) const {
            const auto covers = [&](const Rect& rect) { return rect.contains(place); };
            return !popup_open && covers(canvas) && std::ranges::none_of(overlays, covers);
        }
    };
    struct Keys {
        bool escape = false;
        bool enter = false;
    };

    void post(Event event);
    [[nodiscard]] bool pending() const { return !queue_.empty() || held_; }
    void hold_back(int frames) { held_back_ = frames; }

    // Delivers as many events as one frame can take. Returns the keys that popups and dialogs should act on.
    Keys deliver(Debugger& debugger, const Places& layout);

private:
    struct Dispatch;

    std::deque<Event> queue_;
    std::optional<std::string> held_;  // a key that ImGui is to see released in the next frame
    int held_back_ = 0;
    Px pointer_{-1e6F, -1e6F};
    std::optional<Button> on_canvas_;  // the button that went down there
};

}  // namespace segstep::ui
