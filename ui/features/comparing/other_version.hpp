// A second log or function, beside the one that is open.
#pragma once

#include <filesystem>
#include <memory>

#include "core/find/difference.hpp"
#include "core/predicates/predicate.hpp"
#include "ui/shell/debugger.hpp"

namespace segstep::ui {

struct OtherVersion {
    std::string name;
    std::shared_ptr<const Function> function;  // one of these two is set
    std::shared_ptr<const Log> log;
    std::shared_ptr<const Trace> trace;
    PairFinder finder;

    std::weak_ptr<const Trace> held_against;  // the open trace, when it had `steps_then`
    StepIndex steps_then = 0;
    std::vector<StepIndex> differing;  // its steps that one of the two gets right and the other wrong

    [[nodiscard]] std::optional<Step> step_on(const ShapePair& pair) const;
};

void open_other_version(Debugger& debugger, const std::filesystem::path& file);  // a source file is run

}  // namespace segstep::ui
