// A number that remembers whether any operation that led to it overflowed or underflowed.
#pragma once

#include <cmath>
#include <compare>
#include <limits>

namespace segstep {

template <class T>
struct Watched {
    T value{};
    bool left_range = false;

    Watched() = default;
    explicit Watched(double number) : value(static_cast<T>(number)) {}

    friend Watched operator-(Watched a) { return a.with(a, -a.value, false); }
    friend Watched operator+(Watched a, Watched b) { return a.with(b, a.value + b.value, false); }
    friend Watched operator-(Watched a, Watched b) { return a.with(b, a.value - b.value, false); }
    friend Watched operator*(Watched a, Watched b) { return a.with(b, a.value * b.value, true); }
    friend Watched operator/(Watched a, Watched b) { return a.with(b, a.value / b.value, true); }
    friend std::partial_ordering operator<=>(Watched a, Watched b) { return a.value <=> b.value; }

private:
    // A tiny sum is exact, so only products and quotients underflow. Division by zero is no overflow.
    [[nodiscard]] Watched with(Watched other, T result, bool scales) const {
        const bool ordinary = std::isfinite(value) && std::isfinite(other.value) && value != 0 && other.value != 0;
        const bool outside = std::isinf(result) || (scales && std::abs(result) < std::numeric_limits<T>::min());
        Watched watched;
        watched.value = result;
        watched.left_range = left_range || other.left_range || (ordinary && outside);
        return watched;
    }
};

}  // namespace segstep
