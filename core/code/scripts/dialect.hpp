// How an interpreted language spells arguments, calls and tests.
#pragma once

#include "core/code/loaded_file.hpp"

namespace segstep {

using Texts = std::vector<std::string>;

// What a copied test needs to load the file and to make the call.
struct ScriptTest {
    const Call& call;
    std::string is_hit, point;  // expressions over `result`; the second may be empty
    std::string path;           // from the current folder, as is `root`
    std::string root;           // the folder from which its package is imported
    std::string module;         // Python: its full name. JavaScript: "script" or "module".
    Texts exports;
    Texts pair_flags;  // if only segstep can load the file: the flags with which `segstep pair` makes this call
};

struct Dialect {
    std::string interpreter;
    Process::Settings settings;
    Texts harness;          // files of core/code/harness, of which the first is run
    std::string for_lines;  // the first argument of a second process that gives the lines, if the first cannot
    Grammar grammar;

    // The ways to write an argument, the likeliest first. Each # stands for a number, and each @ for a point.
    std::string before_constructor;
    Texts points;
    Texts segments;
    // Writes an object with these members. A key is the text that reads one: ".x", ".getX()" or "['x']".
    std::string (*record)(const std::vector<std::pair<std::string, std::string>>& members) = nullptr;
    // A list of the vertices whose numbers are in the list &, given the text of one. Its x and y are these items.
    std::string list_of;
    std::array<std::string, 2> list_item;
    ExtremeForms extremes;

    std::string unbound_method;  // given a method, it gives a function that takes the object first
    Texts bare_objects;          // of a class that is given, for a method that needs nothing of its object

    std::string as_value;  // given what is written before the brackets of a call, it gives that function as a value
    bool may_omit_arguments = false;  // even those that have no default
    Texts options;                    // what is passed for a further parameter, such as a tolerance or a switch
    Texts outputs;                    // what can be passed as `out`, to be filled with the point
    std::string with_output;          // given a call and one of those, it gives both the result and `out`

    TestForms test_forms;
    std::string unless_bare;  // given a test of a result's parts, it also copes with a bare truth value or nothing
    std::string point;        // given x and y
    TestFile (*test_file)(const ScriptTest& test) = nullptr;
};

std::unique_ptr<LoadedFile> load_script(Dialect dialect, const Source& source, const Progress* progress);

}  // namespace segstep
