#include "segstep/trace.hpp"

#include <fmt/format.h>

#include "core/text/numbers.hpp"
#include "core/trace/head_source.hpp"
#include "core/trace/log_source.hpp"
#include "core/trace/loop.hpp"
#include "core/trace/search_source.hpp"

namespace segstep {
namespace {

void require_below(std::uint64_t index, std::uint64_t count, std::string_view noun) {
    if (index < count) return;
    throw Error(fmt::format("there is no {} {}: the trace has {}", noun, grouped(index + 1), counted(count, noun)));
}

}  // namespace

Trace::Trace(std::shared_ptr<const Scene> scene, const Settings& settings, Progress* progress)
    : source_(uses_search(settings)
                  ? search_source(std::move(scene), settings)
                  : (settings.mode == Mode::trail ? trail_source : pairs_source)(std::move(scene), settings)) {
    source_->catch_up(progress);
}

Trace::Trace(std::shared_ptr<const Log> log, const Settings& settings, Progress* progress)
    : source_(log_source(std::move(log), settings)) {
    source_->catch_up(progress);
}

Trace::Trace(const Document& document, Progress* progress)
    : Trace(document.log ? Trace(document.log, document.settings, progress)
                         : Trace(document.scene, document.settings, progress)) {}

Trace::Trace(std::unique_ptr<Source> source) : source_(std::move(source)) {}

Trace extended(const Trace& earlier, std::shared_ptr<const Scene> longer, const Settings& settings,
               Progress* progress) {
    const Scene* old = earlier.scene();
    const auto is_same = [&](SegmentIndex i) {
        const PointIndex start = old->start_of(i);
        return start == longer->start_of(i) && old->segment(i) == longer->segment(i) &&
               old->time_of(start) == longer->time_of(start) && old->time_of(start + 1) == longer->time_of(start + 1);
    };
    bool adds = old != nullptr && settings.function != nullptr && settings.mode == Mode::trail &&
                earlier.settings() == settings && earlier.head_count() <= longer->segment_count();
    for (SegmentIndex i = 0; adds && i < earlier.head_count(); ++i) adds = is_same(i);
    if (!adds) return {std::move(longer), settings, progress};
    auto source = trail_source(std::move(longer), settings);
    source->copy_heads(dynamic_cast<const HeadSource&>(earlier.source()));
    source->catch_up(progress);
    return Trace(std::move(source));
}

Trace::Trace(Trace&& other) noexcept = default;
Trace& Trace::operator=(Trace&& other) noexcept = default;
Trace::~Trace() = default;

StepIndex Trace::catch_up() {
    return source_->catch_up(nullptr);
}

const Settings& Trace::settings() const {
    return source_->settings();
}

const Scene* Trace::scene() const {
    return source_->scene();
}

const Log* Trace::log() const {
    return source_->log();
}

StepIndex Trace::size() const {
    return source_->size();
}

Step Trace::step(StepIndex index) const {
    require_below(index, size(), "step");
    return source_->step(index);
}

std::span<const Loop> Trace::loops() const {
    return source_->loops();
}

std::vector<Point> Trace::polygon(const Loop& loop) const {
    return polygon_of(*scene(), settings().precision, loop);
}

SegmentIndex Trace::head_count() const {
    return source_->head_count();
}

SegmentIndex Trace::head_of(StepIndex step) const {
    require_below(step, size(), "step");
    return source_->head_of(step);
}

StepRange Trace::steps_of(SegmentIndex head) const {
    require_below(head, head_count(), "head");
    return source_->steps_of(head);
}

SegmentIndex Trace::oldest_live(SegmentIndex head) const {
    require_below(head, head_count(), "head");
    return source_->oldest_live(head);
}

std::vector<Settings> Trace::reproducing_methods() const {
    return source_->reproducing_methods();
}

}  // namespace segstep
