// By how much a test failed.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "segstep/step.hpp"

namespace segstep {

// A test that asks whether one value lies within a range, as all of slope's, nudge's and parametric's do.
struct RangeTest {
    std::string_view name;  // xi, yi, t or u
    double value = 0;
    double low = 0;
    double high = 0;

    [[nodiscard]] double nearest_bound() const { return value < low ? low : high; }
};

std::optional<RangeTest> range_test(const Step& step, std::size_t test);

// "3 ulps" where that is the telling unit, and otherwise the plain distance.
std::string distance_text(double a, double b, Precision precision);

// "1 ulp above", of a value outside its range.
std::string excess_text(const RangeTest& test, Precision precision);

// "xi is 1 ulp above 427". Empty if the test passed.
std::string failure_text(const Step& step, std::size_t test);

}  // namespace segstep
