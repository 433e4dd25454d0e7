// The verdict in plain words: what was said, why, and what is true.
#include <fmt/format.h>

#include <algorithm>

#include "core/audit/distance.hpp"
#include "core/audit/side.hpp"
#include "core/explain/margin.hpp"
#include "core/explain/working.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

std::size_t first_failed_test(const Step& step) {
    return static_cast<std::size_t>(std::ranges::find(step.tests, false) - step.tests.begin());
}

std::string truth(const Step& step) {
    const auto point = common_point(step.given);
    if (!point && step.hit)
        return fmt::format("The segments do not meet: they are {:.3g} apart.", gap_between(step.given));
    if (!point) return "The segments do not meet.";
    const std::string_view verb = name(step.relation);
    const std::string_view where = step.relation == Relation::overlap ? "in a stretch from" : "at";
    return step.verdict == Verdict::missed ? fmt::format("The segments do {}, {} {}.", verb, where, short_text(*point))
                                           : fmt::format("The segments {} {} {}.", verb, where, short_text(*point));
}

// "m1 is inf (division by zero: line 1 is vertical)", for the first value that is not finite.
std::optional<std::string> first_non_finite(const Step& step) {
    for (const auto& stage : work_through(step).stages) {
        for (const auto& line : stage.lines) {
            if (!line.remark.empty())
                return fmt::format("{} is {} ({})", line.name, short_text(line.value), line.remark);
        }
    }
    return std::nullopt;
}

// For `orient`: the first side whose sign is not the true one.
std::string wrong_side(const Step& step) {
    const auto& [a, b] = step.given;
    const std::array exact{side_value(a, b.start), side_value(a, b.end), side_value(b, a.start), side_value(b, a.end)};
    std::size_t i = 0;
    while (i < 3 && (step.values[i] <=> 0.0) == (exact[i] <=> 0.0)) ++i;
    return fmt::format("o{} came out {} where its true value is {:.3g}", i + 1, short_text(step.values[i]), exact[i]);
}

// What went wrong in the arithmetic of a miss.
std::string how_it_missed(const Step& step) {
    const std::size_t test = first_failed_test(step);
    const auto range = range_test(step, test);
    std::string fault;
    if (!range) {
        fault = wrong_side(step);
    } else if (!(range->value < range->low || range->value > range->high) || std::isinf(range->value)) {
        fault = first_non_finite(step).value_or(failure_text(step, test));
    } else if (const std::string excess = excess_text(*range, step.settings.precision); range->low == range->high) {
        fault = fmt::format("Line {} is {} at {} and {} came out {} that", test / 2 + 1,
                            test % 2 == 0 ? "vertical" : "horizontal", short_text(range->low), range->name, excess);
    } else {
        fault = fmt::format("{} came out {} {}, an end of line {}", range->name, excess,
                            short_text(range->nearest_bound()), test / 2 + 1);
    }
    return fmt::format("{}, so test {} fails.", fault, test + 1);
}

// What went wrong in the arithmetic of a phantom.
std::string how_it_hit(const Step& step) {
    if (!range_test(step, 0)) return wrong_side(step) + ", so all four tests pass.";
    for (std::size_t test = 0; test < step.tests.size(); ++test) {
        const RangeTest range = *range_test(step, test);
        if (range.value < range.low || range.value > range.high) {
            return fmt::format("{} is outside line {}, but p{} underflowed to zero and passes.", range.name,
                               test / 2 + 1, test + 1);
        }
    }
    if (step.settings.method == Method::parametric) {
        return fmt::format("t came out {} and u {}, so all four tests pass.", short_text(step.values[1]),
                           short_text(step.values[2]));
    }
    return fmt::format("Rounding put (xi, yi) at {}, within both segments' ranges.", short_text(*step.point));
}

std::string vertical_fault(const Step& step) {
    const int line = step.used.line1.start.x == step.used.line1.end.x ? 1 : 2;
    return fmt::format(
        "Line {0} is vertical{1}, so m{0} divides by zero and is {2}. xi comes out {3}, and no test passes.", line,
        step.settings.method == Method::nudge ? " and the nudge is too small to tilt it" : "",
        short_text(step.values[line == 1 ? 0 : 2]), short_text(step.point->x));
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
        case Cause::vertical: return vertical_fault(step);
        case Cause::nudge:
            return joined({joined(work_through(step).nudges),
                           step.hit ? "The moved segments meet." : "The moved segments no longer meet."});
        default: return joined({circumstance(step), step.hit ? how_it_hit(step) : how_it_missed(step)});
    }
}

std::string logged_fault(const Step& step) {
    const std::string said = step.hit ? "Your code reported a hit." : "Your code reported no hit.";
    const bool borrowed = step.cause == Cause::vertical || step.cause == Cause::nudge || step.cause == Cause::range ||
                          step.cause == Cause::rounding;
    if (!borrowed) return joined({said, circumstance(step)});
    return joined(
        {said,
         fmt::format("It agrees throughout with {} in {}.", name(step.settings.method), name(step.settings.precision)),
         method_fault(compare(step.given, step.settings))});
}

}  // namespace

std::string sentence(const Step& step) {
    if (step.verdict != Verdict::right) {
        return joined(
            {step.hit ? "Phantom." : "Missed.", step.logged ? logged_fault(step) : method_fault(step), truth(step)});
    }
    if (step.hit) return "Hit, and rightly. " + truth(step);
    std::string text = "No hit, and rightly. ";
    if (!step.logged) {
        const std::size_t test = first_failed_test(step);
        const auto range = range_test(step, test);
        const auto origin = range && !std::isfinite(range->value) ? first_non_finite(step) : std::nullopt;
        text += fmt::format("Test {} fails: {}. ", test + 1, origin ? *origin : failure_text(step, test));
    }
    return text + truth(step) + (step.relation == Relation::touch ? " A touch need not count here." : "");
}

}  // namespace segstep
