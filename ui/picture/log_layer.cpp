// The segments of a log's current frame, and the pairs among them that meet but were never tested.
#include <algorithm>

#include "ui/picture/canvas.hpp"

namespace segstep::ui {
namespace {

constexpr SegmentIndex latest_rows = 1000;
constexpr std::size_t untested_budget = 500;

void draw_untested(Sheet& sheet, const Subject& subject, const LogFrame& frame) {
    const auto all = std::ranges::equal_range(subject.untested, subject.frame, {}, &Untested::frame);
    for (const Untested& untested : std::span(all.begin(), std::min(all.size(), untested_budget))) {
        const Pair pair{frame.segments[untested.crossing.seg1], frame.segments[untested.crossing.seg2]};
        const auto at = sheet.view.place(*common_point(pair));
        if (!at) continue;
        sheet.add(Disc{*at, 11 * sheet.unit, sheet.palette.wrong, 2 * sheet.unit});
        if (all.size() <= 20) sheet.label(*at, {1, -1}, "never tested", sheet.palette.wrong);
    }
}

}  // namespace

void draw_log_frame(Sheet& sheet, const Subject& subject) {
    const Log& log = *subject.trace->log();
    if (subject.frame >= log.frames.size()) return;
    const LogFrame& frame = log.frames[subject.frame];

    // A list of pairs has no common scene, so the other pairs stay in the background.
    Lines lines{{}, sheet.dim(sheet.palette.trail, log.has_verdicts ? 0.55F : 0.2F), 1.25F * sheet.unit};
    const Box visible = sheet.view.visible();
    const auto draw = [&](const Segment& segment) {
        const auto stroke = box_of(segment).meets(visible) ? sheet.view.clip(segment) : std::nullopt;
        if (stroke) lines.strokes.push_back(*stroke);
    };
    if (frame.segments.size() <= largest_frame_drawn) {
        std::ranges::for_each(frame.segments, draw);
    } else if (!log.rows.empty()) {
        const SegmentIndex head = subject.cursor.head;
        for (SegmentIndex row = head - std::min(head, latest_rows); row <= head; ++row) {
            if (log.rows[row].frame != subject.frame) continue;
            draw(frame.segments[log.rows[row].seg1]);
            draw(frame.segments[log.rows[row].seg2]);
        }
    }
    sheet.add(std::move(lines));
    draw_untested(sheet, subject, frame);
}

}  // namespace segstep::ui
