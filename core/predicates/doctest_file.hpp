// Steps as doctest cases, with their numbers bit for bit and the right answers. They need nothing but doctest.
#pragma once

#include "core/predicates/function.hpp"

namespace segstep {

// Until the user calls their own function there, a built-in method stands in for it, or else a failure.
TestFile doctest_file_with_method(Settings settings);
TestFile doctest_file_to_fill_in();

}  // namespace segstep
