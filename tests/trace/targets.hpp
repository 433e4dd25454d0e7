#pragma once

#include <doctest/doctest.h>
#include <hwy/targets.h>

#include <string>

namespace segstep::test {

// Runs `test` once for each instruction set that this processor has.
template <class Test>
void on_every_target(Test test) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        INFO("on ", std::string(hwy::TargetName(target)));
        hwy::SetSupportedTargetsForTest(target);
        test();
    }
    hwy::SetSupportedTargetsForTest(0);
}

}  // namespace segstep::test
