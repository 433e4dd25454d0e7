#include "core/judge/digits.hpp"

#include <fmt/format.h>

#include "core/exact/distance.hpp"
#include "core/exact/portable.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

std::uint64_t most_ulps_shown(Precision precision) {
    return precision == Precision::f32 ? 10'000 : 1'000'000;
}

}  // namespace

std::string distinct_text(double value, std::span<const double> others, Precision precision) {
    double nearest = infinity;
    for (const double other : others) {
        if (const double gap = std::abs(other - value); gap > 0) nearest = std::min(nearest, gap);
    }
    // Enough for two digits of the difference.
    const double digits = std::floor(portable::log10(std::abs(value))) - std::floor(portable::log10(nearest)) + 2;
    if (!(digits > 6) || !std::isfinite(value)) return short_text(value);
    const std::string rough = fmt::format("{:.{}g}", value, static_cast<int>(std::min(digits, 17.0)));
    const std::string exact = exact_text(value, precision);
    return rough.size() < exact.size() ? rough : exact;
}

std::string distinct_text(double value, Axis axis, const Step& step) {
    const auto [a, b, c, d] = step.used.ends();
    const std::array others{along(axis, a), along(axis, b), along(axis, c), along(axis, d),
                            along(axis, step.point.value_or(a))};
    return distinct_text(value, others, step.settings.precision);
}

std::string distinct_text(Point point, const Step& step) {
    return fmt::format("({}, {})", distinct_text(point.x, Axis::x, step), distinct_text(point.y, Axis::y, step));
}

std::string distance_text(double a, double b, Precision precision) {
    const bool is_tiny = ulps_between(a, b, precision) < most_ulps_shown(precision);
    return fmt::format("{:.{}g}", std::abs(a - b), is_tiny ? 2 : 4);
}

std::optional<std::string> distance_in_ulps(double a, double b, Precision precision) {
    const std::uint64_t ulps = ulps_between(a, b, precision);
    return ulps < most_ulps_shown(precision) ? std::optional(counted(ulps, "ulp")) : std::nullopt;
}

std::optional<std::string> gap_in_ulps(double gap, Point place, Precision precision) {
    const double ulps = gap / ulp_at(std::max(std::abs(place.x), std::abs(place.y)), precision);
    if (!(ulps < static_cast<double>(most_ulps_shown(precision)))) return std::nullopt;
    const std::string count = ulps < 99.5 ? fmt::format("{:.2g}", ulps) : grouped(static_cast<std::uint64_t>(ulps));
    return fmt::format("{} ulp{}", count, count == "1" ? "" : "s");
}

std::string what_an_ulp_is(Precision precision) {
    return fmt::format("An ulp is the step from one {} to the next.", plain_name(precision));
}

std::string gap_details(double gap, Point place, Precision precision) {
    const auto ulps = gap > 0 ? gap_in_ulps(gap, place, precision) : std::nullopt;
    return ulps ? fmt::format("The gap is {}. {}", *ulps, what_an_ulp_is(precision)) : "";
}

}  // namespace segstep
