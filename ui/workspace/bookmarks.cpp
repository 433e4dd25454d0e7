#include "ui/workspace/bookmarks.hpp"

#include <algorithm>

namespace segstep::ui {

Bookmarks::Bookmarks(const Tracer& tracer) : tracer_(tracer) {
    for (const StepIndex step : tracer.shown().document.bookmarks) {
        if (step < tracer.trace().size()) anchors_.push_back(tracer.anchor_at(at_step(tracer.trace(), step)));
    }
    place();
}

void Bookmarks::toggle(StepIndex step) {
    const auto is_there = [&](const Anchor& anchor) {
        return tracer_.cursor_at(anchor).value_or(Cursor{}).step == step;
    };
    if (std::erase_if(anchors_, is_there) == 0) anchors_.push_back(tracer_.anchor_at(at_step(tracer_.trace(), step)));
    place();
}

void Bookmarks::follow(const Revision& before) {
    for (Anchor& anchor : anchors_) follow_edit(anchor, before.document, tracer_.shown().document);
    place();
}

void Bookmarks::place() {
    steps_.clear();
    for (const Anchor& anchor : anchors_) {
        if (const auto step = tracer_.cursor_at(anchor).value_or(Cursor{}).step) steps_.push_back(*step);
    }
    std::ranges::sort(steps_);
    steps_.erase(std::unique(steps_.begin(), steps_.end()), steps_.end());
}

}  // namespace segstep::ui
