// A compiled call of shapes is tried in every layout without being compiled again. Its slots are read from the list `a`
// in their own order, and its first list of vertices from what follows them there.
#pragma once

#include "core/code/loaded_file.hpp"

namespace segstep {

inline constexpr std::string_view rest_of_trial = "segstep_rest";  // names that first list

std::size_t slots_of(const ShapeSpelling& spelling);
std::string filled_for_trial(std::string text, const ShapeSpelling& spelling);
std::vector<NumberLists> lists_for_trial(const ShapeSpelling& spelling, const ShapeLayout& layout,
                                         std::span<const ShapePair> pairs);

}  // namespace segstep
