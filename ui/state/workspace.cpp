#include "ui/state/workspace.hpp"

#include <algorithm>

#include "core/query/expression.hpp"
#include "ui/picture/canvas.hpp"

namespace segstep::ui {
namespace {

constexpr std::size_t undo_points = 10'000'000;  // the history keeps whole scenes, up to this many points in all

// Keeps an anchor on its segments when a vertex has been inserted or deleted before them.
void follow_edit(Anchor& anchor, const Scene& before, const Scene& after) {
    if (before.segment_count() == after.segment_count() || before.paths().size() != after.paths().size()) return;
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

}  // namespace

Workspace::Workspace(Traced traced, Origin origin)
    : origin_(origin),
      document_(traced.document),
      traced_document_(document_),
      saved_scene_(document_.scene),
      analysis_(std::make_unique<Analysis>(std::move(traced), nullptr)) {
    view.set_y_up(document_.y_up);
    view.fit(bounds_of(trace()), origin == Origin::playground ? 0.6F : 0.86F);
    move_to(at_step(trace(), document_.step.value_or(0)));
    for (const StepIndex step : document_.bookmarks) {
        if (step < trace().size()) bookmarks_.push_back(anchor_at(at_step(trace(), step)));
    }
    place_bookmarks();
    wants_first_crossing = document_.geographic && !document_.step;
}

void Workspace::set_settings(const Settings& settings) {
    document_.settings = settings;
    trace_again();
}

void Workspace::set_geometry(std::shared_ptr<Scene> scene, std::shared_ptr<Log> log) {
    document_.scene = std::move(scene);
    document_.log = std::move(log);
    if (path_ && *path_ >= document_.scene->paths().size()) path_.reset();
    trace_again();
}

void Workspace::choose_path(std::optional<PathIndex> path) {
    path_ = path;
    trace_again();
}

void Workspace::trace_again() {
    const bool same_scene = document_.scene == traced_document_.scene && path_ == traced_path_;
    Document shown = document_;
    if (same_scene) shown.scene = analysis_->document().scene;
    const auto cut_to = same_scene ? std::nullopt : path_;
    const auto index = same_scene ? analysis_->index() : nullptr;
    tracing_.start("Tracing", [this, shown, cut_to, index](Progress* progress) mutable {
        if (cut_to) shown.scene = std::make_shared<Scene>(only_path(*shown.scene, *cut_to));
        return [this, result = traced(std::move(shown), progress, index)] { adopt(result); };
    });
    collect(a_moment);
}

void Workspace::collect(Patience patience) {
    try {
        tracing_.collect(patience);
    } catch (...) {
        cancel_tracing();
        throw;
    }
}

void Workspace::cancel_tracing() {
    tracing_.cancel();
    document_ = traced_document_;
    path_ = traced_path_;
}

void Workspace::adopt(Traced traced) {
    if (document_.scene != traced_document_.scene) {
        follow_edit(anchor_, *traced_document_.scene, *document_.scene);
        for (Anchor& bookmark : bookmarks_) follow_edit(bookmark, *traced_document_.scene, *document_.scene);
    }
    const bool other_path = path_ != traced_path_;
    traced_document_ = document_;
    traced_path_ = path_;
    analysis_ = std::make_unique<Analysis>(std::move(traced), other_path ? nullptr : analysis_.get());
    autosave_due = true;

    const Scene* scene = trace().scene();
    if (selected && (other_path || selected->path >= scene->paths().size() ||
                     selected->index > scene->paths()[selected->path].segment_count)) {
        selected.reset();
    }
    if (other_path) view.fit(bounds_of(trace()));
    const std::optional<Probe> asked = std::exchange(probe_, std::nullopt);
    Cursor cursor = cursor_at(anchor_).value_or(at_step(trace(), 0));
    if (!other_path) cursor.waited_ms = cursor_.waited_ms;
    place_cursor(cursor);
    if (asked && scene != nullptr && !other_path && anchor_.seg1) {
        const SegmentIndex seg1 = cursor.head - std::min(cursor.head, anchor_.head - *anchor_.seg1);
        if (seg1 != cursor.head) ask_why(seg1, cursor.head, 0);
    }
    place_bookmarks();
    set_filter(filter_text_, false);
    analysis_->pump(frame(), a_moment / 3);
}

void Workspace::remember_for_undo() {
    redo_.clear();
    undo_.push_back(document_);
    const std::size_t points = document_.scene ? document_.scene->points().size() : 0;
    if (undo_.size() > std::max<std::size_t>(undo_points / (points + 1), 2)) undo_.erase(undo_.begin());
}

void Workspace::remember_copy_for_undo() {
    remember_for_undo();
    undo_.back().scene = std::make_shared<Scene>(*document_.scene);
    if (!unsaved()) saved_scene_ = undo_.back().scene;
}

void Workspace::undo() {
    travel(undo_, redo_);
}

void Workspace::redo() {
    travel(redo_, undo_);
}

void Workspace::travel(std::vector<Document>& from, std::vector<Document>& to) {
    const Document target = std::move(from.back());
    from.pop_back();
    to.push_back(document_);
    decimals.reset();
    set_geometry(target.scene, target.log);
}

void Workspace::mark_saved(const std::string& name) {
    document_.name = traced_document_.name = name;
    saved_scene_ = document_.scene;
    autosave.discard();
}

Document Workspace::to_save() const {
    Document saved = document_;
    saved.y_up = view.y_up();
    saved.step = cursor_.step;
    saved.bookmarks = bookmark_steps_;
    if (saved.scene && (path_ || tracing_.running())) {  // steps are counted in the trace that opening the file gives
        const Trace whole(saved);
        saved.step = at_anchor(whole, anchor_).step;
        saved.bookmarks.clear();
        for (const Anchor& bookmark : bookmarks_)
            saved.bookmarks.push_back(at_anchor(whole, bookmark).step.value_or(0));
    }
    return saved;
}

const Step* Workspace::shown_step() const {
    return probe_ ? &probe_->step : step_ ? &*step_ : nullptr;
}

Pair Workspace::stored_pair() const {
    const Step& step = *shown_step();
    if (const Scene* scene = trace().scene()) return {scene->segment(step.seg1), scene->segment(step.seg2)};
    return probe_ && !probe_->why.step ? step.given : trace().log()->pair_of(trace().log()->rows[step.index]);
}

FrameIndex Workspace::frame() const {
    if (probe_) return probe_->frame;
    return trace().log() != nullptr && cursor_.step ? trace().log()->rows[*cursor_.step].frame : 0;
}

void Workspace::place_cursor(const Cursor& cursor) {
    cursor_ = cursor;
    step_ = cursor.has_pair ? std::optional(trace().step(*cursor.step)) : std::nullopt;
}

void Workspace::move_to(const Cursor& cursor) {
    place_cursor(cursor);
    anchor_ = anchor_at(cursor);
    probe_.reset();
    wants_first_crossing = false;
}

void Workspace::ask_why(SegmentIndex seg1, SegmentIndex seg2, FrameIndex frame) {
    const auto [older, newer] = std::minmax(seg1, seg2);
    const Log* log = trace().log();
    const Why answer = why(trace(), older, newer, log != nullptr ? std::optional(frame) : std::nullopt);
    if (answer.step) {
        move_to(at_step(trace(), *answer.step));
        probe_ = Probe{*step_, answer, frame};
        return;
    }
    Pair pair;
    if (log != nullptr) {
        const auto row = std::ranges::find(log->rows.rbegin(), log->rows.rend(), frame, &LogRow::frame);
        if (row != log->rows.rend()) move_to(at_step(trace(), static_cast<StepIndex>(log->rows.rend() - row - 1)));
        pair = {log->frames[frame].segments[older], log->frames[frame].segments[newer]};
    } else {
        move_to(after_head(trace(), newer));
        anchor_.seg1 = anchor_.head - (newer - older);
        pair = {trace().scene()->segment(older), trace().scene()->segment(newer)};
    }
    probe_ = Probe{compare(pair, log != nullptr ? Settings{Method::exact} : trace().settings()), answer, frame};
    if (log != nullptr) probe_->step.point.reset();  // nothing computed one
    probe_->step.seg1 = older;
    probe_->step.seg2 = newer;
}

Anchor Workspace::anchor_at(const Cursor& cursor) const {
    Anchor anchor = anchor_of(trace(), cursor);
    const SegmentIndex first = traced_path_ ? traced_document_.scene->paths()[*traced_path_].first_segment : 0;
    anchor.head += first;
    if (anchor.seg1) *anchor.seg1 += first;
    return anchor;
}

std::optional<Cursor> Workspace::cursor_at(Anchor anchor) const {
    if (traced_path_) {
        const Path& path = traced_document_.scene->paths()[*traced_path_];
        if (anchor.head < path.first_segment || anchor.head >= path.first_segment + path.segment_count)
            return std::nullopt;
        anchor.head -= path.first_segment;
        anchor.seg1 =
            anchor.seg1 >= path.first_segment ? std::optional(*anchor.seg1 - path.first_segment) : std::nullopt;
    }
    return at_anchor(trace(), anchor);
}

void Workspace::toggle_bookmark(StepIndex step) {
    const auto is_there = [&](const Anchor& anchor) { return cursor_at(anchor).value_or(Cursor{}).step == step; };
    if (std::erase_if(bookmarks_, is_there) == 0) bookmarks_.push_back(anchor_at(at_step(trace(), step)));
    place_bookmarks();
}

void Workspace::place_bookmarks() {
    bookmark_steps_.clear();
    for (const Anchor& anchor : bookmarks_) {
        if (const auto step = cursor_at(anchor).value_or(Cursor{}).step) bookmark_steps_.push_back(*step);
    }
    std::ranges::sort(bookmark_steps_);
    bookmark_steps_.erase(std::unique(bookmark_steps_.begin(), bookmark_steps_.end()), bookmark_steps_.end());
}

void Workspace::set_filter(std::string text, bool asked) {
    filter_text_ = std::move(text);
    filter_error_.clear();
    try {
        analysis_->set_filter(filter_text_, asked);
    } catch (const ExpressionError& error) {
        filter_error_ = error.what();
    }
}

}  // namespace segstep::ui
