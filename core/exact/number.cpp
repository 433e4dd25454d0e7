#include "core/exact/number.hpp"

#include <algorithm>
#include <functional>

#include "core/exact/rational.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

// The exact value of a decimal such as -1.25e3.
std::optional<Rational> exact_decimal(std::string_view text) {
    const auto value = parse_number(text);
    if (!value || !std::isfinite(*value)) return std::nullopt;
    if (*value == 0) return Rational(0);

    const std::size_t e = text.find_first_of("eE");
    auto exponent = e == std::string_view::npos ? 0 : static_cast<long>(parse_number(text.substr(e + 1)).value_or(0));
    std::string digits;
    bool after_point = false;
    for (const char c : text.substr(0, e)) {
        after_point = after_point || c == '.';
        if (c < '0' || c > '9') continue;
        digits += c;
        if (after_point) --exponent;
    }
    mpz_class scale;
    mpz_ui_pow_ui(scale.get_mpz_t(), 10, static_cast<unsigned long>(std::abs(exponent)));
    const Rational whole = mpz_class(digits, 10) * (*value < 0 ? -1 : 1);
    return exponent < 0 ? Rational(whole / scale) : Rational(whole * scale);
}

bool meet(const RationalSegment& a, const RationalSegment& b) {
    const auto ranges_meet = [&](Rational RationalPoint::* axis) {
        return std::min(a.start.*axis, a.end.*axis) <= std::max(b.start.*axis, b.end.*axis) &&
               std::min(b.start.*axis, b.end.*axis) <= std::max(a.start.*axis, a.end.*axis);
    };
    const auto reaches_across = [](const RationalSegment& s, const RationalSegment& line) {
        return sgn(rational_side(line, s.start)) * sgn(rational_side(line, s.end)) <= 0;
    };
    return ranges_meet(&RationalPoint::x) && ranges_meet(&RationalPoint::y) && reaches_across(a, b) &&
           reaches_across(b, a);
}

}  // namespace

struct ExactNumber::Fraction {
    Rational number;
};

ExactNumber::ExactNumber(double finite) : value_(std::make_shared<Fraction>(Fraction{finite})) {}

std::optional<double> ExactNumber::nearest() const {
    return defined() ? std::optional(nearest_double(value_->number)) : std::nullopt;
}

template <class Operation>
ExactNumber ExactNumber::with(const ExactNumber& other, Operation operation) const {
    ExactNumber result;
    if (defined() && other.defined()) {
        result.value_ = std::make_shared<Fraction>(Fraction{operation(value_->number, other.value_->number)});
    }
    return result;
}

ExactNumber ExactNumber::operator-() const {
    return ExactNumber(0) - *this;
}

ExactNumber ExactNumber::operator+(const ExactNumber& other) const {
    return with(other, std::plus<Rational>());
}

ExactNumber ExactNumber::operator-(const ExactNumber& other) const {
    return with(other, std::minus<Rational>());
}

ExactNumber ExactNumber::operator*(const ExactNumber& other) const {
    return with(other, std::multiplies<Rational>());
}

ExactNumber ExactNumber::operator/(const ExactNumber& other) const {
    return other.defined() && other.value_->number == 0 ? ExactNumber() : with(other, std::divides<Rational>());
}

std::partial_ordering ExactNumber::operator<=>(const ExactNumber& other) const {
    if (!defined() || !other.defined()) return std::partial_ordering::unordered;
    return cmp(value_->number, other.value_->number) <=> 0;
}

std::optional<bool> decimals_meet(const std::array<std::string, 8>& decimals) {
    std::array<Rational, 8> n;
    for (std::size_t i = 0; i < n.size(); ++i) {
        const auto value = exact_decimal(decimals[i]);
        if (!value) return std::nullopt;
        n[i] = *value;
    }
    return meet({{n[0], n[1]}, {n[2], n[3]}}, {{n[4], n[5]}, {n[6], n[7]}});
}

}  // namespace segstep
