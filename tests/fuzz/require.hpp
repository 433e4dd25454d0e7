#pragma once

#include <cstdio>
#include <cstdlib>

namespace segstep::test {

// libFuzzer keeps the input that made it abort.
inline void require(bool holds, const char* promise) {
    if (holds) return;
    std::fprintf(stderr, "broken promise: %s\n", promise);
    std::abort();
}

}  // namespace segstep::test
