// A step worked through, as on a blackboard: each formula with its numbers filled in.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "segstep/step.hpp"

namespace segstep {

struct Working {
    struct Line {
        std::string_view name;     // m1
        std::string_view formula;  // (y2-y1)/(x2-x1)
        std::string filled;        // (319-303)/(427-412)
        double value = 0;
        std::string shown;   // the value, as telling_text gives it
        std::string remark;  // why the value is inf or NaN, where it first becomes so
    };
    struct Stage {
        std::string_view title;
        std::vector<Line> lines;
    };
    struct Test {
        Line product;                // has no name unless the test computes a value of its own
        std::string_view condition;  // p1 >= 0
        std::string filled;          // 56.03 >= 0
        std::string_view meaning;    // xi is within line 1
        bool passed = false;
        std::string failure;  // by how much it failed: "xi is 1 ulp above 427"
    };

    std::vector<std::string> nudges;  // a sentence for each end that moved
    std::vector<Stage> stages;
    std::array<Test, 4> tests;
};

// For a step of a built-in method.
Working work_through(const Step& step);

// A value of the step, such as xi, with six digits or as many more as tell it from those it is subtracted from.
// Otherwise a failed test could read (1379-1379) = -0.003.
std::string telling_text(std::string_view name, const Step& step);

// How far (xi, yi) is from the true point, if there are both. It is 0 when correctly rounded to the step's precision.
std::optional<double> point_distance(const Step& step);

// The same in a sentence, or empty.
std::string point_error(const Step& step);

}  // namespace segstep
