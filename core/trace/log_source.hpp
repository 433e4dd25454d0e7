// A log's rows as steps.
#pragma once

#include <memory>

#include "core/causes/testimony.hpp"
#include "core/trace/source.hpp"

namespace segstep {

std::unique_ptr<Trace::Source> log_source(std::shared_ptr<const Log> log, const Settings& settings);

struct LogFacts {
    std::optional<Settings> arithmetic;  // the built-in method that the logged points prove the code to share
    const Testimony& testimony;
};
LogFacts facts_of(const Trace& log_trace);

}  // namespace segstep
