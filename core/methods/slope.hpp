// The slope-intercept test.
#pragma once

#include "core/methods/calculator.hpp"

namespace segstep::methods {

struct Slope {
    static constexpr Method id = Method::slope;
    static constexpr std::string_view name = "slope";
    static constexpr std::string_view summary = "the slope-intercept test, y = mx + b";

    static void compute(auto& calc) {
        using enum Axis;
        using enum Which;
        const auto [x1, y1, x2, y2, u1, v1, u2, v2] = calc.ends;

        calc.stage("Slopes and intercepts");
        const auto m1 = calc.value("m1", (y2 - y1) / (x2 - x1), slope1);
        const auto b1 = calc.value("b1", y1 - m1 * x1, intercept1);
        const auto m2 = calc.value("m2", (v2 - v1) / (u2 - u1), slope2);
        const auto b2 = calc.value("b2", v1 - m2 * u1, intercept2);

        calc.stage("Crossing");
        const auto xi = calc.point(
            x, -(b1 - b2) / (m1 - m2),
            crossing_note(x, "the slopes are equal, as for parallel lines", "the slopes and intercepts are equal"));
        const auto yi = calc.point(y, b1 + m1 * xi, crossing_note(y));

        calc.stage("Four tests");
        calc.test(calc.value("p1", (x1 - xi) * (xi - x2)) >= 0, range_note(line1, x));
        calc.test(calc.value("p2", (y1 - yi) * (yi - y2)) >= 0, range_note(line1, y));
        calc.test(calc.value("p3", (u1 - xi) * (xi - u2)) >= 0, range_note(line2, x));
        calc.test(calc.value("p4", (v1 - yi) * (yi - v2)) >= 0, range_note(line2, y));
    }

    static Box reach(const Segment& given, const Settings& settings) { return widened(box_of(given), settings); }

protected:
    // A test also passes outside its range when the product underflows to -0. That takes a factor below the square root
    // of the least positive number.
    static Box widened(const Box& box, const Settings& settings) {
        const double margin = settings.precision == Precision::f32 ? 0x1p-74 : 0x1p-536;
        return {{box.min.x - margin, box.min.y - margin}, {box.max.x + margin, box.max.y + margin}};
    }

private:
    static constexpr Note slope1{{Figure::Kind::slope, Which::line1},
                                 "The slope of AB: its rise over its run",
                                 "AB is vertical",
                                 "AB has no length"};
    static constexpr Note slope2{{Figure::Kind::slope, Which::line2},
                                 "The slope of CD: its rise over its run",
                                 "CD is vertical",
                                 "CD has no length"};
    static constexpr Note intercept1{{Figure::Kind::intercept, Which::line1}, "The y at which AB's line meets x = 0"};
    static constexpr Note intercept2{{Figure::Kind::intercept, Which::line2}, "The y at which CD's line meets x = 0"};
};

}  // namespace segstep::methods
