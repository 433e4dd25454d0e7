// What an autosave needs besides its points: where the work came from, and the user's place in it.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "segstep/document.hpp"

namespace segstep {

struct WorkState {
    Document document;          // its name, kind, settings, step, bookmarks and direction of y
    SegmentIndex segments = 0;  // that it had then; a stroke may have added more
    std::optional<PathIndex> chosen_path;
    std::filesystem::path file, converted_from;
    std::filesystem::file_time_type file_time, converted_time;
    std::string id;  // the property that names features
    bool has_outlines = false;
    std::vector<std::uint32_t> layer_starts;  // as with_layers() takes them
    bool is_parked = false;                   // a single pair that was left
    bool may_run = false;                     // source that is the user's own, or that they have agreed to run
};

std::string as_text(const WorkState& state);
std::optional<WorkState> read_work_state(const std::filesystem::path& file);  // nothing if it is missing or damaged

}  // namespace segstep
