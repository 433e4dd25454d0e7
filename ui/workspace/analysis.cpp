#include "ui/workspace/analysis.hpp"

#include <algorithm>
#include <utility>

#include "core/find/difference.hpp"
#include "core/query/expression.hpp"
#include "ui/canvas/canvas.hpp"

namespace segstep::ui {
namespace {

void drop_from(std::vector<StepIndex>& steps, StepIndex first) {
    while (!steps.empty() && steps.back() >= first) steps.pop_back();
}

}  // namespace

Traced traced(Document document, Progress* progress, std::shared_ptr<const SceneIndex> index, const Trace* earlier) {
    auto trace = std::make_shared<Trace>(document, progress, earlier);
    if (!trace->predicate().answers_at_once())
        for_each_wrong_step(*trace, progress, [&](StepIndex step, const auto&) { step_at(*trace, step, progress); });
    if (trace->subject().has_paths() && !index) index = std::make_shared<SceneIndex>(*document.scene, progress);
    return {std::move(document), std::move(trace), std::move(index)};
}

Analysis::Analysis(Traced traced, const Analysis* previous)
    : traced_(std::move(traced)),
      survey_([this](StepRange range, const Scan::Visit& visit,
                     Progress* progress) { for_each_finding(trace(), range, Direction::forward, visit, progress); },
              [this](std::span<const Finding> findings) {
                  for (const Finding& finding : findings) {
                      if (finding.hit) hits_.push_back(finding.step);
                      if (finding.verdict != Verdict::right) wrong_.push_back(finding.step);
                  }
              }) {
    if (previous != nullptr) {
        backdrop_ = previous->backdrop_;  // a stale one is better than a blank canvas
        Settings earlier = previous->document().settings;
        earlier.search = document().settings.search;
        if (previous->document().scene == document().scene && earlier == document().settings) costs_ = previous->costs_;
        costs_due_ = costs_.empty();
        if (previous->document().scene == document().scene && previous->document().log == document().log &&
            (!trace().subject().chooses_its_pairs() ||
             previous->document().settings.touch == document().settings.touch) &&
            !previous->crossings_due_ && !previous->crossings_job_.running()) {
            crossings_ = previous->crossings_;
            crossings_due_ = !crossings_;
        }
    }
    if (starts_unasked(trace(), is_indexed(trace()))) survey_.run_to(trace().size(), most_listed);
}

void Analysis::set_filter(const std::string& text, bool asked) {
    filter_.reset();
    matches_.clear();
    if (text.find_first_not_of(' ') == std::string::npos) return;
    const Expression expression(text, trace());
    filter_ = std::make_unique<Scan>(
        [this, expression](StepRange range, const Scan::Visit& visit, Progress* progress) {
            const auto pass_on = [&](StepIndex step) { return visit({step}); };
            for_each_match(trace(), expression, range, Direction::forward, pass_on, progress);
        },
        [this](std::span<const Finding> found) {
            for (const Finding& match : found) matches_.push_back(match.step);
        });
    if (asked || starts_unasked(trace(), is_indexed(trace(), expression))) filter_->run_to(trace().size());
    filter_->collect(a_moment);
}

std::span<const Untested> Analysis::listed_untested() const {
    return untested_filter_.empty() && crossings_ ? crossings_->untested : filtered_untested_;
}

void Analysis::filter_untested(const std::string& text) {
    const bool blank = text.find_first_not_of(' ') == std::string::npos;
    const auto condition = blank ? std::nullopt : std::optional(untested_condition(text, trace()));
    untested_filter_ = blank ? "" : text;
    filtered_untested_.clear();
    if (!condition || !crossings_) return;
    std::ranges::copy_if(crossings_->untested, std::back_inserter(filtered_untested_),
                         [&](const Untested& pair) { return condition->matches(step_for(trace().subject(), pair)); });
}

void Analysis::refresh_backdrop(const View& view) {
    if (backdrop_job_.running() || (!backdrop_due_ && backdrop_ && backdrop_->view() == view)) return;
    backdrop_job_.start({}, [this, view](Progress* progress) {
        return [this, backdrop = std::make_shared<Backdrop>(*trace().scene(), view, progress)] {
            backdrop_ = backdrop;
            backdrop_due_ = false;
        };
    });
}

void Analysis::find_crossings_soon() {
    crossings_due_ = false;
    crossings_job_.start("Finding crossings", [this, index = traced_.index](Progress* progress) mutable {
        auto found = std::make_shared<Crossings>();
        if (index) {
            const Scene* scene = trace().scene();
            if (index->size() != scene->segment_count()) index = std::make_shared<SceneIndex>(*scene, progress);
            static_cast<SceneContacts&>(*found) = find_scene_contacts(*scene, progress);
        } else {
            found->untested = untested_finder_.find(*trace().log(), *trace().subject().objects(), progress);
        }
        return [this, found, index] {
            crossings_ = found;
            traced_.index = index;
            if (!untested_filter_.empty()) filter_untested(std::string(untested_filter_));
        };
    });
}

void Analysis::find_costs_soon() {
    if (!std::exchange(costs_due_, false)) return;
    costs_job_.start("Comparing the searches", [this](Progress* progress) {
        return [this, costs = search_costs(document().scene, trace().settings(), progress)] { costs_ = costs; };
    });
}

void Analysis::mark_wrong_verdicts_soon(FrameIndex frame) {
    if (frame != marked_.second) wrong_markers_ = {};
    marked_ = {wrong_.size(), frame};
    markers_job_.start({}, [this, frame, steps = wrong_](Progress* progress) mutable {
        Markers markers = ui::wrong_markers(trace(), std::move(steps), frame, progress);
        return [this, markers = std::move(markers)]() mutable { wrong_markers_ = std::move(markers); };
    });
}

void Analysis::pump(FrameIndex frame, Patience patience) {
    if (crossings_due_) find_crossings_soon();
    survey_.collect(patience);
    if (filter_) filter_->collect(patience);
    if (!markers_job_.running() && !survey_.running() && marked_ != std::pair(wrong_.size(), frame)) {
        mark_wrong_verdicts_soon(frame);
    }
    for (Job* job : {&crossings_job_, &costs_job_, &markers_job_, &backdrop_job_}) job->collect(patience);
}

bool Analysis::busy() const {
    return activity() || markers_job_.running() || backdrop_job_.running();
}

std::optional<Activity> Analysis::activity() const {
    const auto share = [&](const Scan& scan) {
        return static_cast<double>(scan.done()) / static_cast<double>(trace().size());
    };
    if (filter_ && filter_->running()) return Activity{"Filtering", share(*filter_)};
    if (survey_.running()) return Activity{"Scanning for hits and wrong verdicts", share(survey_)};
    if (crossings_job_.running()) return Activity{crossings_job_.label(), crossings_job_.fraction()};
    if (costs_job_.running()) return Activity{costs_job_.label(), costs_job_.fraction()};
    return std::nullopt;
}

void Analysis::resume() {
    costs_due_ = costs_.empty() && !costs_job_.running();
    survey_.run_to(trace().size());
    if (filter_) filter_->run_to(trace().size());
    if (!crossings_ && !crossings_job_.running()) crossings_due_ = true;
}

void Analysis::cancel() {
    survey_.pause();
    if (filter_) filter_->pause();
    crossings_job_.cancel();
    costs_job_.cancel();
}

// A frame that has gained segments has renumbered the standing ones, so its pairs wait for the next search.
void Analysis::drop_renumbered() {
    auto kept = std::make_shared<Crossings>(*crossings_);
    const auto is_stale = [&](const Untested& pair) {
        const Pair now = trace().subject().pair(pair.frame, pair.crossing.seg1, pair.crossing.seg2);
        return !is_finite_pair(now) || relation_of(now) != pair.crossing.relation;
    };
    std::erase_if(kept->untested, is_stale);
    std::erase_if(filtered_untested_, is_stale);
    crossings_ = std::move(kept);
}

StepIndex Analysis::grow(const std::function<void()>& add) {
    const bool surveying = survey_.running(), filtering = filter_ && filter_->running();
    cancel();
    markers_job_.cancel();
    backdrop_job_.cancel();
    crossings_due_ = backdrop_due_ = costs_due_ = true;
    marked_.first = std::numeric_limits<std::size_t>::max();

    // An addition that fails halfway is still taken in, so that the trace never lags behind its scene.
    std::exception_ptr failure;
    try {
        add();
    } catch (const Error&) {
        failure = std::current_exception();
    }
    const StepIndex changed = traced_.trace->catch_up();
    if (crossings_ && !crossings_->untested.empty()) drop_renumbered();
    const auto extend = [&](Scan& scan, bool was_running, std::initializer_list<std::vector<StepIndex>*> results) {
        if (scan.done() >= changed) {
            for (auto* steps : results) drop_from(*steps, changed);
            scan.redo_now({changed, trace().size()});
        } else if (was_running) {
            scan.run_to(trace().size());
        }
    };
    extend(survey_, surveying, {&hits_, &wrong_});
    if (filter_) extend(*filter_, filtering, {&matches_});
    if (failure) std::rethrow_exception(failure);
    return changed;
}

}  // namespace segstep::ui
