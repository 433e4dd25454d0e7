// One open document: its tracing, its history, and your place in it.
#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "core/formats/autosave/autosave.hpp"
#include "core/formats/log_follower.hpp"
#include "core/model/edits.hpp"
#include "core/model/replay_clock.hpp"
#include "ui/workspace/bookmarks.hpp"
#include "ui/workspace/feature_states.hpp"
#include "ui/workspace/history.hpp"
#include "ui/workspace/playhead.hpp"

namespace segstep::ui {

struct Debugger;

enum class Origin : std::uint8_t { file, sample, recording, pair };

// How a file or a paste was read, and how to read it another way.
struct Rereading {
    ReadOptions options;
    std::function<void(Debugger&, const ReadOptions&)> again;  // empty if that cannot be done
    std::filesystem::path file;
};

// A place that is pointed out on the canvas.
struct Pin {
    Point place;
    std::string words;
};

struct Filter {
    std::string text;
    std::string error;
};

class Workspace {
public:
    Workspace(Traced traced, Origin origin);

    [[nodiscard]] Origin origin() const { return origin_; }
    [[nodiscard]] const Document& document() const { return tracer_.latest().document; }
    [[nodiscard]] std::optional<PathIndex> chosen_path() const { return tracer_.latest().path; }
    [[nodiscard]] Analysis& analysis() { return tracer_.analysis(); }
    [[nodiscard]] const Analysis& analysis() const { return tracer_.analysis(); }
    [[nodiscard]] const Trace& trace() const { return tracer_.trace(); }

    // Each of these traces again, and keeps the cursor and the bookmarks on their pairs.
    void set_settings(const Settings& settings);
    void set_geometry(std::shared_ptr<Scene> scene, std::shared_ptr<Log> log = nullptr);
    void choose_path(std::optional<PathIndex> path) { tracer_.change({document(), path}); }
    [[nodiscard]] const Job& tracing() const { return tracer_.job(); }
    void collect(Patience patience) { tracer_.collect(patience); }
    void cancel_tracing() { tracer_.cancel(); }

    // Of the traced scene, and of the whole one if a path is chosen. Each is made when first asked for.
    [[nodiscard]] const ReplayClock& clock() const { return clocks_[0].of(analysis().document().scene); }
    [[nodiscard]] const ReplayClock& whole_clock() const {
        return document().scene == analysis().document().scene ? clock() : clocks_[1].of(document().scene);
    }
    [[nodiscard]] double time_now() const;

    [[nodiscard]] const History& history() const { return history_; }
    void remember_for_undo() { history_.remember(document()); }
    void remember_copy_for_undo();  // before the scene grows in place
    void take_history(History history) { history_ = std::move(history); }
    void undo() { restore(history_.undo(document())); }
    void redo() { restore(history_.redo(document())); }

    [[nodiscard]] bool unsaved() const { return document().scene != saved_scene_; }
    void mark_unsaved() { saved_scene_.reset(); }
    void mark_saved(const std::string& name);
    [[nodiscard]] Document to_save() const;  // with the step, bookmarks and direction of y

    [[nodiscard]] const Playhead& playhead() const { return playhead_; }
    [[nodiscard]] const Cursor& cursor() const { return playhead_.cursor(); }
    [[nodiscard]] const Step* shown_step() const { return playhead_.step(); }
    Playhead& steer();  // to move it
    [[nodiscard]] std::uint64_t times_steered() const { return times_steered_; }
    void ask_for_details(bool may_start) { playhead_.ask_for_details(may_start); }
    void ask_for_details_again() { playhead_.ask_for_details_again(); }

    [[nodiscard]] const std::vector<StepIndex>& bookmarks() const { return bookmarks_.steps(); }
    void toggle_bookmark(StepIndex step) {
        bookmarks_.toggle(step);
        autosave.state_due = true;
    }

    [[nodiscard]] const Filter& filter() const { return filter_; }
    void set_filter(std::string text, bool asked = true);

    // Of a single pair: x1, y1, x2, y2, u1, v1, u2, v2 as they were typed, or else in full.
    [[nodiscard]] Pair only_pair() const { return document().log->pair_of(document().log->rows.front()); }
    [[nodiscard]] std::array<std::string, 8> numbers_as_typed() const;
    // The two above are only for segments.
    [[nodiscard]] ShapePair only_shapes() const { return document().log->shapes_of(document().log->rows.front()); }

    View view;
    std::optional<std::filesystem::path> file;
    std::filesystem::file_time_type file_time;       // when that was written, as we last read or saved it
    std::filesystem::path converted_from;            // the file, if the source is only a translation of it
    std::filesystem::file_time_type converted_time;  // when that was written
    Rereading rereading;
    std::shared_ptr<LogFollower> follower;
    Autosave autosave;
    FeatureStates states;
    std::optional<Vertex> selected;  // in the traced scene
    std::optional<Pin> pin;
    std::optional<std::array<std::string, 8>> decimals;  // of a single pair, as typed
    bool wants_last_head = false;                        // once what has been drawn is traced

private:
    struct KeptClock {
        std::shared_ptr<const Scene> scene;
        std::optional<ReplayClock> clock;
        const ReplayClock& of(const std::shared_ptr<const Scene>& wanted);
    };

    void restore(const Document& earlier);
    void follow(const Revision& before);

    Origin origin_;
    Tracer tracer_;
    Playhead playhead_{tracer_};
    Bookmarks bookmarks_{tracer_};
    History history_;
    Filter filter_;
    std::uint64_t times_steered_ = 0;
    std::shared_ptr<Scene> saved_scene_;
    mutable std::array<KeptClock, 2> clocks_;
};

}  // namespace segstep::ui
