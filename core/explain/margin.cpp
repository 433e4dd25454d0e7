#include "core/explain/margin.hpp"

#include <fmt/core.h>

#include "core/audit/distance.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

std::string side_test_failure(const Step& step, std::size_t test) {
    if (test < 2) {
        const Box a = box_of(step.given.line1), b = box_of(step.given.line2);
        const auto axis = test == 0 ? &Point::x : &Point::y;
        return fmt::format("the {} ranges are {} apart", test == 0 ? "x" : "y",
                           distance_text(std::min(a.max.*axis, b.max.*axis), std::max(a.min.*axis, b.min.*axis),
                                         step.settings.precision));
    }
    const std::size_t first = test == 2 ? 0 : 2;
    for (const std::size_t i : {first, first + 1}) {
        if (std::isnan(step.values[i])) return fmt::format("o{} is nan", i + 1);
    }
    return fmt::format("o{} and o{} are both {}", first + 1, first + 2,
                       step.values[first] > 0 ? "positive" : "negative");
}

}  // namespace

std::optional<RangeTest> range_test(const Step& step, std::size_t test) {
    switch (step.settings.method) {
        case Method::slope:
        case Method::nudge: {
            const Box box = box_of(test < 2 ? step.used.line1 : step.used.line2);
            return test % 2 == 0 ? RangeTest{"xi", step.point->x, box.min.x, box.max.x}
                                 : RangeTest{"yi", step.point->y, box.min.y, box.max.y};
        }
        case Method::parametric: return RangeTest{test < 2 ? "t" : "u", step.values[1 + test / 2], 0, 1};
        default: return std::nullopt;
    }
}

std::string distance_text(double a, double b, Precision precision) {
    const std::uint64_t ulps = ulps_between(a, b, precision);
    const std::uint64_t telling = precision == Precision::f32 ? 10'000 : 1'000'000;
    return ulps < telling ? counted(ulps, "ulp") : fmt::format("{:.4g}", std::abs(a - b));
}

std::string excess_text(const RangeTest& test, Precision precision) {
    return distance_text(test.value, test.nearest_bound(), precision) + (test.value < test.low ? " below" : " above");
}

std::string failure_text(const Step& step, std::size_t test) {
    if (step.tests[test]) return {};
    const auto range = range_test(step, test);
    if (!range) return side_test_failure(step, test);
    if (!std::isfinite(range->value)) return fmt::format("{} is {}", range->name, short_text(range->value));
    if (range->value >= range->low && range->value <= range->high) return fmt::format("p{} is nan", test + 1);
    return fmt::format("{} is {} {}", range->name, excess_text(*range, step.settings.precision),
                       short_text(range->nearest_bound()));
}

}  // namespace segstep
