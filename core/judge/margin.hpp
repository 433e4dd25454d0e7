// By how much a test failed, or a point is off.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/methods/figure.hpp"
#include "segstep/step.hpp"

namespace segstep {

// A test that asks whether one value lies within a range.
struct RangeTest {
    std::string_view name;  // xi, yi, t or u
    double value = 0;
    double low = 0;
    double high = 0;
    Which line = Which::line1;
    std::optional<Axis> axis;    // none for a share of the segment
    bool low_is_at_end = false;  // the segment runs from high to low

    [[nodiscard]] double nearest_bound() const { return value < low ? low : high; }
    // The end that has the nearest bound, or the whole segment if both ends have it: "B" or "AB".
    [[nodiscard]] std::string_view nearest_end() const {
        return low == high ? letters_of(line) : letters_of(line).substr((value < low) == low_is_at_end ? 1 : 0, 1);
    }
    [[nodiscard]] bool outside() const { return value < low || value > high; }
};

// These three are for a step of a built-in method.
std::optional<RangeTest> range_test(const Step& step, std::size_t test);
std::string excess_text(const RangeTest& test, Precision precision);  // "3 right of"
std::string failure_text(const Step& step, std::size_t test);         // "xi is 3 right of 427, the x of B", or empty

// How far (xi, yi) is from the true point, if there are both. It is 0 when correctly rounded to the step's precision.
std::optional<double> point_distance(const Step& step);
std::string point_error(const Step& step);  // the same in a sentence, or empty

// These two are near enough for drawing. The gap runs from the end that is nearest the other segment.
Point nearest_point_on(const Segment& segment, Point to);
Segment gap_of(const Pair& pair);

// Where a verdict belongs on the canvas: the true point, or else the point that the method saw, or else the middle of
// the gap.
Point mark_of(const Step& step);

// "B and C are 4e-7 apart.", of two ends that six digits would show as one. Otherwise empty.
std::string near_ends_text(const Step& step);

}  // namespace segstep
