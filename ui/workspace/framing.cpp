#include "ui/workspace/framing.hpp"

#include <algorithm>

#include "core/exact/distance.hpp"
#include "core/judge/margin.hpp"

namespace segstep::ui {
namespace {

constexpr float pair_share = 0.5F;  // of the canvas; the rest is for labels and surroundings

std::optional<Segment> head_segment(const Workspace& workspace) {
    if (const Step* step = workspace.shown_step()) return step->given.line2;
    const Trace& trace = workspace.trace();
    if (!trace.schedule().heads_are_segments() || trace.head_count() == 0) return std::nullopt;
    return trace.subject().segment(0, workspace.cursor().head);
}

bool shows_all_of(const View& view, const Box& box) {
    return view.place(box.min) && view.place(box.max);
}

}  // namespace

void fit_all(Workspace& workspace) {
    if (workspace.origin() == Origin::pair || workspace.trace().subject().has_unrelated_pairs())
        return zoom_to_pair(workspace);
    workspace.view.fit(workspace.trace().subject().bounds());
}

void zoom_to_pair(Workspace& workspace) {
    if (const Step* step = workspace.shown_step()) {
        workspace.view.fit(bounds_of(step->given), pair_share);
    } else if (const auto head = head_segment(workspace)) {
        workspace.view.fit(box_of(*head), pair_share);
    }
}

void magnify(Workspace& workspace) {
    const Step& step = *workspace.shown_step();
    const Point centre = mark_of(step);
    const Point computed = step.point && is_finite(*step.point) ? *step.point : centre;
    const Wide ulp_x = ulp_at(centre.x, step.settings.precision), ulp_y = ulp_at(centre.y, step.settings.precision);
    const Wide apart = std::max(std::abs(Wide(computed.x) - centre.x), std::abs(Wide(computed.y) - centre.y));
    const Wide room = std::min(workspace.view.size().x, workspace.view.size().y) / 4;
    workspace.view.centre_on(
        centre, apart > 0 ? std::min(room / apart, 64 / std::min(ulp_x, ulp_y)) : 48 / std::max(ulp_x, ulp_y));
}

void reveal_pair(Workspace& workspace) {
    const Step* step = workspace.shown_step();
    if (step == nullptr) return keep_head_in_view(workspace);
    Box box = bounds_of(step->given);
    const Playhead& playhead = workspace.playhead();
    const bool is_within_test = playhead.line() && *playhead.line() <= playhead.run().verdict_line;
    const Loop* loop = loop_closed_at(workspace.trace(), workspace.cursor());
    if (loop != nullptr && step->verdict == Verdict::right && !playhead.probe() && !is_within_test) {
        for (const Point corner : workspace.trace().polygon(*loop)) box.add(corner);
    }
    const float least = is_within_test ? workspace.view.size().y / 4 : 100;  // a figure needs room
    if (!shows_all_of(workspace.view, box) || workspace.view.extent(box) < least) workspace.view.fit(box, pair_share);
}

void keep_head_in_view(Workspace& workspace) {
    View& view = workspace.view;
    const auto head = head_segment(workspace);
    if (!head) return;
    // The pairs of a list have nothing to do with each other, and may differ in size by hundreds of powers of ten.
    const Subject& subject = workspace.trace().subject();
    if (subject.chooses_its_pairs() && workspace.shown_step() != nullptr &&
        (subject.has_unrelated_pairs() ? workspace.origin() != Origin::pair
                                       : view.extent(bounds_of(workspace.shown_step()->given)) < 4)) {
        return zoom_to_pair(workspace);
    }
    const Step* step = workspace.shown_step();
    if (step != nullptr && step->shapes) {  // a head is then only a diagonal
        if (!bounds_of(step->given).meets(view.visible())) zoom_to_pair(workspace);
        return;
    }
    if (view.clip(*head)) return;
    if (view.extent(box_of(*head)) > view.size().x) return zoom_to_pair(workspace);
    view.centre_on(head->end, view.scale());
}

}  // namespace segstep::ui
