// Your place in a trace: a step, perhaps a line of its run, or a pair that was never compared.
#pragma once

#include <optional>

#include "core/judge/run.hpp"
#include "ui/state/tracer.hpp"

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
    [[nodiscard]] const Step* step() const;  // the probe's, or the cursor's, or null
    [[nodiscard]] Pair stored_pair() const;  // that step's, before any rounding to f32
    [[nodiscard]] FrameIndex frame() const;

    // Of that step. It has no lines if there is none, or if the verdict is a log's.
    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] std::optional<std::size_t> line() const { return line_; }
    [[nodiscard]] bool hides_verdict() const { return line_ && *line_ < run_.verdict_line; }

    // These two show whole steps.
    void move_to(const Cursor& cursor);
    void ask_why(SegmentIndex seg1, SegmentIndex seg2, FrameIndex frame);

    void go_to_line(std::optional<std::size_t> line) { line_ = line; }
    void follow(const Revision& before);

private:
    void place(const Cursor& cursor);
    void work_out_run();

    const Tracer& tracer_;
    Cursor cursor_;
    Anchor anchor_;
    std::optional<Step> step_;
    std::optional<Probe> probe_;
    Run run_;
    std::optional<std::size_t> line_;
};

}  // namespace segstep::ui
