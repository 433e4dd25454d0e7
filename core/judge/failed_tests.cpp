#include "core/judge/failed_tests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/exact/side.hpp"
#include "core/judge/digits.hpp"
#include "core/judge/margin.hpp"
#include "core/judge/non_finite.hpp"
#include "core/judge/run.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

std::size_t first_failed_test(const Step& step) {
    return static_cast<std::size_t>(std::ranges::find(step.tests, false) - step.tests.begin());
}

// Explains the first value that is not finite.
std::optional<std::string> first_non_finite(const Step& step) {
    for (const RunLine& line : run_of(step, ExactValues::without).lines) {
        if (!line.passed && !std::isfinite(*line.number_set())) return why_not_finite(step, line.values[0].name);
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
        return fmt::format("{} came out {} but should be {}", line.values[0].name, value_in_words(*line.number_set()),
                           std::isfinite(exact) ? fmt::format("{:.3g}", exact)
                           : exact > 0          ? "positive"
                                                : "negative");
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
        if (const auto origin = first_non_finite(step)) return fmt::format("{} So test {} fails.", *origin, test + 1);
        fault = failure_text(step, test);
    } else if (const std::string excess = excess_text(*range, step.settings.precision); range->low == range->high) {
        fault = fmt::format("{} is {} at {} = {}, and {} came out {} that", letters_of(range->line),
                            range->axis == Axis::x ? "vertical" : "horizontal", letter_of(*range->axis),
                            short_text(range->low), range->name, excess);
    } else {
        fault = fmt::format("{} came out {} {}, {} {}", range->name, excess, short_text(range->nearest_bound()),
                            range->axis ? fmt::format("the {} of", letter_of(*range->axis)) : "its value at",
                            range->nearest_end());
    }
    return fmt::format("{}, so test {} fails.", fault, test + 1);
}

// What went wrong in the arithmetic of a false hit.
std::string how_it_hit(const Step& step) {
    const auto first = range_test(step, 0), last = range_test(step, 3);
    if (!first || !last) return wrong_side(step) + ", so all four tests pass.";
    for (std::size_t test = 0; test < step.tests.size(); ++test) {
        if (const auto range = range_test(step, test); range && range->outside()) {
            return fmt::format(
                "{} is outside the range of {}, but the product in test {} is too small for a {}. It becomes 0, which "
                "passes.",
                range->name, letters_of(range->line), test + 1, plain_name(step.settings.precision));
        }
    }
    if (first->axis)
        return fmt::format("Rounding put (xi, yi) at {}, within both segments' ranges.", short_text(*step.point));
    return fmt::format("{} came out {} and {} came out {}, so all four tests pass.", first->name,
                       short_text(first->value + 0), last->name, short_text(last->value + 0));
}

}  // namespace

std::string how_it_went_wrong(const Step& step) {
    return step.hit ? how_it_hit(step) : how_it_missed(step);
}

std::string why_no_hit(const Step& step) {
    const std::size_t test = first_failed_test(step);
    const auto range = range_test(step, test);
    const auto origin = range && !std::isfinite(range->value) ? first_non_finite(step) : std::nullopt;
    if (origin) return fmt::format("{} So test {} says no.", *origin, test + 1);
    return fmt::format("Test {} says no: {}.", test + 1, failure_text(step, test));
}

std::string near_failure_details(const Step& step) {
    const auto range = step.hit ? std::nullopt : range_test(step, first_failed_test(step));
    if (!range || !range->outside() || !std::isfinite(range->value)) return {};
    const Precision precision = step.settings.precision;
    const auto ulps = distance_in_ulps(range->value, range->nearest_bound(), precision);
    if (!ulps) return {};
    return fmt::format("In full, {} is {}, which is {} from {}. {}", range->name, exact_text(range->value, precision),
                       *ulps, exact_text(range->nearest_bound(), precision), what_an_ulp_is(precision));
}

}  // namespace segstep
