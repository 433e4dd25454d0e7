// The cross-product test: t and u say how far along each segment the lines meet.
#pragma once

#include "core/methods/calculator.hpp"

namespace segstep::methods {

// It has no reach: between segments on one line, t and u are quotients of rounding errors, and can fall in [0, 1] at
// any distance.
struct Parametric {
    static constexpr Method id = Method::parametric;
    static constexpr std::string_view name = "parametric";
    static constexpr std::string_view summary = "the cross-product test, with t and u along each segment";

    static void compute(auto& calc) {
        using enum Figure::Kind;
        using enum Which;
        const auto [x1, y1, x2, y2, u1, v1, u2, v2] = calc.ends;
        const auto rx = x2 - x1, ry = y2 - y1;
        const auto sx = u2 - u1, sy = v2 - v1;
        const auto qx = u1 - x1, qy = v1 - y1;

        calc.stage("Cross products");
        const auto d = calc.value("d", cross(rx, ry, sx, sy), directions_note);
        const auto t = calc.value("t", cross(qx, qy, sx, sy) / d,
                                  {{ruler, line1}, "How far along AB the two lines meet", d_is_zero});
        const auto u = calc.value("u", cross(qx, qy, rx, ry) / d,
                                  {{ruler, line2}, "How far along CD the two lines meet", d_is_zero});

        calc.stage("Crossing");
        calc.point(Axis::x, x1 + t * rx, crossing_note(Axis::x));
        calc.point(Axis::y, y1 + t * ry, crossing_note(Axis::y));

        calc.stage("Four tests");
        calc.test(t >= 0, {{on_ruler, line1}, "the lines meet at or after A"});
        calc.test(t <= 1, {{.kind = on_ruler, .line = line1, .at_end = true}, "the lines meet at or before B"});
        calc.test(u >= 0, {{on_ruler, line2}, "the lines meet at or after C"});
        calc.test(u <= 1, {{.kind = on_ruler, .line = line2, .at_end = true}, "the lines meet at or before D"});
    }

    // The vector form: true of every hit, with no branch and no division. A quotient of two floating-point numbers
    // rounds to at most 1 only if it is at most 1, so a hit needs |q x s| <= |d| and |q x r| <= |d|, and d other than
    // 0. max may drop a NaN, which only lets a step through.
    template <class T>
    static bool may_hit(const Arrow<T>& r, const Arrow<T>& s) {
        const T qx = s.x - r.x, qy = s.y - r.y;
        const T d = abs(cross(r.dx, r.dy, s.dx, s.dy));
        return (max(abs(cross(qx, qy, s.dx, s.dy)), abs(cross(qx, qy, r.dx, r.dy))) <= d) & (d > 0);
    }
};

}  // namespace segstep::methods
