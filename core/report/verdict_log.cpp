#include "core/report/verdict_log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/judge/shape_verdict.hpp"
#include "core/logs/stand_in.hpp"
#include "core/text/numbers.hpp"
#include "core/trace/trace.hpp"

namespace segstep {
namespace {

constexpr StepIndex most_rows_whole = 200'000;

std::vector<StepIndex> steps_to_keep(const Document& document, const Trace& trace) {
    std::vector<StepIndex> steps = document.bookmarks;
    if (trace.size() <= most_rows_whole) {
        steps.resize(static_cast<std::size_t>(trace.size()));
        std::iota(steps.begin(), steps.end(), 0);
        return steps;
    }
    steps.push_back(document.step.value_or(0));
    std::vector<Finding> findings;
    trace.predicate().append_findings({0, trace.size()}, SIZE_MAX, findings, nullptr);
    std::ranges::transform(findings, std::back_inserter(steps), &Finding::step);
    std::ranges::sort(steps);
    steps.erase(std::unique(steps.begin(), std::ranges::lower_bound(steps, trace.size())), steps.end());
    return steps;
}

// Segments keep their numbers. A log's paths are left behind, since they say what its own program had to test.
Log segments_as_received(const Trace& trace) {
    Log log = trace.subject().segments_as_log();
    const NumberType& numbers = trace.predicate().askable()->numbers();
    for (LogFrame& frame : log.frames) {
        for (SegmentIndex index = 0; index < frame.segments.size(); ++index) {
            const Shape shape = frame.shape(index);
            const auto given = try_to_receive(ShapePair(shape, shape), trace.settings().precision, numbers);
            if (!given) continue;
            frame.segments[index] = frame.is_segment(index) ? given->segments()->line1 : stand_in_for(given->first);
            if (index < frame.shapes.size()) frame.shapes[index] = given->first;
        }
    }
    return log;
}

LogRow row_for(const Step& step, const Trace& trace) {
    LogRow row{.frame = trace.schedule().frame_of(step.index), .seg1 = step.seg1, .seg2 = step.seg2};
    const Pair compared = trace.schedule().at(step.index).pair,
               stored = trace.subject().pair(row.frame, row.seg1, row.seg2);
    row.reversed1 = compared.line1 != stored.line1;
    row.reversed2 = compared.line2 != stored.line2;
    row.precision = step.settings.precision;
    row.hit = step.hit;
    row.has_point = step.point.has_value();
    row.point = step.point.value_or(Point{});
    return row;
}

}  // namespace

Document verdicts_as_log(const Document& document, const Trace& trace, Progress* progress) {
    const std::vector<StepIndex> wanted = steps_to_keep(document, trace);
    auto log = std::make_shared<Log>(segments_as_received(trace));
    std::vector<StepIndex> kept;
    for (const StepIndex index : wanted) {
        report(progress, static_cast<double>(index) / static_cast<double>(trace.size()));
        const Step step = trace.step(index);
        if (step.verdict == Verdict::crashed) continue;  // a log has no way to say so
        kept.push_back(index);
        log->rows.push_back(row_for(step, trace));
        log->known_causes.by_row.push_back(step.diagnosis);
    }
    if (kept.empty()) throw Error(method_name(trace.settings()) + " gave no verdict here, so there is none to share");
    if (kept.size() < trace.size()) {
        log->value_names = {"original_step"};
        log->value_is_text = {false};
        for (std::size_t row = 0; row < kept.size(); ++row) {
            log->rows[row].first_value = static_cast<std::uint32_t>(row);
            log->rows[row].value_count = 1;
            log->values.push_back({0, static_cast<double>(kept[row] + 1)});
        }
    }

    Document shared{.name = document.name, .kind = FileKind::log, .log = log, .y_up = document.y_up};
    shared.settings = with_function(trace.settings(), nullptr);
    shared.settings.inside = trace.settings().inside;
    log->known_causes.touch = shared.settings.touch;
    log->known_causes.line1 = shared.settings.line1;
    log->known_causes.line2 = shared.settings.line2;
    const auto row_of = [&](StepIndex step) {
        return std::min<StepIndex>(std::ranges::lower_bound(kept, step) - kept.begin(), kept.size() - 1);
    };
    // Someone who has not chosen a step means the first that is wrong.
    const auto& causes = log->known_causes.by_row;
    const auto first_wrong = std::ranges::find_if(causes, [](const auto& diagnosis) { return diagnosis != nullptr; });
    shared.step = document.step || first_wrong == causes.end() ? row_of(document.step.value_or(0))
                                                               : static_cast<StepIndex>(first_wrong - causes.begin());
    for (const StepIndex bookmark : document.bookmarks) {
        if (std::ranges::binary_search(kept, bookmark)) shared.bookmarks.push_back(row_of(bookmark));
    }

    shared.note = fmt::format("These are the answers of {}, as a log.", method_name(trace.settings()));
    if (wanted.size() < trace.size())
        shared.note +=
            fmt::format(" Of its {} steps, those that are rightly no hit are left out.", grouped(trace.size()));
    if (kept.size() < wanted.size())
        shared.note += fmt::format(" It crashed at {}, left out here.", counted(wanted.size() - kept.size(), "step"));
    if (first_wrong != causes.end()) shared.note += " W goes to the next wrong one.";
    return shared;
}

}  // namespace segstep
