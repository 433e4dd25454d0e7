#include "ui/workspace/workspace.hpp"

#include "core/model/pair_geometry.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/query/expression.hpp"
#include "core/text/numbers.hpp"

namespace segstep::ui {

Workspace::Workspace(Traced traced, Origin origin)
    : origin_(origin),
      tracer_(std::move(traced), [this](const Revision& before) { follow(before); }),
      saved_scene_(document().scene) {
    view.set_y_up(document().y_up);
    view.fit(trace().subject().bounds(), origin == Origin::pair ? 0.6F : 0.86F);
}

void Workspace::set_settings(const Settings& settings) {
    Revision revision = tracer_.latest();
    revision.document.settings = settings;
    tracer_.change(std::move(revision));
}

void Workspace::set_geometry(std::shared_ptr<Scene> scene, std::shared_ptr<Log> log) {
    Revision revision = tracer_.latest();
    if (revision.path && *revision.path >= scene->paths().size()) revision.path.reset();
    revision.document.scene = std::move(scene);
    revision.document.log = std::move(log);
    tracer_.change(std::move(revision));
}

void Workspace::follow(const Revision& before) {
    const bool other_path = before.path != tracer_.shown().path;
    const Scene* scene = trace().scene();
    if (selected && (other_path || selected->path >= scene->paths().size() ||
                     selected->index > scene->paths()[selected->path].segment_count)) {
        selected.reset();
    }
    if (other_path) view.fit(trace().subject().bounds());
    autosave.due = true;
    playhead_.follow(before);
    if (wants_last_head) playhead_.move_to(after_head(trace(), trace().head_count()));
    wants_last_head = wants_last_head && document().scene != tracer_.shown().document.scene;
    bookmarks_.follow(before);
    set_filter(filter_.text, false);
    analysis().pump(playhead_.frame(), a_moment / 3);
}

void Workspace::remember_copy_for_undo() {
    Document copy = document();
    copy.scene = std::make_shared<Scene>(*copy.scene);
    if (!unsaved()) saved_scene_ = copy.scene;
    history_.remember(std::move(copy));
}

void Workspace::restore(const Document& earlier) {
    decimals.reset();
    const Function* function = document().settings.function;
    if (origin_ == Origin::pair && function != nullptr &&
        earlier.log->shapes_of(earlier.log->rows.front()).kinds() != function->facts().kinds)
        set_settings(with_function(document().settings, nullptr));
    set_geometry(earlier.scene, earlier.log);
    if (origin_ != Origin::pair) return;
    const Box bounds = bounds_of(only_shapes()), visible = view.visible();
    if (!visible.contains(bounds.min) || !visible.contains(bounds.max)) view.fit(bounds, 0.6F);
}

std::array<std::string, 8> Workspace::numbers_as_typed() const {
    std::array<std::string, 8> texts;
    std::ranges::transform(numbers_of(only_pair()), texts.begin(), [](double number) { return exact_text(number); });
    return decimals.value_or(texts);
}

void Workspace::mark_saved(const std::string& name) {
    tracer_.rename(name);
    saved_scene_ = document().scene;
    autosave.discard();
}

Document Workspace::to_save() const {
    Document saved = document();
    saved.y_up = view.y_up();
    saved.step = cursor().step;
    saved.bookmarks = bookmarks();
    // Steps count in the trace that opening the file will give, and no file names a function.
    saved.settings.function = nullptr;
    if (trace().subject().can_be_edited() &&
        (chosen_path() || tracing().running() || !trace().predicate().answers_at_once())) {
        const Trace whole(saved);
        saved.step = at_anchor(whole, playhead_.anchor()).step;
        saved.bookmarks.clear();
        for (const Anchor& bookmark : bookmarks_.anchors())
            saved.bookmarks.push_back(at_anchor(whole, bookmark).step.value_or(0));
    }
    return saved;
}

const ReplayClock& Workspace::KeptClock::of(const std::shared_ptr<const Scene>& wanted) {
    if (std::exchange(scene, wanted) != wanted || !clock) return clock.emplace(*wanted);
    clock->catch_up();
    return *clock;
}

double Workspace::time_now() const {
    return trace().head_count() == 0
               ? 0
               : std::min(clock().arrival_of(cursor().head) + cursor().waited_ms, clock().duration());
}

Playhead& Workspace::steer() {
    ++times_steered_;
    autosave.state_due = true;
    return playhead_;
}

void Workspace::set_filter(std::string text, bool asked) {
    filter_ = {std::move(text)};
    try {
        analysis().set_filter(filter_.text, asked);
    } catch (const ExpressionError& error) {
        filter_.error = error.what();
    }
}

}  // namespace segstep::ui
