// The ways in which one argument of a script's function might hold a shape, or a part of one.
#pragma once

#include "core/code/scripts/read_member.hpp"
#include "core/code/scripts/script_spellings.hpp"

namespace segstep {

struct ScriptScope {
    const Dialect& dialect;
    std::span<const Maker> makers;
    Texts points;  // the ways to write one
};

// In its text, # stands for a number and & for the name of a list.
struct ShapeArgumentForm : ArgumentForm {
    std::size_t lists = 0;
    int doubt = 0;
    bool is_made_by_class = false;
    bool skips_own_code = false;  // it holds a member that a class of the file computes
};
using ShapeArgumentForms = std::vector<ShapeArgumentForm>;

// They follow from the parameter's name, and from what the function was seen to read of it.
ShapeArgumentForms argument_forms(const ScriptFunction& function, std::size_t place, const ReadMember& read,
                                  const ScriptScope& scope);

bool may_be_a_point(std::string_view name);

}  // namespace segstep
