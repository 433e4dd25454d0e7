// A recording's copy in the state folder, written point by point so that a crash loses nothing.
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
    void rewrite(const std::filesystem::path& folder, const Document& document);
    void append(std::string_view lines);
    void discard();
    [[nodiscard]] bool exists() const { return journal_ != nullptr; }

    bool due = false;  // the document has changed in some way that append() cannot record

private:
    std::unique_ptr<Journal> journal_;
};

// The newest autosave that no window is writing. Removes those beyond the newest ten, or older than 30 days.
std::optional<std::filesystem::path> newest_abandoned_autosave(const std::filesystem::path& folder);

}  // namespace segstep::ui
