// A moment in a trace: a head, a step and a time.
#pragma once

#include <optional>

#include "core/trace/trace.hpp"
#include "segstep/trace.hpp"

namespace segstep {

struct Cursor {
    SegmentIndex head = 0;
    std::optional<StepIndex> step;  // the latest so far
    bool has_pair = false;          // that step is this head's; some heads have nothing to be compared with
    double waited_ms = 0;           // since the head arrived; the tail goes on expiring meanwhile

    [[nodiscard]] StepIndex steps_so_far() const { return step ? *step + 1 : 0; }
    bool operator==(const Cursor&) const = default;
};

// Each takes the nearest there is if given one beyond the end.
Cursor at_step(const Trace& trace, StepIndex step);
Cursor at_head(const Trace& trace, SegmentIndex head);     // at its first step
Cursor after_head(const Trace& trace, SegmentIndex head);  // at its last

const Loop* loop_closed_at(const Trace& trace, const Cursor& cursor);  // or null

// Says whether a pair that was never compared is shown with the method's own verdict. If not, it has only the truth.
inline bool can_answer_for_skipped_pairs(const Trace& trace) {
    return trace.schedule().heads_are_segments() && trace.predicate().formulas() != nullptr;
}

std::string why_no_pair(const Trace& trace, SegmentIndex head);  // of a head with no steps

// A place that outlasts a change of settings, which renumbers the steps.
struct Anchor {
    SegmentIndex head = 0;
    std::optional<SegmentIndex> seg1;
    bool operator==(const Anchor&) const = default;
};

Anchor anchor_of(const Trace& trace, const Cursor& cursor);

// Keeps an anchor on its segments when a vertex has been inserted or deleted before them.
void follow_edit(Anchor& anchor, const Document& old_document, const Document& document);

// The same pair if it is still compared, and otherwise the last step of the same head.
Cursor at_anchor(const Trace& trace, const Anchor& anchor);

}  // namespace segstep
