#include "ui/workspace/tracer.hpp"

#include <utility>

#include "core/model/edits.hpp"

namespace segstep::ui {

Tracer::Tracer(Traced traced, std::function<void(const Revision&)> on_change)
    : latest_{traced.document},
      shown_(latest_),
      analysis_(std::make_unique<Analysis>(std::move(traced), nullptr)),
      on_change_(std::move(on_change)) {}

// While a drag or a stroke keeps changing the geometry, a function is left to finish each question, or it would never
// answer any.
void Tracer::change(Revision revision) {
    const bool is_quick = predicate_for(revision.document.settings)->answers_at_once();
    const bool goes_on = !is_quick && revision.document.settings == latest_.document.settings;
    latest_ = std::move(revision);
    is_queued_ = goes_on && job_.running();
    if (!is_queued_) start();
    if (is_quick) collect(a_moment);
}

void Tracer::start() {
    const bool same_scene = latest_.document.scene == shown_.document.scene && latest_.path == shown_.path;
    Document document = latest_.document;
    if (same_scene) document.scene = analysis_->document().scene;
    const auto cut_to = same_scene ? std::nullopt : latest_.path;
    const auto index = same_scene ? analysis_->index() : nullptr;
    const std::shared_ptr<const Predicate> alive = predicate_for(document.settings);  // and with it the user's function
    const auto earlier = alive->answers_at_once() ? nullptr : analysis_->shared_trace();
    const bool is_another_function = document.settings.function != shown_.document.settings.function;
    job_.start(is_another_function ? "Tracing. Until then, the verdicts are the earlier ones." : "Tracing",
               [this, revision = latest_, document, cut_to, index, earlier, alive](Progress* progress) mutable {
                   if (cut_to) document.scene = std::make_shared<Scene>(only_path(*document.scene, *cut_to));
                   return [this, revision, result = traced(std::move(document), progress, index, earlier.get())] {
                       adopt(result, revision);
                   };
               });
}

void Tracer::collect(Patience patience) {
    try {
        job_.collect(patience);
    } catch (...) {
        cancel();
        throw;
    }
}

void Tracer::cancel() {
    job_.cancel();
    latest_ = shown_;
    is_queued_ = false;
}

void Tracer::adopt(Traced traced, const Revision& revision) {
    const Revision before = std::exchange(shown_, revision);
    shown_.document.name = latest_.document.name;
    analysis_ = std::make_unique<Analysis>(std::move(traced), before.path == shown_.path ? analysis_.get() : nullptr);
    on_change_(before);
    if (std::exchange(is_queued_, false)) start();
}

Anchor Tracer::anchor_at(const Cursor& cursor) const {
    Anchor anchor = anchor_of(trace(), cursor);
    const SegmentIndex first = shown_.path ? shown_.document.scene->paths()[*shown_.path].first_segment : 0;
    anchor.head += first;
    if (anchor.seg1) *anchor.seg1 += first;
    return anchor;
}

std::optional<Cursor> Tracer::cursor_at(Anchor anchor) const {
    if (shown_.path) {
        const Path& path = shown_.document.scene->paths()[*shown_.path];
        if (anchor.head < path.first_segment || anchor.head >= path.first_segment + path.segment_count)
            return std::nullopt;
        anchor.head -= path.first_segment;
        anchor.seg1 =
            anchor.seg1 >= path.first_segment ? std::optional(*anchor.seg1 - path.first_segment) : std::nullopt;
    }
    return at_anchor(trace(), anchor);
}

}  // namespace segstep::ui
