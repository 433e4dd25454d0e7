#include "core/exact/side.hpp"

#include <optional>

#include "core/exact/rational.hpp"

namespace segstep {
namespace {

// a - b, if a double holds it exactly. The rounding error of a sum is itself a double, found here as Knuth does.
std::optional<double> exact_difference(double a, double b) {
    const double difference = a - b;
    const double b_used = a - difference;
    const double error = (a - (difference + b_used)) + (b_used - b);
    return error == 0 ? std::optional(difference) : std::nullopt;
}

// Exactly value + error.
struct Product {
    double value;
    double error;
};

// (a1 - a0) * (b1 - b0), if two doubles hold it exactly, as they do for whole pixels and most nearby points.
std::optional<Product> exact_product(double a1, double a0, double b1, double b0) {
    if (a1 == a0 || b1 == b0) return Product{0, 0};
    const auto a = exact_difference(a1, a0), b = exact_difference(b1, b0);
    if (!a || !b) return std::nullopt;
    const double value = *a * *b;
    if (std::isinf(value) || std::abs(value) < 0x1p-960) return std::nullopt;  // the error could underflow
    return Product{value, std::fma(*a, *b, -value)};
}

int order(double a, double b) {
    return static_cast<int>(a > b) - static_cast<int>(a < b);
}

}  // namespace

int side_without_filter(const Segment& line, Point p) {
    if (p == line.end) return 0;
    const auto left = exact_product(line.end.x, line.start.x, p.y, line.start.y);
    const auto right = exact_product(line.end.y, line.start.y, p.x, line.start.x);
    if (!left || !right) return sgn(rational_side(rational(line), rational(p)));
    // Rounding keeps order, so the errors matter only between equal values.
    return left->value != right->value ? order(left->value, right->value) : order(left->error, right->error);
}

double side_value(const Segment& line, Point p) {
    return cross_of_directions({line, {line.start, p}});
}

double cross_of_directions(const Pair& pair) {
    const auto& [a, b] = pair;
    const auto left = exact_product(a.end.x, a.start.x, b.end.y, b.start.y);
    const auto right = exact_product(a.end.y, a.start.y, b.end.x, b.start.x);
    if (left && right && left->error == 0 && right->error == 0) return left->value - right->value;
    const RationalSegment r = rational(a), s = rational(b);
    const Rational value =
        (r.end.x - r.start.x) * (s.end.y - s.start.y) - (r.end.y - r.start.y) * (s.end.x - s.start.x);
    const double nearest = nearest_double(value);
    return nearest != 0 ? nearest : sgn(value) * std::numeric_limits<double>::denorm_min();
}

}  // namespace segstep
