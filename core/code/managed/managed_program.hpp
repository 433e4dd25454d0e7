// The C# or Java that is written around a call. Each piece is a static method over two lists of numbers and a point.
#pragma once

#include "core/code/managed/managed_dialect.hpp"

namespace segstep {

// These describe what the call gives. That of shapes is to be sent what lists_for_trial() gives.
std::string trial_method(const Spelling& spelling, std::size_t number, const ManagedDialect& dialect);
std::string trial_method(const ShapeSpelling& spelling, std::size_t number, const ManagedDialect& dialect);

// Says whether the call gives a hit, and fills the point if it gives one.
enum class Purpose : std::uint8_t { harness, copied_test };
std::string verdict_method(const Call& call, Purpose purpose, const ManagedDialect& dialect);

// Gives those of the dialect's helpers that some code uses.
std::string helpers_for(std::string_view code, const ManagedDialect& dialect);

TestFile managed_test_file(const ManagedTest& test, const NumberType& numbers, const ManagedDialect& dialect);

}  // namespace segstep
