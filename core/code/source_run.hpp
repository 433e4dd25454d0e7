// A debugger's events as a run.
#pragma once
#include "core/predicates/predicate.hpp"

namespace segstep {

std::vector<std::string> lines_in(std::string_view text);
std::string text_of_file(const std::string& path);  // throws Error

Run run_from(std::span<const std::string> events, const Function::Facts& facts);

}  // namespace segstep
