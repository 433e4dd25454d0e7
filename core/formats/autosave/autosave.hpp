// A copy of unsaved work in the state folder, so that a crash loses nothing. A recording is written point by point.
// Beside the work, a small file of the same name and ".state" holds a WorkState.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "core/formats/autosave/work_state.hpp"
#include "core/system/platform.hpp"

namespace segstep {

enum class KeptWork : std::uint8_t {
    drawing,  // as a .segstep file
    edits,    // of a file or a sample. A map is kept in its own format, so that its properties are too.
    pair,     // a single pair's eight numbers as they were typed, or else its two shapes, one a line
    source,   // the text in a page's editor
};

// Destroying this leaves the files, as a crash would. Only discard() removes them.
class Autosave {
public:
    void rewrite(const std::filesystem::path& folder, KeptWork kind, std::string_view work, const WorkState& state);
    void append(std::string_view lines);
    void keep_state(const WorkState& state);
    void discard();
    [[nodiscard]] bool exists() const { return journal_ != nullptr; }

    bool due = false;        // the document has changed in some way that append() cannot record
    bool state_due = false;  // the user's place in it may have changed

private:
    std::unique_ptr<Journal> journal_;
    std::string state_text_;
};

// One that no window is writing.
struct AbandonedAutosave {
    explicit AbandonedAutosave(const std::filesystem::path& autosave);
    void remove() const;

    std::filesystem::path file;
    KeptWork kind;
    std::string name;  // of the document
    std::string time;  // when it was last written, in words
    std::optional<WorkState> state;
};

// The newest that holds edits of `open_file`, or else the newest of all.
std::optional<AbandonedAutosave> autosave_to_offer(const std::filesystem::path& folder,
                                                   const std::filesystem::path& open_file = {});

}  // namespace segstep
