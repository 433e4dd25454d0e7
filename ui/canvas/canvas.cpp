#include "ui/canvas/canvas.hpp"

#include <algorithm>

#include "core/judge/margin.hpp"
#include "ui/picture/grid.hpp"

namespace segstep::ui {
namespace {

// Marks thin out as they crowd, so that they never bury the paths.
std::vector<Px> spread(const Markers* markers, const Sheet& sheet) {
    if (markers == nullptr) return {};
    std::vector<Px> places = markers->in(sheet.view, 48 * sheet.unit);
    return places.size() > 120 ? places : markers->in(sheet.view, 18 * sheet.unit);
}

void draw_markers(Sheet& sheet, const CanvasContent& content) {
    const std::vector<Px> crossings = spread(content.contacts != nullptr ? &content.contacts->markers : nullptr, sheet);
    const bool few = crossings.size() <= 20 && content.trace->settings().mode == Mode::pairs;
    for (const Px at : crossings) {
        sheet.mark(few ? Mark::ring : Mark::dot, at, few ? 6 : 2, sheet.dim(sheet.palette.accent, few ? 1 : 0.7F),
                   "crossing");
    }
    for (const Px at : spread(content.wrong, sheet))
        sheet.mark(Mark::diamond, at, 6, sheet.palette.wrong, "wrong answer");
    if (content.contacts == nullptr) return;
    for (const Px at : spread(&content.contacts->fault_markers, sheet))
        sheet.mark(Mark::diamond, at, 6, sheet.palette.wrong, "fault");
}

}  // namespace

bool CanvasContent::is_ahead(const Figure& wanted) const {
    return reached && std::ranges::count(std::span(run->lines).subspan(*reached + 1), wanted, &RunLine::figure) > 0;
}

bool CanvasContent::shows_fault() const {
    return step && contacts != nullptr && contacts->fault_between(step->seg1, step->seg2) != nullptr;
}

bool draw_canvas(Sheet& sheet, const CanvasContent& content) {
    draw_grid(sheet, content.step ? content.step->settings.precision : content.trace->settings().precision);
    const bool dense = content.trace->scene() != nullptr && draw_scene(sheet, content);
    for (const Layer& layer : content.added) layer(sheet, content);
    if (content.drawing) return dense;
    const bool alone = content.trace->subject().has_unrelated_pairs();
    if (content.layers.markers && content.shows_verdict() && !alone) draw_markers(sheet, content);
    if (content.step) draw_pair(sheet, content);
    if (content.step) show_pair_in_inset(sheet, content);
    return dense;
}

Markers wrong_markers(const Trace& trace, std::vector<StepIndex> steps, FrameIndex frame, Progress* progress) {
    std::erase_if(steps, [&](StepIndex step) {
        return trace.schedule().frame_of(step) != frame || !is_finite_pair(trace.schedule().at(step).pair);
    });
    return markers_of(steps, progress, [&](StepIndex step) { return mark_of(trace.step(step)); });
}

}  // namespace segstep::ui
