// Each method as the manual writes it, so that it can be shown with a step's numbers filled in.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "segstep/settings.hpp"

namespace segstep {

struct MethodDescription {
    struct Formula {
        std::string_view name;
        std::string_view text;
    };
    struct Stage {
        std::string_view title;
        std::vector<Formula> formulas;
    };
    // `formula` defines the value that the condition is about, unless a stage has done so.
    struct Test {
        Formula formula;
        std::string_view condition;
        std::string_view meaning;
    };

    std::string_view summary;
    std::vector<std::string_view> value_names;
    std::vector<Stage> stages;
    std::array<Test, 4> tests;
};

const MethodDescription& describe(Method method);

}  // namespace segstep
