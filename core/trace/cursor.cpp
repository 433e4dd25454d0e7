#include "core/trace/cursor.hpp"

namespace segstep {

Cursor at_step(const Trace& trace, StepIndex step) {
    if (trace.size() == 0) return after_head(trace, trace.head_count());
    step = std::min(step, trace.size() - 1);
    return {trace.head_of(step), step, true};
}

Cursor at_head(const Trace& trace, SegmentIndex head) {
    Cursor cursor = after_head(trace, head);
    if (cursor.has_pair) cursor.step = trace.steps_of(cursor.head).begin;
    return cursor;
}

Cursor after_head(const Trace& trace, SegmentIndex head) {
    if (trace.head_count() == 0) return {};
    head = std::min(head, trace.head_count() - 1);
    const StepRange steps = trace.steps_of(head);
    return {head, steps.end > 0 ? std::optional(steps.end - 1) : std::nullopt, !steps.empty()};
}

const Loop* loop_closed_at(const Trace& trace, const Cursor& cursor) {
    if (!cursor.has_pair) return nullptr;
    const auto loops = trace.loops();
    const auto found = std::ranges::lower_bound(loops, *cursor.step, {}, &Loop::step);
    return found != loops.end() && found->step == *cursor.step ? &*found : nullptr;
}

std::string why_no_pair(const Trace& trace, SegmentIndex head) {
    if (trace.schedule().search() != nullptr) return "The search compares it with no earlier segment.";
    const Scene& scene = *trace.scene();
    const SegmentIndex first =
        trace.settings().mode == Mode::trail ? scene.paths()[scene.path_of(head)].first_segment : 0;
    if (head == first) return "It is the first, so there is nothing earlier to compare it with.";
    if (head == first + 1) return "The only earlier segment is its neighbour, and neighbours are never compared.";
    return why(trace, head - 2, head).sentence;
}

Anchor anchor_of(const Trace& trace, const Cursor& cursor) {
    if (!cursor.has_pair || !trace.schedule().heads_are_segments()) return {cursor.head, std::nullopt};
    return {cursor.head, trace.schedule().at(*cursor.step).seg1};
}

void follow_edit(Anchor& anchor, const Document& old_document, const Document& document) {
    if (old_document.scene == document.scene) return;
    const Scene &before = *old_document.scene, &after = *document.scene;
    if (before.segment_count() == after.segment_count() || before.paths().size() < after.paths().size()) return;
    SegmentIndex first = 0;
    const SegmentIndex common = std::min(before.segment_count(), after.segment_count());
    while (first < common && before.segment(first) == after.segment(first)) ++first;
    const auto shift = [&](SegmentIndex& segment) {
        if (segment > first)
            segment =
                std::max(segment + after.segment_count(), first + before.segment_count()) - before.segment_count();
    };
    shift(anchor.head);
    if (anchor.seg1) shift(*anchor.seg1);
}

Cursor at_anchor(const Trace& trace, const Anchor& anchor) {
    if (trace.schedule().heads_are_segments() && anchor.seg1 && *anchor.seg1 < anchor.head &&
        anchor.head < trace.head_count()) {
        if (const auto step = why(trace, *anchor.seg1, anchor.head).step) return at_step(trace, *step);
    }
    return after_head(trace, anchor.head);
}

}  // namespace segstep
