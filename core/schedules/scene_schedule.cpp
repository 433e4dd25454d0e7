#include "core/schedules/scene_schedule.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "core/model/segment_key.hpp"
#include "core/text/numbers.hpp"

namespace segstep {

StepIndex SceneSchedule::catch_up(Predicate& predicate, Progress* progress) {
    if (head_count() == scene_.segment_count()) return size();
    const Precision precision = settings_.precision;
    if (!is_finite(rounded(scene_.bounds().min, precision)) || !is_finite(rounded(scene_.bounds().max, precision))) {
        for (const Point point : scene_.points()) require_finite(point, precision);
    }
    return add_heads(predicate, progress);
}

StepIndex SceneSchedule::add_steps_to_predicate(StepIndex first, Predicate& predicate, Progress* progress) const {
    predicate.add_steps({first, size()}, [this](StepIndex step) { return at(step).pair; }, progress);
    return first;
}

std::string SceneSchedule::description() const {
    return fmt::format(", in {} mode", name(settings_.mode));
}

Why SceneSchedule::why(SegmentIndex older, SegmentIndex newer, std::optional<FrameIndex> /*frame*/) const {
    if (older == newer) throw Error("a segment is not compared with itself: give two different segments");
    if (newer >= head_count()) {
        throw Error(fmt::format("there is no segment {}: the scene has {}", newer + std::uint64_t{1},
                                counted(head_count(), "segment")));
    }
    const std::optional<StepIndex> step = step_of(older, newer);
    return step ? Why{.step = step, .sentence = search() != nullptr ? search()->why_now(*step) : ""}
                : why_not(older, newer);
}

Why SceneSchedule::why_not(SegmentIndex older, SegmentIndex newer) const {
    return {.reason = Reason::neighbours,
            .sentence = fmt::format(
                "Segments {} and {} are neighbours{}. They always share an end, so they are never compared.", older + 1,
                newer + 1, older + 1 == newer ? "" : ", the first and last of a ring")};
}

PairFinder SceneSchedule::pair_finder(Progress* progress) const {
    auto numbers = std::make_shared<std::unordered_multimap<SegmentKey, SegmentIndex, KeyHash>>();
    for (SegmentIndex head = 0; head < head_count(); ++head) {
        report(progress, static_cast<double>(head) / head_count());
        numbers->emplace(key_of(scene_.segment(head)), head);
    }
    return [this, numbers](const ShapePair& shapes) {
        std::optional<StepIndex> first;
        if (!shapes.segments()) return first;
        const Pair pair = *shapes.segments();
        const auto ones = numbers->equal_range(key_of(pair.line1)), others = numbers->equal_range(key_of(pair.line2));
        for (auto one = ones.first; one != ones.second; ++one) {
            for (auto other = others.first; other != others.second; ++other) {
                const auto [older, newer] = std::minmax(one->second, other->second);
                const auto step = older != newer ? step_of(older, newer) : std::nullopt;
                if (step && (!first || step < first)) first = step;
            }
        }
        return first;
    };
}

}  // namespace segstep
