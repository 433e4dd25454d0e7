// Your place in a trace: a step, perhaps a line of its run, or a pair that was never compared.
#pragma once

#include <optional>

#include "core/judge/run.hpp"
#include "core/predicates/pair_details.hpp"
#include "ui/workspace/tracer.hpp"

namespace segstep::ui {

// A pair that the user asked about, which may never have been compared.
struct Probe {
    Step step;
    Why why;
    FrameIndex frame = 0;
};

class Playhead {
public:
    explicit Playhead(const Tracer& tracer);  // at its document's step

    [[nodiscard]] const Cursor& cursor() const { return cursor_; }
    [[nodiscard]] const Anchor& anchor() const { return anchor_; }
    [[nodiscard]] const std::optional<Probe>& probe() const { return probe_; }
    [[nodiscard]] bool is_at_skipped_pair() const { return probe_ && !probe_->why.step; }
    [[nodiscard]] const Step* step() const;       // the probe's, or the cursor's, or null
    [[nodiscard]] ShapePair stored_pair() const;  // that step's, before any rounding to f32
    [[nodiscard]] FrameIndex frame() const;

    // Of that step. It has no lines if there is none, or if the verdict is a log's.
    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] std::optional<std::size_t> line() const { return line_; }
    [[nodiscard]] bool hides_verdict() const { return line_ && *line_ < run_.verdict_line; }

    // Of a function, the run and more come later. Until then a probe has no verdict.
    [[nodiscard]] const PairDetails* details() const { return details_.get(); }
    [[nodiscard]] bool is_waiting() const;
    [[nodiscard]] bool wants_line() const { return entry_.has_value(); }
    [[nodiscard]] bool shows_twin() const { return shows_twin_; }
    [[nodiscard]] bool wants_details() const {
        return is_waiting() || (details_ && (are_details_stale_ || asking_.running()));
    }
    void ask_for_details(bool may_start);
    void ask_for_details_again() { are_details_stale_ = true; }  // those that it has stay until then
    void flip();                                                 // between a wrong pair and its twin

    // At the first line or the last, once there are lines.
    void enter_run(Direction direction);

    // These two show whole steps.
    void move_to(const Cursor& cursor);
    void ask_why(SegmentIndex seg1, SegmentIndex seg2, FrameIndex frame);
    void move_to_frame(FrameIndex frame);  // of a log: to its first comparison, if it has one

    void go_to_line(std::optional<std::size_t> line) {
        line_ = line;
        entry_.reset();
    }
    void follow(const Revision& before);

private:
    [[nodiscard]] ShapePair pair_in_trace() const;  // also while its twin is shown
    void place(const Cursor& cursor);
    void work_out_run();

    const Tracer& tracer_;
    Cursor cursor_;
    Anchor anchor_;
    std::optional<Step> step_;
    std::optional<Probe> probe_;
    std::optional<FrameIndex> idle_frame_;  // one with no comparison
    Run run_;
    std::optional<std::size_t> line_;
    std::optional<std::size_t> entry_;  // the line to go to when the run arrives, or else its last
    std::shared_ptr<const PairDetails> details_;
    bool shows_twin_ = false;
    bool are_details_stale_ = false;
    Job asking_;
};

}  // namespace segstep::ui
