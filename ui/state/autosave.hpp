// A copy of unsaved work in the state folder, so that a crash loses nothing. A recording is written point by point.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

#include "core/system/platform.hpp"
#include "segstep/document.hpp"

namespace segstep::ui {

// Destroying this leaves the file, as a crash would. Only discard() removes it.
class Autosave {
public:
    // An edited map is kept in its own format, so that its properties are too.
    void rewrite(const std::filesystem::path& folder, const Document& document, bool is_edited_file = false);
    void append(std::string_view lines);
    void discard();
    [[nodiscard]] bool exists() const { return journal_ != nullptr; }

    bool due = false;  // the document has changed in some way that append() cannot record

private:
    std::unique_ptr<Journal> journal_;
};

// The newest autosave that no window is writing. Removes those beyond the newest ten, or older than 30 days.
std::optional<std::filesystem::path> newest_abandoned_autosave(const std::filesystem::path& folder);

// The name of the file whose edits an autosave holds, or nothing if it holds a recording.
std::optional<std::string> edited_file_of(const std::filesystem::path& autosave);

}  // namespace segstep::ui
