#include "core/judge/failed_tests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/exact/side.hpp"
#include "core/judge/margin.hpp"
#include "core/judge/run.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

std::size_t first_failed_test(const Step& step) {
    return static_cast<std::size_t>(std::ranges::find(step.tests, false) - step.tests.begin());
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

}  // namespace

std::string how_it_went_wrong(const Step& step) {
    return step.hit ? how_it_hit(step) : how_it_missed(step);
}

std::string why_no_hit(const Step& step) {
    const std::size_t test = first_failed_test(step);
    const auto range = range_test(step, test);
    const auto origin = range && !std::isfinite(range->value) ? first_non_finite(step) : std::nullopt;
    return fmt::format("Test {} says no: {}.", test + 1, origin ? *origin : failure_text(step, test));
}

}  // namespace segstep
