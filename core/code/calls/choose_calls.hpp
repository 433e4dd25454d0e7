// Chooses the functions that the user means, and the way to call each, for every language.
#pragma once

#include "core/code/calls/find_tests.hpp"

namespace segstep {

struct ChosenCall {
    std::string function;  // its name, or empty
    Call call;
    std::string note;                   // which call is made, and how sure that is
    bool is_a_helper = false;           // it gives a point, which the tests that call it do not pass on
    bool is_confirmed = true;           // by its answers on plain pairs
    std::vector<std::string> left_out;  // of the last one: a line for each other function that may be a test
    double fit = 1;
};

// Gives the tests that no other one calls, at least one, and then such helpers. Throws UnclearCall if a choice would be
// a guess.
std::vector<ChosenCall> choose_calls(LoadedFile& file, const CodeRequest& request);
// Gives a few calls that may be meant, for a file of which the above cannot tell.
std::vector<ChosenCall> guess_calls(LoadedFile& file, const CodeRequest& request);
[[noreturn]] void refuse_as_several(const std::vector<ChosenCall>& chosen);

}  // namespace segstep
