// What differs between C# and Java: how their tools are started, and a few words of the code that is written for them.
#pragma once

#include "core/code/loaded_file.hpp"

namespace segstep {

// What a copied test needs to make the call.
struct ManagedTest {
    std::string path;     // of the user's file, from the current folder
    std::string imports;  // with these, the members compile in a file of their own
    std::string members;  // `meet(a, b, point)`, and what that needs

    // If only segstep can make the call, these stand in for the members: literals of the words of `segstep pair`. The
    // two lists of numbers come after the first two.
    std::array<std::string, 3> pair_words;
};

struct ManagedDialect {
    // Gives the command that runs the harness, once that has been compiled. With no more words, it is the builder.
    HarnessCommand (*prepare_harness)(const Progress* progress) = nullptr;
    std::string_view how_to_add_a_library;
    Grammar grammar;

    std::string_view truth;         // the type of a truth value
    std::string_view may_throw;     // it follows the parameters of a method
    std::string_view length;        // of an array, as in ".length"
    std::string_view rest_of;       // given an array and a count, it gives the array without so many at its start
    std::string_view unset_number;  // a NaN that the harness knows
    std::string_view catching;      // it follows a block, and ends it quietly if a part of a result is not there
    std::vector<std::pair<std::string_view, std::string_view>> helpers;  // the name and the text of each
    TestForms test_forms;
    std::string_view is_word;  // given a path and a literal, it says whether the value is written as that

    std::string (*test_opening)(const ManagedTest& test) = nullptr;  // up to where `check(...)` is called for each pair
    std::string_view test_closing;
};

std::unique_ptr<LoadedFile> load_managed(const ManagedDialect& dialect, const Source& source, const Progress* progress);

}  // namespace segstep
