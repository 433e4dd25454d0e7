// A log's rows as steps.
#pragma once

#include <memory>

#include "core/trace/source.hpp"

namespace segstep {

std::unique_ptr<Trace::Source> log_source(std::shared_ptr<const Log> log, const Settings& settings);

}  // namespace segstep
