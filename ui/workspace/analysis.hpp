// A trace, and all that is worked out from it in the background: hits, wrong verdicts, crossings, the filter's rows.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/find/search_costs.hpp"
#include "core/index/scene_index.hpp"
#include "core/logs/untested.hpp"
#include "core/trace/trace.hpp"
#include "ui/canvas/scene_contacts.hpp"
#include "ui/picture/backdrop.hpp"
#include "ui/picture/markers.hpp"
#include "ui/workspace/scan.hpp"

namespace segstep::ui {

// What has to exist before a document can be shown.
struct Traced {
    Document document;
    std::shared_ptr<Trace> trace;
    std::shared_ptr<const SceneIndex> index;  // none for a log
};

// Of a function, every cause is found now, so that showing a step never waits for it. `earlier` may spare it questions.
Traced traced(Document document, Progress* progress, std::shared_ptr<const SceneIndex> index = nullptr,
              const Trace* earlier = nullptr);

struct Crossings : SceneContacts {
    std::vector<Untested> untested;  // of a log
};

// Something under way, for the progress display.
struct Activity {
    std::string label;
    double fraction = 0;
};

class Analysis {
public:
    // What depends only on the scene is taken over from `previous`, if the scene is the same.
    Analysis(Traced traced, const Analysis* previous);

    [[nodiscard]] const Document& document() const { return traced_.document; }
    [[nodiscard]] const Trace& trace() const { return *traced_.trace; }
    [[nodiscard]] std::shared_ptr<const Trace> shared_trace() const { return traced_.trace; }
    [[nodiscard]] const std::shared_ptr<const SceneIndex>& index() const { return traced_.index; }

    [[nodiscard]] bool has_polygons() const { return has_polygons_; }

    // Both lists are complete up to survey().done().
    [[nodiscard]] const Scan& survey() const { return survey_; }
    [[nodiscard]] const std::vector<StepIndex>& hits() const { return hits_; }
    [[nodiscard]] const std::vector<StepIndex>& wrong() const { return wrong_; }
    [[nodiscard]] const Markers& wrong_markers() const { return wrong_markers_; }
    [[nodiscard]] const Crossings* crossings() const { return crossings_.get(); }  // null until found

    [[nodiscard]] const Scan* filter() const { return filter_.get(); }  // null if there is none
    [[nodiscard]] const std::vector<StepIndex>& matches() const { return matches_; }
    void set_filter(const std::string& text, bool asked);  // throws ExpressionError

    // The untested pairs that pass a filter of their own.
    [[nodiscard]] std::span<const Untested> listed_untested() const;
    [[nodiscard]] const std::string& untested_filter() const { return untested_filter_; }
    void filter_untested(const std::string& text);  // throws ExpressionError

    [[nodiscard]] const std::vector<SearchCost>& costs() const { return costs_; }  // empty until asked for, and found
    void find_costs_soon();

    [[nodiscard]] Backdrop* backdrop() const { return backdrop_.get(); }
    void refresh_backdrop(const View& view);

    // Takes in finished work and starts what is due. Wrong verdicts are marked for one frame of a log.
    void pump(FrameIndex frame, Patience patience);
    [[nodiscard]] bool busy() const;
    [[nodiscard]] std::optional<Activity> activity() const;
    void resume();
    void cancel();

    // Lets `add` append to the scene or log while no thread reads it, and takes in the addition. Returns the first
    // step that is new or has changed.
    StepIndex grow(const std::function<void()>& add);

private:
    void find_crossings_soon();
    void drop_renumbered();
    void mark_wrong_verdicts_soon(FrameIndex frame);

    Traced traced_;
    bool has_polygons_ = trace().subject().has_polygons();
    std::vector<StepIndex> hits_, wrong_, matches_;
    Markers wrong_markers_;
    std::pair<std::size_t, FrameIndex> marked_;  // how many wrong verdicts there were then, and the frame
    std::shared_ptr<const Crossings> crossings_;
    bool crossings_due_ = true;
    UntestedFinder untested_finder_{trace().settings()};
    std::string untested_filter_;
    std::vector<Untested> filtered_untested_;
    std::shared_ptr<Backdrop> backdrop_;
    bool backdrop_due_ = true;
    std::vector<SearchCost> costs_;
    bool costs_due_ = true;

    // Last, so that their threads end before the rest is destroyed.
    Scan survey_;
    std::unique_ptr<Scan> filter_;
    Job crossings_job_, costs_job_, markers_job_, backdrop_job_;
};

}  // namespace segstep::ui
