// The window in a browser. The scripts of this folder call exports.cpp, and imports.js answers for the browser.
#pragma once

#include <optional>
#include <string>

#include "app/gl/gl_screen.hpp"

namespace segstep::app {

// The files are in memory. Each that comes in has a folder of its own in /incoming, those that go out are written to
// the working folder, and storage.js keeps /kept.
class Page {
public:
    // `own_autosaves` are those that this tab had before a reload, one a line.
    Page(const std::string& own_autosaves, bool is_in_frame, bool has_touch);

    // Paints if need be. Returns how many milliseconds the next call can wait.
    double frame(double now_ms, ui::Px size, float pixel_ratio);

    [[nodiscard]] ui::Screen& screen() { return screen_; }
    void stop_presenting();
    void paste(std::string text);
    void take_file(const std::filesystem::path& file, bool from_picker);
    void complain(std::string error);

private:
    void connect_host();
    void open_first_document(const std::string& own_autosaves);

    ui::Debugger debugger_;
    GlScreen screen_{debugger_};
    ui::Preferences written_;
    std::optional<std::string> pasted_;  // until the key that brought it has been handled
    ui::FileAction picking_;
};

}  // namespace segstep::app
