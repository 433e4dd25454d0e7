#include "ui/workspace/playhead.hpp"

#include <algorithm>

#include "core/schedules/loop.hpp"

namespace segstep::ui {

Playhead::Playhead(const Tracer& tracer) : tracer_(tracer) {
    move_to(at_step(tracer.trace(), tracer.shown().document.step.value_or(0)));
}

const Step* Playhead::step() const {
    if (shows_twin_) return &*details_->twin;
    return probe_ ? &probe_->step : step_ ? &*step_ : nullptr;
}

ShapePair Playhead::stored_pair() const {
    return shows_twin_ ? details_->twin->pair() : pair_in_trace();
}

ShapePair Playhead::pair_in_trace() const {
    const Trace& trace = tracer_.trace();
    const Step& own = probe_ ? probe_->step : *step_;
    return probe_ && !probe_->why.step    ? trace.subject().shapes(probe_->frame, own.seg1, own.seg2)
           : trace.subject().has_shapes() ? trace.schedule().shapes_at(own.index)
                                          : trace.schedule().at(own.index).pair;
}

FrameIndex Playhead::frame() const {
    if (probe_) return probe_->frame;
    if (idle_frame_) return *idle_frame_;
    return cursor_.step ? tracer_.trace().schedule().frame_of(*cursor_.step) : 0;
}

void Playhead::place(const Cursor& cursor) {
    cursor_ = cursor;
    step_ = cursor.has_pair ? std::optional(tracer_.trace().step(*cursor.step)) : std::nullopt;
    if (step_ && step_->verdict == Verdict::invalid) step_.reset();  // it cannot be drawn
    probe_.reset();
    idle_frame_.reset();
    details_.reset();
    shows_twin_ = false;
    work_out_run();
}

void Playhead::work_out_run() {
    const Trace& trace = tracer_.trace();
    go_to_line(std::nullopt);
    if (step() == nullptr || trace.predicate().askable() == nullptr) {
        run_ = {};
    } else if (trace.predicate().answers_at_once()) {
        run_ = trace.predicate().askable()->runs_of(*step(), nullptr).run;
    } else {
        run_ = !details_ ? Run{} : shows_twin_ ? details_->runs.twin : details_->runs.run;
    }
    const bool compared = !shows_twin_ && (!probe_ || probe_->why.step);
    if (const Loop* loop = compared ? loop_closed_at(trace, cursor_) : nullptr) add_closing_lines(run_, *loop);
}

bool Playhead::is_waiting() const {
    return !tracer_.trace().predicate().answers_at_once() && step() != nullptr && !details_;
}

// A question is never withdrawn, since that would stop the debugger that is answering it. A stale answer is dropped.
void Playhead::ask_for_details(bool may_start) {
    asking_.collect();
    if (!may_start || asking_.running() || !wants_details()) return;
    are_details_stale_ = false;
    const auto trace = tracer_.analysis().shared_trace();
    asking_.start({}, [this, trace, pair = pair_in_trace()](Progress* progress) {
        auto details = std::make_shared<PairDetails>(pair, *trace->predicate().askable(), progress);
        return [this, trace, pair, details] {
            if (step() == nullptr || pair_in_trace() != pair || trace->settings() != tracer_.trace().settings()) return;
            if (probe_ && !probe_->why.step) {
                details->step.seg1 = probe_->step.seg1;
                details->step.seg2 = probe_->step.seg2;
                probe_->step = details->step;
            }
            const std::optional<std::size_t> entry = line_ ? line_ : entry_;
            details_ = details;
            shows_twin_ = shows_twin_ && details->twin;
            work_out_run();
            if (entry && !run_.lines.empty()) line_ = std::min(*entry, run_.lines.size() - 1);
        };
    });
}

void Playhead::flip() {
    const std::optional<std::size_t> line = line_;
    shows_twin_ = !shows_twin_ && details_ && details_->twin;
    work_out_run();
    if (line && !run_.lines.empty()) line_ = std::min(*line, run_.lines.size() - 1);
}

void Playhead::enter_run(Direction direction) {
    const std::size_t line = direction == Direction::forward ? 0 : std::numeric_limits<std::size_t>::max();
    if (is_waiting()) entry_ = line;
    if (!run_.lines.empty()) line_ = std::min(line, run_.lines.size() - 1);
}

void Playhead::move_to(const Cursor& cursor) {
    place(cursor);
    anchor_ = tracer_.anchor_at(cursor);
}

void Playhead::move_to_frame(FrameIndex frame) {
    const Trace& trace = tracer_.trace();
    const std::vector<LogRow>& rows = trace.log()->rows;
    const auto first = std::ranges::find(rows, frame, &LogRow::frame);
    if (first != rows.end()) return move_to(at_step(trace, static_cast<StepIndex>(first - rows.begin())));
    const auto before = static_cast<SegmentIndex>(
        std::ranges::find_if(rows, [&](const LogRow& row) { return row.frame > frame; }) - rows.begin());
    move_to(before > 0 ? Cursor{before - 1, before - 1, false} : Cursor{});
    idle_frame_ = frame;
}

void Playhead::ask_why(SegmentIndex seg1, SegmentIndex seg2, FrameIndex frame) {
    const Trace& trace = tracer_.trace();
    const auto [older, newer] = std::minmax(seg1, seg2);
    const Why answer = why(trace, older, newer, frame);
    if (answer.step) {
        move_to(at_step(trace, *answer.step));
        if (step_) probe_ = Probe{*step_, answer, frame};
        return;
    }
    if (trace.schedule().heads_are_segments()) {
        move_to(after_head(trace, newer));
        anchor_.seg1 = anchor_.head - (newer - older);
    } else {
        StepIndex end_of_frame = trace.size();
        while (end_of_frame > 0 && trace.schedule().frame_of(end_of_frame - 1) != frame) --end_of_frame;
        end_of_frame > 0 ? move_to(at_step(trace, end_of_frame - 1)) : move_to_frame(frame);
    }
    const ShapePair pair = trace.subject().shapes(frame, older, newer);
    const bool is_known = can_answer_for_skipped_pairs(trace);
    probe_ = Probe{compare(pair, is_known ? trace.settings() : Settings{Method::exact}), answer, frame};
    if (!is_known) probe_->step.point.reset();  // nothing computed one
    probe_->step.seg1 = older;
    probe_->step.seg2 = newer;
    work_out_run();
}

void Playhead::follow(const Revision& before) {
    const Trace& trace = tracer_.trace();
    follow_edit(anchor_, before.document, tracer_.shown().document);
    const bool same_path = before.path == tracer_.shown().path, asked = probe_.has_value();
    const bool in_run = line_.has_value();
    const std::optional<std::size_t> place_in_run = in_run ? line_ : entry_;
    const Figure figure = in_run ? run_.lines[*line_].figure : Figure{};

    Cursor cursor = tracer_.cursor_at(anchor_).value_or(at_step(trace, 0));
    if (same_path) cursor.waited_ms = cursor_.waited_ms;
    place(cursor);
    if (asked && same_path && anchor_.seg1) {
        const SegmentIndex seg1 = cursor.head - std::min(cursor.head, anchor_.head - *anchor_.seg1);
        if (seg1 != cursor.head) ask_why(seg1, cursor.head, 0);
    }
    if (is_waiting()) entry_ = place_in_run;
    // The same line, though a nudge may have come or gone above it; or else the first.
    if (!in_run || run_.lines.empty()) return;
    if (figure.kind == Figure::Kind::diagram) {  // which all the lines of a method for shapes have
        line_ = std::min(*place_in_run, run_.lines.size() - 1);
        return;
    }
    const auto same = std::ranges::find(run_.lines, figure, &RunLine::figure);
    line_ = same != run_.lines.end() ? static_cast<std::size_t>(same - run_.lines.begin()) : 0;
}

}  // namespace segstep::ui
