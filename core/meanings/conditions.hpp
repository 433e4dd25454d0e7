// Says which part of each condition in a run decided it.
#pragma once

#include "core/judge/run.hpp"
#include "core/source/source_file.hpp"

namespace segstep {

using FileAtPath = std::function<const SourceFile*(const std::string& path)>;

// A line that sets nothing to draw is also given the figures of the variables that decided it.
void explain_conditions(Run& run, const FileAtPath& file_at);

}  // namespace segstep
