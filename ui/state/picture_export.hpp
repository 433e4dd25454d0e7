// The canvas as a file.
#pragma once

#include "ui/state/debugger.hpp"

namespace segstep::ui {

enum class PictureKind : std::uint8_t { png, svg, gif };

struct PictureRequest {
    PictureKind kind = PictureKind::png;
    bool panel = true;
    std::string size;       // as typed; empty for the canvas's own
    std::string last_step;  // of a GIF, which starts at the current one; empty for usual_gif_steps()
};

StepRange usual_gif_steps(const Workspace& workspace);

// Throws Error if the request will not do. The action asks for a file name.
Action picture_export(const Debugger& debugger, const PictureRequest& request);

}  // namespace segstep::ui
