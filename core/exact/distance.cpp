#include "core/exact/distance.hpp"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <numbers>

#include "core/exact/portable.hpp"
#include "core/exact/rational.hpp"

namespace segstep {
namespace {

// Counts representable numbers from zero, with the sign of the value.
std::int64_t rank(double value, Precision precision) {
    const std::int64_t magnitude = precision == Precision::f32
                                       ? std::bit_cast<std::int32_t>(static_cast<float>(std::abs(value)))
                                       : std::bit_cast<std::int64_t>(std::abs(value));
    return value < 0 ? -magnitude : magnitude;
}

Rational squared_distance(const RationalPoint& p, const RationalSegment& s) {
    const Rational dx = s.end.x - s.start.x, dy = s.end.y - s.start.y;
    const Rational px = p.x - s.start.x, py = p.y - s.start.y;
    const Rational length = dx * dx + dy * dy;
    const Rational t = length == 0 ? Rational(0) : std::clamp<Rational>((px * dx + py * dy) / length, 0, 1);
    return (px - t * dx) * (px - t * dx) + (py - t * dy) * (py - t * dy);
}

// The least share of `along` at which `other` is on it.
Rational first_share(const RationalSegment& along, const RationalSegment& other) {
    const Rational before = rational_side(other, along.start), after = rational_side(other, along.end);
    if (before != after) return before / (before - after);
    const Rational dx = along.end.x - along.start.x, dy = along.end.y - along.start.y;
    const auto share = [&](const RationalPoint& p) -> Rational {
        return ((p.x - along.start.x) * dx + (p.y - along.start.y) * dy) / (dx * dx + dy * dy);
    };
    return std::max<Rational>(0, std::min(share(other.start), share(other.end)));
}

}  // namespace

std::optional<LineShares> shares_of(const Pair& pair) {
    const RationalSegment a = rational(pair.line1), b = rational(pair.line2);
    if (rational_side(b, a.start) == rational_side(b, a.end)) return std::nullopt;
    return LineShares{nearest_double(first_share(a, b)), nearest_double(first_share(b, a))};
}

double degrees_between(const Pair& pair) {
    const RationalSegment a = rational(pair.line1), b = rational(pair.line2);
    const Rational cross = abs(rational_side(b, a.start) - rational_side(b, a.end));
    const Rational dot =
        abs((a.end.x - a.start.x) * (b.end.x - b.start.x) + (a.end.y - a.start.y) * (b.end.y - b.start.y));
    if (dot == 0) return cross == 0 ? 0 : 90;
    return portable::atan(nearest_double(cross / dot)) * 180 / std::numbers::pi;
}

bool meets_sooner(const Segment& along, const Segment& first, const Segment& second) {
    return first_share(rational(along), rational(first)) < first_share(rational(along), rational(second));
}

std::uint64_t ulps_between(double a, double b, Precision precision) {
    return static_cast<std::uint64_t>(rank(std::max(a, b), precision)) -
           static_cast<std::uint64_t>(rank(std::min(a, b), precision));
}

double ulp_at(double value, Precision precision) {
    const bool single = precision == Precision::f32;
    const int least = (single ? FLT_MIN_EXP : DBL_MIN_EXP) - 1;  // the exponent of the least normal number
    return std::ldexp(
        1.0, (value == 0 ? least : std::max(std::ilogb(value), least)) - ((single ? FLT_MANT_DIG : DBL_MANT_DIG) - 1));
}

Clearance clearance_of(const Pair& pair) {
    const RationalSegment a = rational(pair.line1), b = rational(pair.line2);
    const std::array squares{squared_distance(a.start, b), squared_distance(a.end, b), squared_distance(b.start, a),
                             squared_distance(b.end, a)};
    const auto least = std::min_element(squares.begin(), squares.end());
    return {static_cast<std::size_t>(least - squares.begin()),
            nearest_double(Rational(mpf_class(sqrt(mpf_class(*least, 128)), 128)))};
}

long double distance_from_line(const Segment& line, Point p) {
    long exponent = 0;
    const mpf_class area(rational_side(rational(line), rational(p)), 64);
    const long double fraction = mpf_get_d_2exp(&exponent, area.get_mpf_t());
    const long double length = std::hypot(static_cast<long double>(line.end.x) - line.start.x,
                                          static_cast<long double>(line.end.y) - line.start.y);
    return std::ldexp(fraction, static_cast<int>(exponent)) / length;
}

}  // namespace segstep
