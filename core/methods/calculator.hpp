// A method is written once, as the function template `compute(calc)`. Given a Calculator it computes in float or double
// and ignores the notes, so that it compiles to bare arithmetic. Given the FormulaRecorder of listing.cpp it yields the
// formulas to show.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "core/methods/figure.hpp"
#include "segstep/step.hpp"

namespace segstep {

// So that a formula reads the same for numbers and for symbols.
using std::abs;
using std::max;
using std::min;

template <class T>
struct Ends {
    T x1, y1, x2, y2;
    T u1, v1, u2, v2;
};

// A segment as its start, and its end less its start.
template <class T>
struct Arrow {
    T x, y, dx, dy;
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
T cross(const T& ax, const T& ay, const T& bx, const T& by) {
    return ax * by - ay * bx;
}

template <class T>
struct Calculator {
    Ends<T> ends;
    std::optional<T> nudge;  // the distance, if the user has set one

    std::array<T, 8> values{};
    std::array<T, 2> crossing{};
    std::array<bool, 4> tests{};
    std::size_t value_count = 0;
    std::size_t test_count = 0;
    bool has_crossing = false;

    void stage(std::string_view /*title*/) {}

    // Each of these is a line, except that a value with no note belongs to the test that follows.
    T value(std::string_view /*name*/, T formula, const Note& = {}) { return values[value_count++] = formula; }
    T point(Axis axis, T formula, const Note&) {
        has_crossing = true;
        return crossing[static_cast<std::size_t>(axis)] = formula;
    }
    void move(T& coordinate, bool condition, T formula, const Note&) { coordinate = condition ? formula : coordinate; }
    void test(bool condition, const Note&) { tests[test_count++] = condition; }

    [[nodiscard]] bool hit() const { return tests[0] && tests[1] && tests[2] && tests[3]; }

    [[nodiscard]] Evaluation evaluation(const Pair& given) const {
        Evaluation result{.given = given, .used = pair_of(ends), .tests = tests, .hit = hit()};
        std::ranges::copy(values, result.values.begin());
        if (has_crossing) result.point = Point{crossing[0], crossing[1]};
        return result;
    }
};

template <class T>
Calculator<T> calculator_for(const Pair& pair, std::optional<double> nudge) {
    return {ends_of<T>(pair), nudge ? std::optional(static_cast<T>(*nudge)) : std::nullopt};
}

// The notes that several methods share.
inline Note crossing_note(Axis axis, std::string_view if_infinite = {}, std::string_view if_undefined = {}) {
    return {{.kind = Figure::Kind::crossing, .axis = axis},
            axis == Axis::x ? "The x at which the two lines meet" : "The y at which the two lines meet",
            if_infinite,
            if_undefined};
}

inline Note range_note(Which line, Axis axis) {
    const bool first = line == Which::line1;
    return {{Figure::Kind::in_range, line, axis},
            axis == Axis::x ? (first ? "xi is between A and B" : "xi is between C and D")
                            : (first ? "yi is between A and B" : "yi is between C and D")};
}

inline constexpr Note directions_note{{Figure::Kind::parallelogram}, "The area that the directions of AB and CD span"};
inline constexpr std::string_view d_is_zero = "d is 0, as for parallel lines";

}  // namespace segstep
