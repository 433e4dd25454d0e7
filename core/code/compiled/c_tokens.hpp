// The tokens of a C or C++ file, before its macros are expanded. Directives are passed over.
#pragma once

#include "core/source/source_file.hpp"

namespace segstep {

std::vector<SourceToken> tokens_of_c(const std::string& text);

}  // namespace segstep
