// The debugger's window.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "app/flags.hpp"

namespace segstep::app {

struct WindowRequest {
    std::optional<std::filesystem::path> file;
    ReadOptions read_options;
    std::function<void(Settings&)> override_settings;  // applies the flags that were given, and only those
    std::optional<StepIndex> step;                     // from 0
    std::optional<std::filesystem::path> screenshot;   // save one frame and exit
    std::optional<ui::Px> size;
    std::optional<CodeRequest> code;
    std::shared_ptr<const Function> function;  // if it has been loaded already
    bool keep_open = false;                    // a bad file is a message in the window, not an error
    bool names_method = false;                 // so that it is an error if that takes no pair of the file
};

// Returns the exit status when the window closes. Throws Error if it cannot open.
int open_window(const WindowRequest& request, Console& console);

}  // namespace segstep::app
