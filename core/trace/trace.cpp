// This is where the kinds of subject, schedule and predicate are chosen.
#include "core/trace/trace.hpp"

#include <fmt/format.h>

#include "core/schedules/loop.hpp"
#include "core/text/numbers.hpp"
#include "core/trace/taken_rows.hpp"

namespace segstep {
namespace {

void require_below(std::uint64_t index, std::uint64_t count, std::string_view noun) {
    if (index < count) return;
    throw Error(fmt::format("there is no {} {}: the trace has {}", noun, grouped(index + 1), counted(count, noun)));
}

Settings for_paths(Settings settings) {
    settings.line1 = settings.line2 = Extent::segment;
    return settings;
}

std::unique_ptr<Schedule> schedule_over(const Scene& scene, const Settings& settings) {
    if (settings.mode == Mode::trail) return trail_schedule(scene, settings);
    return settings.search == Search::all ? all_pairs_schedule(scene, settings) : search_schedule(scene, settings);
}

}  // namespace

Trace::Trace(std::shared_ptr<const Scene> scene, const Settings& settings, Progress* progress, const Trace* earlier)
    : subject_(subject_of(std::move(scene))),
      predicate_(predicate_for(for_paths(settings))),
      schedule_(schedule_over(*subject_->scene(), predicate_->settings())) {
    const bool can_save_questions =
        earlier != nullptr && !predicate_->answers_at_once() && earlier->settings() == predicate_->settings();
    if (can_save_questions && schedule_->continue_from(earlier->schedule()))
        predicate_->copy_steps(earlier->predicate());
    schedule_->catch_up(*predicate_, progress);
}

Trace::Trace(std::shared_ptr<const Log> log, const Settings& settings, Progress* progress)
    : subject_(subject_of(rows_taken(std::move(log), settings))),
      predicate_(predicate_for(settings, *subject_->log())),
      schedule_(rows_schedule(*subject_->log(), *subject_)) {
    subject_->catch_up();
    schedule_->catch_up(*predicate_, progress);
}

Trace::Trace(const Document& document, Progress* progress, const Trace* earlier)
    : Trace(document.log ? Trace(document.log, document.settings, progress)
                         : Trace(document.scene, document.settings, progress, earlier)) {}

Trace::Trace(Trace&& other) noexcept = default;
Trace& Trace::operator=(Trace&& other) noexcept = default;
Trace::~Trace() = default;

StepIndex Trace::catch_up() {
    subject_->catch_up();
    if (subject_->has_shapes() && predicate_->formulas() != nullptr) {  // a list of segments has gained another shape
        predicate_ = predicate_for(Settings(settings()), *log());
        schedule_ = rows_schedule(*log(), *subject_);
    }
    return schedule_->catch_up(*predicate_, nullptr);
}

// clang-format off
const Settings& Trace::settings() const     { return predicate_->settings(); }
const Scene* Trace::scene() const           { return subject_->scene(); }
const Log* Trace::log() const               { return subject_->log(); }
StepIndex Trace::size() const               { return schedule_->size(); }
Step Trace::step(StepIndex index) const     { return step_at(*this, index, nullptr); }
std::span<const Loop> Trace::loops() const  { return schedule_->loops(); }
SegmentIndex Trace::head_count() const      { return schedule_->head_count(); }
// clang-format on

Step step_at(const Trace& trace, StepIndex index, const Progress* progress) {
    require_below(index, trace.size(), "step");
    const ScheduledPair at = trace.schedule().at(index);
    Step step = trace.predicate().step(
        index, trace.subject().has_shapes() ? trace.schedule().shapes_at(index) : at.pair, progress);
    step.index = index;
    step.seg1 = at.seg1;
    step.seg2 = at.seg2;
    return step;
}

std::vector<Point> Trace::polygon(const Loop& loop) const {
    return polygon_of(*scene(), settings().precision, loop);
}

SegmentIndex Trace::head_of(StepIndex step) const {
    require_below(step, size(), "step");
    return schedule_->head_of(step);
}

StepRange Trace::steps_of(SegmentIndex head) const {
    require_below(head, head_count(), "head");
    return schedule_->steps_of(head);
}

SegmentIndex Trace::oldest_live(SegmentIndex head) const {
    require_below(head, head_count(), "head");
    return schedule_->oldest_live(head);
}

std::vector<Settings> Trace::reproducing_methods() const {
    return predicate_->reproducing_methods();
}

Why why(const Trace& trace, SegmentIndex seg1, SegmentIndex seg2, std::optional<FrameIndex> frame) {
    const auto [older, newer] = std::minmax(seg1, seg2);
    Why answer = trace.schedule().why(older, newer, frame);
    if (!answer.step) return answer;
    const FrameIndex in = trace.schedule().frame_of(*answer.step);
    const Step step = trace.step(*answer.step);
    answer.sentence = fmt::format("{}{} were compared at step {}{}. {}{}{}",
                                  trace.subject().label_of(in, step.seg1, step.seg2, "Segments"),
                                  trace.subject().frame_text(in), *answer.step + 1, step.shapes ? "" : ", as AB and CD",
                                  sentence(step), answer.sentence.empty() ? "" : " ", answer.sentence);
    return answer;
}

}  // namespace segstep
