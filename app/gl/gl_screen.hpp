// The screen, painted with OpenGL 3.3 or WebGL 2. The context must be current for as long as this lives.
#pragma once

#include "ui/panels/screen.hpp"

namespace segstep::app {

class GlScreen : public ui::Screen {
public:
    explicit GlScreen(ui::Debugger& debugger);
    ~GlScreen();
    GlScreen(const GlScreen&) = delete;
    GlScreen& operator=(const GlScreen&) = delete;

    // Updates, and paints a frame if anything has changed. Returns whether it did.
    bool paint(double now_ms, ui::Px size, float density);
    [[nodiscard]] bool is_still() const { return is_still_; }  // in a page, the last frame was like the one before

private:
    std::uintptr_t upload(const ui::Bitmap& bitmap);

    const ui::Preferences& preferences_;
    unsigned texture_ = 0;
    std::size_t painted_hash_ = 0;
    bool is_still_ = false;
};

}  // namespace segstep::app
