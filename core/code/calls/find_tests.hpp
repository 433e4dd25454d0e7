// Finds the functions of a file that behave as collision tests.
#pragma once

#include "core/code/calls/call_search.hpp"

namespace segstep {

struct FoundTest {
    FileFunction function;
    std::vector<MeasuredCall> calls;  // the plausible ones, the best first. There is at least one.

    [[nodiscard]] ShapeKinds kinds() const { return calls[0].call.kinds; }
    [[nodiscard]] double evidence() const;
    [[nodiscard]] bool is_named_as_a_test() const;
    [[nodiscard]] std::string other_shape() const;  // a word such as "box" in its name or its arguments, or else empty
    [[nodiscard]] bool is_called_by(const FoundTest& caller) const;
};

struct FoundTests {
    std::vector<FoundTest> tests;       // in the order of the file. There is at least one.
    std::vector<std::string> doubtful;  // the names of functions that may be badly broken tests, or no tests
    std::vector<std::string> problems;  // of the other functions that are named as tests
};

// Such a function needs no word when it is left out. No overload is one, since a call of its name may mean another.
bool is_part_of_a_test(const FileFunction& function, std::span<const FoundTest> tests);

// Throws Error if there is none, and UnclearCall if a name or a call might change that.
FoundTests find_tests(LoadedFile& file, const CodeRequest& request);

// Gives those that may be meant, whatever their answers: by their names, or since no other function calls them.
std::vector<FileFunction> likely_tests(std::span<const FileFunction> all);

// Keeps those that are wanted, unless none is.
void narrow_to(std::vector<FoundTest>& tests, const std::function<bool(const FoundTest&)>& is_wanted);

}  // namespace segstep
