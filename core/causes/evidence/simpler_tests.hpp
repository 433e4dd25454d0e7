// The simpler tests that people write in place of the right one, each as a trait.
#pragma once

#include "core/causes/evidence/shape_trait.hpp"

namespace segstep {

ShapeTraits traits_of_simpler_tests(ShapeKinds kinds);

}  // namespace segstep
