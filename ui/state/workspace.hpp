// One open document, its history, and your place in it.
#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "core/formats/log_follower.hpp"
#include "core/model/edits.hpp"
#include "ui/picture/cursor.hpp"
#include "ui/state/analysis.hpp"
#include "ui/state/autosave.hpp"

namespace segstep::ui {

// A pair that the user asked about, which may never have been compared.
struct Probe {
    Step step;
    Why why;
    FrameIndex frame = 0;
};

enum class Origin : std::uint8_t { file, sample, recording, playground };

class Workspace {
public:
    Workspace(Traced traced, Origin origin);

    // The whole document with the latest changes. A large one is traced in the background, and until then the
    // analysis is that of the one before.
    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] Analysis& analysis() { return *analysis_; }
    [[nodiscard]] const Analysis& analysis() const { return *analysis_; }
    [[nodiscard]] const Trace& trace() const { return analysis_->trace(); }
    [[nodiscard]] Origin origin() const { return origin_; }

    // Each of these traces again, and keeps the cursor and the bookmarks on their pairs.
    void set_settings(const Settings& settings);
    void set_geometry(std::shared_ptr<Scene> scene, std::shared_ptr<Log> log = nullptr);
    void choose_path(std::optional<PathIndex> path);
    [[nodiscard]] std::optional<PathIndex> chosen_path() const { return path_; }

    void remember_for_undo();
    void remember_copy_for_undo();  // before the scene grows in place
    void undo();
    void redo();
    [[nodiscard]] bool can_undo() const { return !undo_.empty(); }
    [[nodiscard]] bool can_redo() const { return !redo_.empty(); }

    [[nodiscard]] bool unsaved() const { return document_.scene != saved_scene_; }
    void mark_unsaved() { saved_scene_.reset(); }
    void mark_saved(const std::string& name);
    [[nodiscard]] Document to_save() const;  // with the step, bookmarks and direction of y

    [[nodiscard]] const Cursor& cursor() const { return cursor_; }
    [[nodiscard]] const std::optional<Probe>& probe() const { return probe_; }
    [[nodiscard]] const Step* shown_step() const;  // the probe's, or the cursor's, or null
    [[nodiscard]] Pair stored_pair() const;        // that step's, before any rounding to f32
    [[nodiscard]] FrameIndex frame() const;
    void move_to(const Cursor& cursor);
    void ask_why(SegmentIndex seg1, SegmentIndex seg2, FrameIndex frame);

    [[nodiscard]] const std::vector<StepIndex>& bookmarks() const { return bookmark_steps_; }  // in order
    void toggle_bookmark(StepIndex step);

    [[nodiscard]] const std::string& filter_text() const { return filter_text_; }
    [[nodiscard]] const std::string& filter_error() const { return filter_error_; }
    void set_filter(std::string text, bool asked = true);

    [[nodiscard]] const Job& tracing() const { return tracing_; }
    void collect(Patience patience);  // if the tracing failed, the change is withdrawn and the error thrown
    void cancel_tracing();

    View view;
    std::optional<std::filesystem::path> file;
    std::shared_ptr<LogFollower> follower;
    Autosave autosave;
    bool autosave_due = false;
    std::optional<Vertex> selected;                      // in the traced scene
    std::optional<Point> pin;                            // a pasted place
    std::optional<std::array<std::string, 8>> decimals;  // of the playground, as typed
    bool wants_first_crossing = false;

private:
    void trace_again();
    void adopt(Traced traced);
    void travel(std::vector<Document>& from, std::vector<Document>& to);
    [[nodiscard]] Anchor anchor_at(const Cursor& cursor) const;
    [[nodiscard]] std::optional<Cursor> cursor_at(Anchor anchor) const;
    void place_bookmarks();
    void place_cursor(const Cursor& cursor);

    Origin origin_;
    Document document_, traced_document_;
    std::optional<PathIndex> path_, traced_path_;
    std::shared_ptr<Scene> saved_scene_;
    std::vector<Document> undo_, redo_;
    std::unique_ptr<Analysis> analysis_;

    Cursor cursor_;
    std::optional<Step> step_;
    std::optional<Probe> probe_;
    Anchor anchor_;  // anchors count segments through the whole scene, whichever path is chosen
    std::vector<Anchor> bookmarks_;
    std::vector<StepIndex> bookmark_steps_;
    std::string filter_text_, filter_error_;
    Job tracing_;
};

}  // namespace segstep::ui
