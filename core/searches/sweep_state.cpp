// The order on the line follows from where the line stands, so one stored event is all the checkpoint that a step
// needs.
#include <fmt/format.h>

#include <algorithm>

#include "core/exact/side.hpp"
#include "core/searches/sweep.hpp"
#include "core/text/numbers.hpp"
#include "segstep/step.hpp"

namespace segstep {

std::size_t SweepRun::round_of(StepIndex step) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(events_, step, {}, &Event::first_step) - events_.begin() -
                                    1);
}

MeetingPoint SweepRun::point_of(const Event& event) const {
    const Segment line = rightward(event.segment);
    if (event.kind == Event::Kind::crossing) return MeetingPoint(Pair{line, rightward(event.crossed)});
    return MeetingPoint(event.kind == Event::Kind::start ? line.start : line.end);
}

bool SweepRun::is_active(SegmentIndex index, const MeetingPoint& stop) const {
    const auto [left, right] = rightward(index);
    return MeetingPoint(left) <= stop && stop < MeetingPoint(right);
}

// As they stood when the later one started, unless they have crossed since.
bool SweepRun::is_below(SegmentIndex a, SegmentIndex b, const MeetingPoint& stop) const {
    if (a == b) return false;
    const Pair pair{rightward(a), rightward(b)};
    const int above = comes_before(pair.line1.start, pair.line2.start) ? side(pair.line1, pair.line2.start)
                                                                       : -side(pair.line2, pair.line1.start);
    if (above == 0) return leaves_below(a, b);
    return (above > 0) != (relation_of(pair) == Relation::cross && MeetingPoint(pair) <= stop);
}

SearchState SweepRun::state_at(StepIndex step) const {
    const std::size_t now = round_of(step);
    const MeetingPoint stop = point_of(events_[now]);
    const Point near = stop.nearby();
    SearchState state{.stop = near};
    state.active = active_at(index_, near.x, [&](SegmentIndex index) { return is_active(index, stop); });
    std::ranges::sort(state.active, [&](SegmentIndex a, SegmentIndex b) { return is_below(a, b, stop); });

    constexpr std::size_t events_shown = 100;
    for (const Event& event : std::span(events_).subspan(now + 1, std::min(events_.size() - now - 1, events_shown))) {
        if (event.kind != Event::Kind::crossing) {
            state.coming_ends.push_back(point_of(event).nearby());
        } else if (event.found_at <= step) {
            state.coming_crossings.push_back(point_of(event).nearby());
        }
    }
    return state;
}

std::string SweepRun::why_now(StepIndex step) const {
    const Event& event = events_[round_of(step)];
    const MeetingPoint stop = point_of(event);
    const auto [older, newer] = pairs()[step];
    const auto is_here = [&](SegmentIndex index) { return stop.side_of(rightward(index)) == 0; };
    if (is_here(older) && is_here(newer))
        return fmt::format("Segments {} and {} both pass through {}, where the sweep line has stopped.", older + 1,
                           newer + 1, short_text(stop.nearby()));

    const SegmentIndex mover = is_here(older) ? older : newer;
    std::string cause = fmt::format("{} {}", event.segment + 1, event.kind == Event::Kind::end ? "ended" : "started");
    if (is_here(mover) && MeetingPoint(rightward(mover).start) == stop) {
        cause = fmt::format("{} started", mover + 1);
    } else if (event.kind == Event::Kind::crossing) {
        const auto [first, second] = std::minmax(event.segment, event.crossed);
        cause = fmt::format("{} and {} crossed", first + 1, second + 1);
    }
    return fmt::format("Segments {} and {} became neighbours on the sweep line when {}.", older + 1, newer + 1, cause);
}

std::string SweepRun::why_skipped(ComparedPair pair) const {
    auto [first, second] = pair;
    if (comes_before(rightward(second).start, rightward(first).start)) std::swap(first, second);
    const MeetingPoint stop(rightward(second).start);
    if (!is_active(first, stop)) {
        return fmt::format(
            "They were never on the sweep line together: segment {} ended at {}, before {} started at {}.", first + 1,
            short_text(rightward(first).end), second + 1, short_text(rightward(second).start));
    }
    if (!is_active(second, stop))
        return fmt::format("Segment {} has no length, so it never joins the sweep line.", second + 1);
    for (SegmentIndex other = 0; other < scene().segment_count(); ++other) {
        if (other == first || other == second || !is_active(other, stop) ||
            is_below(first, other, stop) != is_below(other, second, stop))
            continue;
        return fmt::format(
            "They were never next to each other on the sweep line: when segment {} started, {} lay between them.",
            second + 1, other + 1);
    }
    return "They were never next to each other on the sweep line.";
}

}  // namespace segstep
