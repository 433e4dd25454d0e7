// The verdict in plain words: what was said, why, and what is true.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/exact/distance.hpp"
#include "core/exact/extents.hpp"
#include "core/exact/side.hpp"
#include "core/judge/digits.hpp"
#include "core/judge/margin.hpp"
#include "core/judge/run.hpp"
#include "core/methods/listing.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

std::size_t first_failed_test(const Step& step) {
    return static_cast<std::size_t>(std::ranges::find(step.tests, false) - step.tests.begin());
}

std::string truth(const Step& step) {
    const auto point = true_point(step);
    if (!are_segments(step.settings)) {
        return fmt::format("As a {} and a {}, they {}.", name(step.settings.line1), name(step.settings.line2),
                           point ? fmt::format("{} at {}", name(step.relation), short_text(*point)) : "do not meet");
    }
    if (!point && step.hit) {
        const auto [end, distance] = clearance_of(step.given);
        return fmt::format("The segments do not meet: they are {} apart.",
                           gap_text(distance, step.given.ends()[end], step.settings.precision));
    }
    if (!point) return "The segments do not meet.";
    const std::string where =
        step.relation == Relation::overlap
            ? fmt::format("from {} to {}", telling_text(*point, step), telling_text(overlap_of(step.given).end, step))
            : "at " + short_text(*point);
    return step.verdict == Verdict::missed ? fmt::format("The segments do {}, {}.", name(step.relation), where)
                                           : fmt::format("The segments {} {}.", name(step.relation), where);
}

// "m1 is inf (division by zero: line 1 is vertical)", for the first value that is not finite.
std::optional<std::string> first_non_finite(const Step& step) {
    for (const RunLine& line : run_of(step, ExactValues::without).lines) {
        if (line.passed || line.remark.empty() || std::isfinite(*line.number_set())) continue;
        return fmt::format("{} is {} ({})", line.values[0].name, line.values[0].shown, line.remark);
    }
    return std::nullopt;
}

// For a side test: the first side whose sign is not the true one.
std::string wrong_side(const Step& step) {
    for (const RunLine& line : run_of(step, ExactValues::without).lines) {
        if (line.figure.kind != Figure::Kind::side) continue;
        const Segment& other = segment_of(step.given, other_than(line.figure.line));
        const double exact =
            side_value(segment_of(step.given, line.figure.line), line.figure.at_end ? other.end : other.start);
        if ((*line.number_set() <=> 0.0) == (exact <=> 0.0)) continue;
        return fmt::format("{} came out {} where its true value is {:.3g}", line.values[0].name, line.values[0].shown,
                           exact);
    }
    return "A value was rounded";
}

// What went wrong in the arithmetic of a miss.
std::string how_it_missed(const Step& step) {
    const std::size_t test = first_failed_test(step);
    const auto range = range_test(step, test);
    std::string fault;
    if (!range) {
        fault = wrong_side(step);
    } else if (!range->outside() || std::isinf(range->value)) {
        fault = first_non_finite(step).value_or(failure_text(step, test));
    } else if (const std::string excess = excess_text(*range, step.settings.precision); range->low == range->high) {
        fault = fmt::format("Line {} is {} at {} and {} came out {} that", number_of(range->line),
                            range->axis == Axis::x ? "vertical" : "horizontal", short_text(range->low), range->name,
                            excess);
    } else {
        fault = fmt::format("{} came out {} {}, an end of line {}", range->name, excess,
                            short_text(range->nearest_bound()), number_of(range->line));
    }
    return fmt::format("{}, so test {} fails.", fault, test + 1);
}

// What went wrong in the arithmetic of a phantom.
std::string how_it_hit(const Step& step) {
    const auto first = range_test(step, 0), last = range_test(step, 3);
    if (!first || !last) return wrong_side(step) + ", so all four tests pass.";
    for (std::size_t test = 0; test < step.tests.size(); ++test) {
        if (const auto range = range_test(step, test); range && range->outside()) {
            return fmt::format("{} is outside line {}, but the product in test {} underflowed to zero and passes.",
                               range->name, number_of(range->line), test + 1);
        }
    }
    if (first->axis)
        return fmt::format("Rounding put (xi, yi) at {}, within both segments' ranges.", short_text(*step.point));
    return fmt::format("{} came out {} and {} {}, so all four tests pass.", first->name, short_text(first->value),
                       last->name, short_text(last->value));
}

std::string vertical_fault(const Step& step) {
    const Which line = step.used.line1.start.x == step.used.line1.end.x ? Which::line1 : Which::line2;
    const Run run = run_of(step, ExactValues::without);
    const Variable& slope =
        std::ranges::find(run.lines, Figure{Figure::Kind::slope, line}, &RunLine::figure)->values.front();
    return fmt::format("Line {} is vertical{}, so {} divides by zero and is {}. xi comes out {}, and no test passes.",
                       number_of(line),
                       listing_of(step.settings).can_nudge ? " and the nudge is too small to tilt it" : "", slope.name,
                       slope.shown, short_text(step.point->x));
}

std::vector<std::string> nudges(const Step& step) {
    std::vector<std::string> sentences;
    for (const RunLine& line : run_of(step, ExactValues::without).lines) {
        if (line.figure.kind == Figure::Kind::nudge) sentences.push_back(line.remark);
    }
    return sentences;
}

// What the geometry alone says of a cause. For the user's code, that may be all we know.
std::string circumstance(const Step& step) {
    switch (step.cause) {
        case Cause::endpoint: return step.hit ? "A touch is expected to be a miss here." : "They meet only at an end.";
        case Cause::zero_length:
            return fmt::format("Line {} is a single point.", step.given.line1.start == step.given.line1.end ? 1 : 2);
        case Cause::collinear: return "All four ends lie on one line.";
        case Cause::range: return fmt::format("A value left the range of {}.", name(step.settings.precision));
        default: return {};
    }
}

std::string joined(std::vector<std::string> parts) {
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, " "));
}

std::string method_fault(const Step& step) {
    switch (step.cause) {
        case Cause::none: return {};
        case Cause::endpoint: return circumstance(step);
        case Cause::unbounded: return "The method tests segments.";
        case Cause::vertical: return vertical_fault(step);
        case Cause::nudge:
            return joined(
                {joined(nudges(step)), step.hit ? "The moved segments meet." : "The moved segments no longer meet."});
        default: return joined({circumstance(step), step.hit ? how_it_hit(step) : how_it_missed(step)});
    }
}

std::string logged_fault(const Step& step) {
    const std::string said = step.hit ? "Your code reported a hit." : "Your code reported no hit.";
    const bool borrowed = step.cause == Cause::vertical || step.cause == Cause::nudge || step.cause == Cause::range ||
                          step.cause == Cause::rounding;
    if (!borrowed) return joined({said, circumstance(step)});
    return joined({said,
                   fmt::format("Its verdicts and points are those of {} in {}, bit for bit.",
                               name(step.settings.method), name(step.settings.precision)),
                   method_fault(compare(step.given, step.settings))});
}

}  // namespace

std::string sentence(const Step& step) {
    if (step.verdict == Verdict::invalid)
        return "Invalid. A coordinate is not finite, so the fault lies before this test: in the code that moved it.";
    if (step.diagnosis) {
        const char* const opening = step.verdict == Verdict::crashed ? "Crashed." : step.hit ? "Phantom." : "Missed.";
        return joined({opening, step.diagnosis->evidence, truth(step)});
    }
    if (step.verdict != Verdict::right) {
        return joined(
            {step.hit ? "Phantom." : "Missed.", step.logged ? logged_fault(step) : method_fault(step), truth(step)});
    }
    if (step.hit) return "Hit, which is correct. " + truth(step);
    std::string text = "No hit, which is correct. ";
    if (!step.logged && step.settings.function == nullptr) {
        const std::size_t test = first_failed_test(step);
        const auto range = range_test(step, test);
        const auto origin = range && !std::isfinite(range->value) ? first_non_finite(step) : std::nullopt;
        text += fmt::format("Test {} says no: {}. ", test + 1, origin ? *origin : failure_text(step, test));
    }
    return text + truth(step) + (step.relation == Relation::touch ? " A touch need not count here." : "");
}

}  // namespace segstep
