// The window in a browser. The scripts of this folder call exports.cpp, and imports.js answers for the browser.
#pragma once

#include <optional>
#include <string>

#include "app/gl/gl_screen.hpp"

namespace segstep::app {

// The files are in memory. Those that come in or go out are in the working folder; files.js keeps /kept.
class Page {
public:
    explicit Page(const std::filesystem::path& own_autosave);  // the one that this tab had before a reload, if any

    // Paints if need be. Returns how many milliseconds the next call can wait.
    double frame(double now_ms, ui::Px size, float pixel_ratio);

    [[nodiscard]] ui::Screen& screen() { return screen_; }
    void paste(std::string text);
    void take_file(const std::filesystem::path& file, bool from_picker);
    void complain(std::string error);
    [[nodiscard]] bool has_unsaved_work() const;

private:
    void connect_host();
    void open_first_document(const std::filesystem::path& own_autosave);

    ui::Debugger debugger_;
    GlScreen screen_{debugger_};
    ui::Preferences written_;
    std::optional<std::string> pasted_;  // until the key that brought it has been handled
    ui::FileAction picking_;
};

}  // namespace segstep::app
