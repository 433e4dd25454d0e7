// What a copied test expects, in any language.
#pragma once

#include "core/code/language.hpp"

namespace segstep {

std::vector<TestCase> test_cases(std::span<const Step> steps);

}  // namespace segstep
