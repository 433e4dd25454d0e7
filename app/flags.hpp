// The options that several commands share, and what they mean.
#pragma once

#include <functional>
#include <vector>

#include "app/command.hpp"
#include "core/report/report.hpp"
#include "segstep/document.hpp"

namespace segstep::app {

Option file_argument();

// --method, --precision, --mode and so on. The result changes only the settings that were given.
Options settings_flags();
std::function<void(Settings&)> settings_overrides(const Arguments& arguments);

// --x, --y, --t, --time-unit and --path.
Options read_flags();
ReadOptions read_options(const Arguments& arguments);

// --format: table, csv, json and `more`.
Option format_flag(const std::vector<Format>& more = {});
Format chosen_format(const Arguments& arguments, const std::vector<Format>& more = {});

struct WindowSize {
    int width = 0;
    int height = 0;
};

std::optional<WindowSize> chosen_size(const Arguments& arguments);  // --size

// Reads FILE by the read flags, shows its note, and applies the settings flags.
Document open_document(const Arguments& arguments, Console& console);

}  // namespace segstep::app
