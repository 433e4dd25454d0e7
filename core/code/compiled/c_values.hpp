// How to write a value of a C or C++ type that holds a point or a segment, and how to read one that a function gave.
#pragma once

#include "core/code/compiled/debug_info.hpp"

namespace segstep {

struct Initializer {
    std::string text;                 // each # stands for a number
    std::vector<std::string> labels;  // of those numbers, such as ".from.x"
    NumberType numbers;
};

// Gives the ways to make the type of one, two or four numbers. A type with three axes has two: in x and y, and in x and
// z.
std::vector<Initializer> initializers_of(const CType& type, std::size_t size);

// Gives statements that report each part of a value to the harness. The path is the text that reads the value.
std::string reports_of(const CType& type, const std::string& path, int depth = 0);

}  // namespace segstep
