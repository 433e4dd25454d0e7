// What a copied test expects, in any language.
#pragma once

#include <string>

#include "core/judge/trial.hpp"

namespace segstep {

struct TestCase {
    TestCase(const Step& step, const NumberType& numbers);

    std::string title;
    std::string arguments;  // x1 to v2, or else the two lists in square brackets
    std::array<std::vector<std::string>, 2> numbers_of_shapes;
    bool hit = false;
    std::optional<Point> point;  // if the function gave one for a crossing
    double tolerance = 0;
};

}  // namespace segstep
