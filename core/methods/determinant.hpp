// The crossing from two 2x2 determinants, then four range tests on the rounded point. The determinants are products of
// the coordinates themselves, so far from the origin the point is off by more than a nearly flat wall is high.
#pragma once

#include "core/methods/calculator.hpp"

namespace segstep::methods {

struct Determinant {
    static constexpr Method id = Method::determinant;
    static constexpr std::string_view name = "determinant";
    static constexpr std::string_view summary =
        "the crossing from two determinants, tested against both segments' ranges";

    static void compute(auto& calc) {
        using enum Axis;
        using enum Which;
        const auto [x1, y1, x2, y2, u1, v1, u2, v2] = calc.ends;
        const auto within = [](const auto& value, const auto& a, const auto& b) {
            return min(a, b) <= value && value <= max(a, b);
        };

        calc.stage("Determinants");
        const auto d = calc.value("d", cross(x1 - x2, y1 - y2, u1 - u2, v1 - v2), directions_note);
        const auto c1 = calc.value("c1", cross(x1, y1, x2, y2),
                                   {{Figure::Kind::moment, line1}, "Twice the area between AB and the origin"});
        const auto c2 = calc.value("c2", cross(u1, v1, u2, v2),
                                   {{Figure::Kind::moment, line2}, "Twice the area between CD and the origin"});

        calc.stage("Crossing");
        const auto xi = calc.point(x, (c1 * (u1 - u2) - (x1 - x2) * c2) / d, crossing_note(x, d_is_zero));
        const auto yi = calc.point(y, (c1 * (v1 - v2) - (y1 - y2) * c2) / d, crossing_note(y, d_is_zero));

        calc.stage("Four tests");
        calc.test(within(xi, x1, x2), range_note(line1, x));
        calc.test(within(yi, y1, y2), range_note(line1, y));
        calc.test(within(xi, u1, u2), range_note(line2, x));
        calc.test(within(yi, v1, v2), range_note(line2, y));
    }

    static Box reach(const Segment& given, const Settings&) { return box_of(given); }  // the point is in both
};

}  // namespace segstep::methods
