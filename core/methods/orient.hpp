// The side test: each segment's ends lie on opposite sides of the other's line.
#pragma once

#include "core/methods/calculator.hpp"

namespace segstep::methods {

struct Orient {
    static constexpr Method id = Method::orient;
    static constexpr std::string_view name = "orient";
    static constexpr std::string_view summary = "the side test, by the signs of four cross products";

    static void compute(auto& calc) {
        const auto [x1, y1, x2, y2, u1, v1, u2, v2] = calc.ends;
        const auto rx = x2 - x1, ry = y2 - y1;
        const auto sx = u2 - u1, sy = v2 - v1;
        from_sides(calc, cross(rx, ry, u1 - x1, v1 - y1), cross(rx, ry, u2 - x1, v2 - y1),
                   cross(sx, sy, x1 - u1, y1 - v1), cross(sx, sy, x2 - u1, y2 - v1));
    }

    static Box reach(const Segment& given, const Settings&) { return box_of(given); }  // by tests 1 and 2

protected:
    template <class T>
    static void from_sides(auto& calc, const T& side1, const T& side2, const T& side3, const T& side4) {
        using enum Figure::Kind;
        using enum Which;
        const auto [x1, y1, x2, y2, u1, v1, u2, v2] = calc.ends;

        calc.stage("C and D against AB");
        const T o1 = calc.value("o1", side1, {{side, line1}, "The side of AB on which C lies"});
        const T o2 = calc.value("o2", side2, {{side, line1, {}, true}, "The side of AB on which D lies"});
        calc.stage("A and B against CD");
        const T o3 = calc.value("o3", side3, {{side, line2}, "The side of CD on which A lies"});
        const T o4 = calc.value("o4", side4, {{side, line2, {}, true}, "The side of CD on which B lies"});

        calc.stage("Four tests");
        calc.test(meet(x1, x2, u1, u2), {{.kind = ranges_meet, .axis = Axis::x}, "the x ranges meet"});
        calc.test(meet(y1, y2, v1, v2), {{.kind = ranges_meet, .axis = Axis::y}, "the y ranges meet"});
        calc.test(opposite_or_zero(o1, o2), {{straddle, line1}, "CD reaches the line through A and B"});
        calc.test(opposite_or_zero(o3, o4), {{straddle, line2}, "AB reaches the line through C and D"});
    }

private:
    template <class T>
    static auto meet(const T& a1, const T& a2, const T& b1, const T& b2) {
        return min(a1, a2) <= max(b1, b2) && min(b1, b2) <= max(a1, a2);
    }

    template <class T>
    static auto opposite_or_zero(const T& a, const T& b) {
        return (a <= 0 && b >= 0) || (a >= 0 && b <= 0);  // false if either is NaN
    }
};

}  // namespace segstep::methods
