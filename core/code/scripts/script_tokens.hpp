// The tokens of a script, as its own interpreter finds them.
#pragma once

#include "core/source/source_file.hpp"
#include "segstep/error.hpp"

namespace segstep {

// The tokenizer is one of the files in core/code/harness. The path only tells it what kind of file this is.
std::vector<SourceToken> tokens_of_script(const std::string& interpreter, const std::string& tokenizer,
                                          const std::string& path, const std::string& text, const Progress* progress);

}  // namespace segstep
