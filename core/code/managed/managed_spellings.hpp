// The ways in which a C# or Java function might be called, worked out from its types.
#pragma once

#include "core/code/managed/managed_dialect.hpp"
#include "core/code/managed/managed_types.hpp"

namespace segstep {

struct ManagedValue {
    std::string text;                 // each # stands for a number
    std::vector<std::string> labels;  // of those numbers, such as ".from.x"
    NumberType numbers;
};

// Gives the ways to make the type of one, two or four numbers.
std::vector<ManagedValue> values_of_type(const ManagedType& type, std::size_t size);

// Each output is a variable that the call or its declarations make. This gives their names.
std::vector<std::string> outputs_of(const Spelling& spelling);

std::vector<Spelling> spellings_of(const ManagedFunction& function, const ManagedDialect& dialect);
std::vector<ShapeSpelling> shape_spellings_of(const ManagedFunction& function, const ManagedDialect& dialect);

// Completes a call whose geometry has been written, and starts at parameter `first`. It passes the outputs, and this
// for each switch.
std::optional<Spelling> completed_call(const ManagedFunction& function, const ManagedDialect& dialect,
                                       std::size_t first, std::span<const std::string> geometry, Spelling spelling,
                                       bool switches);

// Puts a text in the place of each word in capitals.
std::string with_words(std::string text, std::initializer_list<std::pair<std::string_view, std::string_view>> words);

}  // namespace segstep
