// Keeps a document traced. A change is traced in the background, and until then the analysis is that of the one before.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "core/trace/cursor.hpp"
#include "ui/workspace/analysis.hpp"

namespace segstep::ui {

// The whole document, and the one path of it that is looked at, if there is such.
struct Revision {
    Document document;
    std::optional<PathIndex> path;
};

class Tracer {
public:
    // `on_change` is called once the analysis is a new one, with the revision that it replaces.
    Tracer(Traced traced, std::function<void(const Revision& before)> on_change);

    [[nodiscard]] const Revision& latest() const { return latest_; }
    [[nodiscard]] const Revision& shown() const { return shown_; }
    [[nodiscard]] Analysis& analysis() const { return *analysis_; }
    [[nodiscard]] const Trace& trace() const { return analysis_->trace(); }
    [[nodiscard]] const Job& job() const { return job_; }

    void change(Revision revision);
    void rename(const std::string& name) { latest_.document.name = shown_.document.name = name; }
    void collect(Patience patience);  // if the tracing failed, the change is withdrawn and the error thrown
    void cancel();

    // Anchors count segments through the whole scene, whichever path is chosen.
    [[nodiscard]] Anchor anchor_at(const Cursor& cursor) const;
    [[nodiscard]] std::optional<Cursor> cursor_at(Anchor anchor) const;

private:
    void start();
    void adopt(Traced traced, const Revision& revision);

    Revision latest_, shown_;
    bool is_queued_ = false;  // the latest has to wait for the job that is under way
    std::unique_ptr<Analysis> analysis_;
    std::function<void(const Revision&)> on_change_;
    Job job_;
};

}  // namespace segstep::ui
