#include "ui/picture/canvas.hpp"

#include <algorithm>

#include "core/judge/margin.hpp"
#include "core/model/segment_key.hpp"
#include "ui/picture/grid.hpp"

namespace segstep::ui {
namespace {

// Marks thin out as they crowd, so that they never bury the paths.
std::vector<Px> spread(const Markers* markers, const Sheet& sheet) {
    if (markers == nullptr) return {};
    std::vector<Px> places = markers->in(sheet.view, 48 * sheet.unit);
    return places.size() > 120 ? places : markers->in(sheet.view, 18 * sheet.unit);
}

void draw_markers(Sheet& sheet, const Subject& subject) {
    const std::vector<Px> crossings = spread(subject.contacts != nullptr ? &subject.contacts->markers : nullptr, sheet);
    const bool few = crossings.size() <= 20 && subject.trace->settings().mode == Mode::pairs;
    for (const Px at : crossings) {
        sheet.add(few ? Disc{at, 6 * sheet.unit, sheet.palette.accent, 1.5F * sheet.unit}
                      : Disc{at, 1.75F * sheet.unit, sheet.dim(sheet.palette.accent, 0.6F)});
    }
    for (const Px at : spread(subject.wrong, sheet)) sheet.diamond(at, 6, sheet.palette.wrong);
    if (subject.contacts == nullptr) return;
    for (const Px at : spread(&subject.contacts->fault_markers, sheet)) sheet.diamond(at, 6, sheet.palette.wrong);
}

}  // namespace

bool Subject::is_ahead(const Figure& wanted) const {
    return reached && std::ranges::count(std::span(run->lines).subspan(*reached + 1), wanted, &RunLine::figure) > 0;
}

bool Subject::shows_fault() const {
    return step && contacts != nullptr && contacts->fault_between(step->seg1, step->seg2) != nullptr;
}

bool draw_canvas(Sheet& sheet, const Subject& subject) {
    if (subject.map != nullptr) subject.map->draw(sheet);
    draw_grid(sheet, subject.step ? subject.step->settings.precision : subject.trace->settings().precision);
    bool dense = false;
    if (subject.trace->scene() != nullptr) {
        dense = draw_scene(sheet, subject);
        if (!subject.drawing && !subject.figure) draw_search(sheet, subject);
    } else {
        draw_log_frame(sheet, subject);
    }
    if (subject.drawing) return dense;
    const bool alone = subject.trace->log() != nullptr && is_list_of_pairs(*subject.trace->log());
    if (subject.layers.markers && subject.shows_verdict() && !alone) draw_markers(sheet, subject);
    if (subject.step) draw_pair(sheet, subject);
    return dense;
}

Box bounds_of(const Pair& pair) {
    Box box = box_of(pair.line1);
    box.add(box_of(pair.line2));
    return box;
}

Box bounds_of(const Trace& trace) {
    if (trace.scene() != nullptr) return trace.scene()->bounds();
    Box box;
    for (const LogFrame& frame : trace.log()->frames) {
        for (const Segment& segment : frame.segments) {
            if (is_finite_pair({segment, segment})) box.add(box_of(segment));
        }
    }
    return box;
}

Markers wrong_markers(const Trace& trace, std::vector<StepIndex> steps, FrameIndex frame, Progress* progress) {
    if (const Log* log = trace.log())
        std::erase_if(steps, [&](StepIndex step) {
            return log->rows[step].frame != frame || !is_finite_pair(log->pair_of(log->rows[step]));
        });
    return markers_of(steps, progress, [&](StepIndex step) { return mark_of(trace.step(step)); });
}

}  // namespace segstep::ui
