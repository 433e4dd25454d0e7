// What the canvas may leave out.
#pragma once

namespace segstep::ui {

struct Layers {
    bool extensions = true;
    bool bands = true;
    bool vertices = false;
    bool future = true;  // the path still to come
    bool markers = true;
    bool operator==(const Layers&) const = default;
};

}  // namespace segstep::ui
