// The slope-intercept test with its customary guard against vertical and horizontal segments.
#pragma once

#include "core/methods/slope.hpp"

namespace segstep::methods {

struct Nudge : Slope {
    static constexpr Method id = Method::nudge;
    static constexpr std::string_view name = "nudge";
    static constexpr std::string_view summary =
        "the slope-intercept test, after tilting vertical and horizontal segments";

    static void compute(auto& calc) {
        calc.stage("Nudge");
        tilt(calc, Which::line1, calc.ends.x1, calc.ends.y1, calc.ends.x2, calc.ends.y2);
        tilt(calc, Which::line2, calc.ends.u1, calc.ends.v1, calc.ends.u2, calc.ends.v2);
        Slope::compute(calc);
    }

    static Box reach(const Segment& given, const Settings& settings) {
        Box box = box_of(given);
        if (box.min.x == box.max.x || box.min.y == box.max.y) {
            box.add(settings.precision == Precision::f32 ? moved_end<float>(given, settings.nudge)
                                                         : moved_end<double>(given, settings.nudge));
        }
        return widened(box, settings);
    }

private:
    // Moves a vertical segment's end to the right, and a horizontal one's to greater y. A point stays as it is.
    template <class T>
    static void tilt(auto& calc, Which line, const T& x1, const T& y1, T& x2, T& y2) {
        const auto shift = [&](const T& from, const T& to) { return calc.nudge ? *calc.nudge : abs(to - from) / 1024; };
        calc.move(x2, x1 == x2 && y1 != y2, x2 + shift(y1, y2),
                  {{Figure::Kind::nudge, line, Axis::x}, "A vertical segment has no slope, so its end is moved"});
        calc.move(y2, y1 == y2 && x1 != x2, y2 + shift(x1, x2),
                  {{Figure::Kind::nudge, line, Axis::y}, "A horizontal segment has no height, so its end is moved"});
    }

    template <class T>
    static Point moved_end(const Segment& segment, std::optional<double> distance) {
        Calculator<T> calc = calculator_for<T>({segment, segment}, distance);
        tilt(calc, Which::line1, calc.ends.x1, calc.ends.y1, calc.ends.x2, calc.ends.y2);
        return {calc.ends.x2, calc.ends.y2};
    }
};

}  // namespace segstep::methods
