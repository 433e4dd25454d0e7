// Why two segments were, or were not, compared.
#include <fmt/format.h>

#include <algorithm>

#include "core/text/numbers.hpp"
#include "core/trace/search_source.hpp"
#include "core/trace/stage.hpp"

namespace segstep {
namespace {

std::string both(SegmentIndex older, SegmentIndex newer) {
    return fmt::format("Segments {} and {}", older + 1, newer + 1);
}

Why compared(const Trace& trace, StepIndex step, const std::string& segments) {
    return {.reason = Reason::compared,
            .step = step,
            .sentence = fmt::format("{} were compared at step {}. {}", segments, step + 1, sentence(trace.step(step)))};
}

// The first loop closed by `head` or a later one.
const Loop* loop_from(const Trace& trace, SegmentIndex head) {
    const auto found = std::ranges::lower_bound(trace.loops(), head, {}, &Loop::seg2);
    return found == trace.loops().end() ? nullptr : &*found;
}

Why why_not_on_trail(const Trace& trace, SegmentIndex older, SegmentIndex head) {
    const Scene& scene = *trace.scene();
    if (scene.path_of(older) != scene.path_of(head)) {
        return {.reason = Reason::other_path,
                .sentence = fmt::format("Segment {} is in path {} and segment {} is in path {}. A trail is compared "
                                        "only with itself; pairs mode compares all paths.",
                                        older + 1, scene.path_of(older) + 1, head + 1, scene.path_of(head) + 1)};
    }
    const Loop* loop = loop_from(trace, older);
    if (loop != nullptr && loop->seg2 < head) {
        return {.reason = Reason::cut,
                .culprit = loop->step,
                .sentence =
                    fmt::format("Segment {} was cut away before segment {} arrived: loop {} closed at step {}, "
                                "and the trail started afresh after segment {}.",
                                older + 1, head + 1, loop - trace.loops().data() + 1, loop->step + 1, loop->seg2 + 1)};
    }
    if (older < trace.oldest_live(head)) {
        const double age = scene.time_of(scene.start_of(head) + 1) - scene.time_of(scene.start_of(older));
        const double lifetime = trace.settings().lifetime_ms;
        return {.reason = Reason::expired,
                .early_ms = age - lifetime,
                .sentence = fmt::format("Segment {} expired {} ms too early: it was {} ms old when segment {} arrived, "
                                        "and the lifetime is {} ms.",
                                        older + 1, short_text(age - lifetime), short_text(age), head + 1,
                                        short_text(lifetime))};
    }
    // It was live and not reached, so the head's own loop is the one found above.
    return {.reason = Reason::stopped,
            .culprit = loop->step,
            .sentence = fmt::format("Segment {} hit the newer segment {} first, at step {}. That closed a loop and "
                                    "ended its comparisons before segment {}.",
                                    head + 1, loop->seg1 + 1, loop->step + 1, older + 1)};
}

Why why_in_scene(const Trace& trace, SegmentIndex older, SegmentIndex head) {
    if (head >= trace.head_count()) {
        throw Error(fmt::format("there is no segment {}: the scene has {}", head + std::uint64_t{1},
                                counted(trace.head_count(), "segment")));
    }
    const SearchRun* search = search_run_of(trace);
    if (const auto step = scene_source_of(trace).step_of(older, head)) {
        Why answer = compared(trace, *step, both(older, head));
        if (search != nullptr) answer.sentence += ' ' + search->why_now(*step);
        return answer;
    }
    if (search != nullptr && !trace.scene()->are_neighbours(older, head)) {
        return {.reason = Reason::skipped,
                .sentence = fmt::format("{} were skipped. {}", both(older, head), search->why_skipped({older, head}))};
    }
    const bool consecutive = older + 1 == head && trace.scene()->are_neighbours(older, head);
    if (!consecutive && trace.settings().mode == Mode::trail) return why_not_on_trail(trace, older, head);
    return {.reason = Reason::neighbours,
            .sentence = fmt::format("{} are neighbours{}. They always share an end, so they are never compared.",
                                    both(older, head), consecutive ? "" : ", the first and last of a ring")};
}

FrameIndex frame_with(const Log& log, SegmentIndex segment, std::optional<FrameIndex> chosen) {
    for (FrameIndex frame = 0; frame < log.frames.size(); ++frame) {
        if (chosen.value_or(frame) == frame &&
            segment < (chosen ? log.segment_count(frame) : log.frames[frame].segments.size()))
            return frame;
    }
    throw Error(fmt::format("there is no segment {} in {} frame of the log", segment + std::uint64_t{1},
                            chosen ? "that" : "any"));
}

Why why_in_log(const Trace& trace, SegmentIndex older, SegmentIndex newer, std::optional<FrameIndex> chosen) {
    const Log& log = *trace.log();
    const FrameIndex index = frame_with(log, newer, chosen);
    const LogFrame& frame = log.frames[index];
    const std::string segments = stage_of(trace).named_pair(index, older, newer).value_or(both(older, newer)) +
                                 (frame.number ? " of frame " + exact_text(*frame.number) : "");
    for (StepIndex step = 0; step < trace.size(); ++step) {
        const LogRow& row = log.rows[step];
        if (row.frame == index && std::min(row.seg1, row.seg2) == older && std::max(row.seg1, row.seg2) == newer) {
            return compared(trace, step, segments);
        }
    }
    const Pair pair{log.segment(index, older), log.segment(index, newer)};
    const auto point = is_finite_pair(pair) ? common_point(pair) : std::nullopt;
    return {.reason = Reason::not_logged,
            .sentence = fmt::format("{} are not compared in the log. {}", segments,
                                    point ? "They meet at " + short_text(*point) + "." : "They do not meet.")};
}

}  // namespace

Why why(const Trace& trace, SegmentIndex seg1, SegmentIndex seg2, std::optional<FrameIndex> frame) {
    // In a log two paths can lie on one segment, and be compared there.
    if (seg1 == seg2 && trace.log() == nullptr)
        throw Error("a segment is not compared with itself: give two different segments");
    const auto [older, newer] = std::minmax(seg1, seg2);
    return trace.log() != nullptr ? why_in_log(trace, older, newer, frame) : why_in_scene(trace, older, newer);
}

}  // namespace segstep
