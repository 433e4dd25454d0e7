// The window in a browser. The scripts of this folder call exports.cpp, and imports.js answers for the browser.
#pragma once

#include <optional>
#include <string>
#include <vector>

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
    void take_typed_source(std::string text, bool is_replaced);
    void perform(std::string label);  // a command

private:
    void connect_host();
    void open_first_document(const std::string& own_autosaves);
    void place_editor();

    ui::Debugger debugger_;
    GlScreen screen_{debugger_};
    ui::Preferences written_;
    std::optional<std::string> pasted_;  // until the key that brought it has been handled
    ui::FileAction picking_;
    std::vector<ui::Action> due_;    // at the next frame, since the scripts may call while work is waiting for a Worker
    std::uint32_t texts_given_ = 0;  // to the editor
};

}  // namespace segstep::app
