// A number that remembers whether any operation that led to it overflowed or underflowed.
#pragma once

#include <cmath>
#include <compare>
#include <limits>

namespace segstep {

template <class T>
struct RangeChecked {
    T value{};
    bool left_range = false;

    RangeChecked() = default;
    explicit RangeChecked(double number) : value(static_cast<T>(number)) {}

    friend RangeChecked operator-(RangeChecked a) { return a.with(a, -a.value, false); }
    friend RangeChecked operator+(RangeChecked a, RangeChecked b) { return a.with(b, a.value + b.value, false); }
    friend RangeChecked operator-(RangeChecked a, RangeChecked b) { return a.with(b, a.value - b.value, false); }
    friend RangeChecked operator*(RangeChecked a, RangeChecked b) { return a.with(b, a.value * b.value, true); }
    friend RangeChecked operator/(RangeChecked a, RangeChecked b) { return a.with(b, a.value / b.value, true); }
    friend std::partial_ordering operator<=>(RangeChecked a, RangeChecked b) { return a.value <=> b.value; }

private:
    // A tiny sum is exact, so only products and quotients underflow. Division by zero is no overflow.
    [[nodiscard]] RangeChecked with(RangeChecked other, T result, bool scales) const {
        const bool ordinary = std::isfinite(value) && std::isfinite(other.value) && value != 0 && other.value != 0;
        const bool outside = std::isinf(result) || (scales && std::abs(result) < std::numeric_limits<T>::min());
        RangeChecked checked;
        checked.value = result;
        checked.left_range = left_range || other.left_range || (ordinary && outside);
        return checked;
    }
};

}  // namespace segstep
