// What the methods' formulas take and give. T is float or double, or a number that watches its own range.
#pragma once

#include <array>
#include <optional>

#include "segstep/geometry.hpp"

namespace segstep {

template <class T>
struct Ends {
    T x1, y1, x2, y2;
    T u1, v1, u2, v2;
};

template <class T>
struct Outcome {
    std::array<T, 8> values;
    std::optional<std::array<T, 2>> point;
    std::array<bool, 4> tests;
    std::optional<Ends<T>> moved;  // the ends that the formula used, if not those it was given

    [[nodiscard]] bool hit() const { return tests[0] && tests[1] && tests[2] && tests[3]; }
};

template <class T>
Ends<T> ends_of(const Pair& pair) {
    const auto& [a, b] = pair;
    return {static_cast<T>(a.start.x), static_cast<T>(a.start.y), static_cast<T>(a.end.x), static_cast<T>(a.end.y),
            static_cast<T>(b.start.x), static_cast<T>(b.start.y), static_cast<T>(b.end.x), static_cast<T>(b.end.y)};
}

template <class T>
Pair pair_of(const Ends<T>& e) {
    return {{{e.x1, e.y1}, {e.x2, e.y2}}, {{e.u1, e.v1}, {e.u2, e.v2}}};
}

template <class T>
T cross(T ax, T ay, T bx, T by) {
    return ax * by - ay * bx;
}

}  // namespace segstep
